// What the HUD says of a scene: why the hunter is seen, what Use would do, what a noise reached, and the captions.
import { expect, test } from 'vitest';
import { ticksIn } from '../../../src/core/time.ts';
import { type Command, idleCommand } from '../../../src/labyrinth/rules/command.ts';
import { setLamp } from '../../../src/labyrinth/rules/guardians/lamps.ts';
import { findUsable } from '../../../src/labyrinth/rules/hunter/hands.ts';
import { step } from '../../../src/labyrinth/rules/step.ts';
import { captionOf } from '../../../src/labyrinth/view/hud/caption-of.ts';
import { wordsFor } from '../../../src/labyrinth/view/hud/deed-words.ts';
import { whySeen } from '../../../src/labyrinth/view/hud/exposure.ts';
import { noiseWords } from '../../../src/labyrinth/view/hud/words.ts';
import { Noises } from '../../../src/labyrinth/view/map/noises.ts';
import { goalOf } from '../../../src/labyrinth/view/map/symbols.ts';
import { worldOf } from '../rules/mazes.ts';

function watch(legend: string, row: string) {
  const wall = `+${'-'.repeat(row.length)}+`;
  const world = worldOf(`${legend}\n${wall}\n|${row}|\n${wall}`);
  const noises = new Noises(world);
  const captions: string[] = [];
  function play(seconds: number, command: Partial<Command> = {}) {
    for (let tick = 0; tick < ticksIn(seconds); tick++) {
      step(world, { ...idleCommand(), ...command });
      for (const event of world.events) noises.onEvent(event);
      captions.push(...world.events.flatMap((event) => captionOf(world, event)?.phrase.en ?? []));
    }
  }
  return { world, noises, captions, play, why: () => whySeen(world, world.guardians[0]) };
}

const POSTED = 'K = sentinel facing west\n! = torch';
const FAR = ' '.repeat(24);

test('the reason for being seen is the light, or in the dark how near, how fast, or a lamp', () => {
  const lit = watch(POSTED, `C!      K${FAR}T`);
  lit.play(0.1);
  expect(lit.why()).toBe('lit');

  const dark = watch(POSTED, `C  K${FAR}!T`);
  dark.play(0.1);
  expect(dark.why()).toBe('close');
  setLamp(dark.world, dark.world.guardians[0], true);
  expect(dark.why()).toBe('lamp');

  const running = watch(POSTED, `C         K${FAR}!T`);
  running.play(0.2, { forward: 1, pace: 'run' });
  expect(running.why()).toBe('running');
});

test('a noise says how far it carried and whether anyone heard, and then fades', () => {
  const { world, noises, play } = watch(
    `noise.walk = 3\nnoise.run = 15\nsight.range = 0\n${POSTED}`,
    `C${' '.repeat(16)}K T`,
  );
  play(0.7, { forward: 1, pace: 'sneak' });
  expect(noises.foremost()).toBeUndefined();
  play(0.5, { forward: 1 });
  expect(noises.foremost()).toMatchObject({ range: 3, hearers: 0 });
  play(0.5, { forward: 1, pace: 'run' });
  expect(noises.foremost()).toMatchObject({ range: 15, hearers: 1 });
  world.tick += ticksIn(3);
  expect(noises.foremost()).toBeUndefined();
});

test.each([
  [0.5, 'Noise: 1 cell', 'Bruit : 1 case'],
  [1.5, 'Noise: 2 cells', 'Bruit : 2 cases'],
])('a noise of %d cells is counted in whole ones', (range, en, fr) => {
  expect(noiseWords({ range, hearers: 0 })).toEqual({ en, fr });
});

test('a lever says what it did', () => {
  const { captions, play } = watch('L = lever red\nY = gate red\nS = hound dormant red', `CL Y T${FAR}S`);
  play(0.6, { use: true });
  expect(captions.slice(0, 3)).toEqual(['The lever clanks.', 'A red gate rises.', 'A statue comes to life!']);
});

test('a locked door says that a guardian has its key, and Use names that key', () => {
  const { world, captions, play } = watch('D = door blue\nK = sentinel asleep carries key blue', 'TDCK');
  play(0.1);
  expect(captions).toContain('Locked. A guardian carries the blue key.');
  expect(wordsFor(findUsable(world)!)).toEqual({ en: 'Steal the blue key', fr: 'Voler la clé bleue' });
});

test('with the treasure in hand, the map points to the nearest exit', () => {
  const { world } = watch('goal = carry\nE = exit', 'E     C T E');
  expect(goalOf(world).x).toBe(world.maze.treasure.x + 0.5);
  world.hunter.hasTreasure = true;
  expect(goalOf(world).x).toBe(world.maze.exits[1].x + 0.5);
});
