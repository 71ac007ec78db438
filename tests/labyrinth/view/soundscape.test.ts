// Which sounds and music a scene asks for, with a stand-in for the speakers.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ticksIn } from '../../../src/core/time.ts';
import { createBot } from '../../../src/labyrinth/rules/agents/hunter/create-bot.ts';
import { careful } from '../../../src/labyrinth/rules/bots/careful.ts';
import { idleCommand } from '../../../src/labyrinth/rules/command.ts';
import { step } from '../../../src/labyrinth/rules/step.ts';
import { TUNES } from '../../../src/labyrinth/view/sound/music.ts';
import { Soundscape } from '../../../src/labyrinth/view/sound/soundscape.ts';
import { GUARDIAN_STEPS, GUARDIAN_VOICES } from '../../../src/labyrinth/view/sound/guardian-voices.ts';
import { PIECE_VOICES } from '../../../src/labyrinth/view/sound/piece-voices.ts';
import { VOICES } from '../../../src/labyrinth/view/sound/voices.ts';
import type { Panning, Sound } from '../../../src/platform/audio/sound.ts';
import { worldOf } from '../rules/mazes.ts';

function listen(text: string) {
  const world = worldOf(text);
  const heard: (Panning & { sound: Sound })[] = [];
  const music = { intensity: 0 };
  const soundscape = new Soundscape(
    {
      play: (sound, placement) => heard.push({ sound, ...placement }),
      playMusic: (_, intensity = 0) => (music.intensity = intensity),
    },
    world,
  );
  function wait(seconds: number, command = idleCommand()) {
    for (let tick = 0; tick < ticksIn(seconds); tick++) {
      step(world, command);
      soundscape.afterTick();
    }
  }
  return { world, soundscape, heard, music, wait };
}

test('a guardian that passes behind a wall can be followed by its steps, from left to right', () => {
  const { heard, wait } = listen(`
sight.range = 0
+---------+
|       |G|
|       | |
|       | |
|       | |
|       | |
|      C| |
|       | |
|       | |
|       | |
|       | |
|       | |
|       | |
|       | |
|       | |
|       | |
|        T|
+---------+`);
  wait(6);
  const steps = heard.filter(({ sound }) => sound === GUARDIAN_STEPS.tread);
  const pans = steps.map(({ pan }) => pan!);
  expect(pans).toEqual(pans.toSorted((a, b) => a - b));
  expect(pans[0]).toBeLessThan(-0.5);
  expect(pans.at(-1)).toBeGreaterThan(0.5);
  for (const { muffle } of steps) expect(muffle).toBeGreaterThanOrEqual(0.4);
});

test('the music rises at once in a fight, and settles slowly after it', () => {
  const { world, music, wait } = listen(
    'hunter.health = 1000\nsight.sneaking = 1\nsight.allRound = 9\nsight.darkRange = 9\n+-----+\n|C GT |\n+-----+',
  );
  expect(music.intensity).toBe(0);
  wait(2);
  expect(music.intensity).toBe(1);
  while (world.tally.kills === 0 && world.tick < ticksIn(9)) wait(0.1, { ...idleCommand(), fire: true });
  expect(world.tally.kills).toBe(1);
  expect(music.intensity).toBeGreaterThan(0.7);
  wait(15);
  expect(music.intensity).toBeLessThan(0.5);
});

test('the music follows the state of the garrison, with nobody alert', () => {
  const intensities = (['at-ease', 'wary', 'roused'] as const).map((state) => {
    const { world, soundscape, music } = listen('+---+\n|C T|\n+---+');
    world.garrison.wariness.state = state;
    soundscape.afterTick();
    return TUNES.palace.parts.map(
      ({ intensity: [from, to] = [0, 1] }) => from <= music.intensity && music.intensity <= to,
    );
  });
  expect(new Set(intensities.map(String)).size).toBe(3);
});

test('a field of spikes warns, rises and sinks once in each period, from its side', () => {
  const { world, heard, wait } = listen('S = spikes\n+-----+\n|SSSSS|\n|     |\n| C  T|\n+-----+');
  wait(2 * world.parameters['spikes.period'] + 0.1);
  const rhythm: Sound[] = [PIECE_VOICES.spikesStir, PIECE_VOICES.spikesRise, PIECE_VOICES.spikesSink];
  const played = heard.filter(({ sound }) => rhythm.includes(sound));
  expect(played.map(({ sound }) => rhythm.indexOf(sound))).toEqual([0, 1, 2, 0, 1, 2]);
  expect(played[0].pan).toBeLessThan(-0.5);
});

test('a sleeper snores, and one that is awake does not', () => {
  const snores = ['sentinel asleep', 'sentinel facing east'].map((words) => {
    const { heard, wait } = listen(`Z = ${words}\n+--------+\n|C T    Z|\n+--------+`);
    wait(7);
    return heard.filter(({ sound }) => sound === GUARDIAN_VOICES.snore).length;
  });
  expect(snores).toEqual([2, 0]);
});

test('a guardian hears the snores and the spikes beside it, however far off the hunter is', () => {
  const row = `C T${' '.repeat(30)}K Z ^`;
  const wall = `+${'-'.repeat(row.length)}+`;
  const { world, soundscape, heard, wait } = listen(
    `Z = sentinel asleep\nK = sentinel facing east\n^ = spikes\n${wall}\n|${row}|\n${wall}`,
  );
  soundscape.listener = world.guardians[0];
  wait(5);
  expect(heard.map(({ sound }) => sound)).toEqual(
    expect.arrayContaining([GUARDIAN_VOICES.snore, PIECE_VOICES.spikesRise]),
  );
});

test('steps sound of what is underfoot', () => {
  const { heard, wait } = listen('R = gravel\nP = carpet\n+-------------+\n|C  RRRRPPPP T|\n+-------------+');
  wait(2.7, { ...idleCommand(), forward: 1 });
  const steps: Sound[] = [VOICES.step, VOICES.crunch, VOICES.padding];
  expect([...new Set(heard.map(({ sound }) => sound))].filter((sound) => steps.includes(sound))).toEqual(
    steps,
  );
});

test('a shut door does not muffle its own sound, and each theme colours it', () => {
  const shutting = ['palace', 'cistern', 'forge'].map((theme) => {
    const { heard, wait } = listen(`theme = ${theme}\nO = door\n+----+\n|CO T|\n+----+`);
    for (const use of [true, false, true]) wait(0.5, { ...idleCommand(), use });
    return heard.find(({ sound }) => sound === PIECE_VOICES.doorShuts)!;
  });
  for (const { muffle } of shutting) expect(muffle).toBe(0);
  expect(shutting[1].pitch).toBeLessThan(0.9);
  expect(shutting[2].pitch).toBeGreaterThan(1.1);
});

test('listening changes nothing in a game', () => {
  const text = readFileSync('assets/mazes/first.txt', 'utf8');
  const [silent, heard] = [false, true].map((isHeard) => {
    const { world, soundscape } = listen(text);
    const bot = createBot(careful, world, 1);
    for (let tick = 0; tick < ticksIn(60); tick++) {
      step(world, bot(world));
      if (isHeard) soundscape.afterTick();
    }
    return [world.hunter, ...world.guardians].map(({ x, y, health }) => [x, y, health]);
  });
  expect(heard).toEqual(silent);
});

test('every note of every score is a number or a rest', () => {
  const notes = Object.values(TUNES).flatMap(({ parts }) => parts.flatMap((part) => part.notes));
  expect(notes).not.toContain(NaN);
});

test('doors that a cabinet opens all at once make one sound', () => {
  const { heard, wait } = listen(
    'A = cabinet boss opens red\nD = door red\n+---------+\n|AC DDDD T|\n+---------+',
  );
  wait(0.5, { ...idleCommand(Math.PI), use: true, cabinetResult: 'won' });
  expect(heard.filter(({ sound }) => sound === PIECE_VOICES.doorOpened)).toHaveLength(1);
});
