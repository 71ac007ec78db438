// Each built-in bot plays in its own style. How often they win is for the benchmark.
import { expect, test } from 'vitest';
import { BOTS } from '../../../src/labyrinth/rules/bots/index.ts';
import { createReaction } from '../../../src/labyrinth/rules/bots/parts/reaction.ts';
import { createWorld } from '../../../src/labyrinth/rules/create-world.ts';
import { tryTool } from '../../bench/heist/trials.ts';
import { always, play } from './agents/play.ts';
import { DAYLIGHT, draw, IMMORTAL, onEverySeed, Scene, scene } from './scene.ts';

const BACK_TURNED = `
  +--------------------+
  |C      I  >        T|
  +--------------------+`;
const DUEL = `
  +--------------------------------+
  |                                |
  |C     <                        T|
  |                                |
  +--------------------------------+`;

test(
  'behind a guardian, the ghost pulls the pin and the careful bot spends one bolt',
  onEverySeed(() => {
    const [ghost, careful] = [BOTS.ghost, BOTS.careful].map((mind) => {
      const staged = scene(BACK_TURNED);
      play(staged, 30, mind);
      return staged.world;
    });
    expect(ghost).toMatchObject({ outcome: 'won', tally: { timesSeen: 0, pins: 1, kills: 0 } });
    expect(careful).toMatchObject({ outcome: 'won', tally: { timesSeen: 0, shots: 1, kills: 1 } });
  }, 3),
);

test('in a long duel, the assault bot dodges most shots', () => {
  const staged = scene(DUEL, {
    ...DAYLIGHT,
    ...IMMORTAL,
    'guardian.health': 1e9,
    'crossbow.endless': 1,
    'sight.sneaking': 1,
    'guardian.retreatBelow': 0,
  });
  play(staged, 19, BOTS.assault);
  const { guardianShots, guardianHits } = staged.world.tally;
  expect(guardianShots).toBeGreaterThan(8);
  expect(guardianHits).toBeLessThan(guardianShots / 3);
});

test('a bot learns of a guardian, of its wind-up and of its fixed aim 0.3 s late', () => {
  const told = play(scene(DUEL, { ...DAYLIGHT, ...IMMORTAL }), 15, always({ face: { x: 7.5, y: 2.5 } }));
  const late = told.map(createReaction());
  for (const field of ['kind', 'aiming', 'fixedAim'] as const) {
    const [real, felt] = [told, late].map((list) => list.find(({ seen }) => seen[0]?.[field])!.time);
    expect(felt - real).toBeCloseTo(0.3);
  }
});

test.each(['pebbles', 'torches', 'jar'])('the ghost wins the trial of its %s, and loses it without', (name) =>
  expect(tryTool(name, 1)).toEqual({ allowed: 100, denied: 0 }),
);

test('the ghost robs a sleeper by the carpet without waking it, and sneaks the treasure out', () => {
  const maze = draw(
    `
    +---------+------------+
    |;;;;;;Z;;|            |
    |;;~~~~~;;|   T       E|
    |;;~;;;;;;|            |
    |C~~;;;;;;D            |
    +---------+------------+`,
    'goal = carry\n; = gravel\n~ = carpet\nE = exit\nD = door red\nZ = sentinel asleep carries key red',
  );
  const staged = new Scene(createWorld(maze, { seed: 1, overrides: { 'noise.shout': 3 } }));
  const told = play(staged, 40, BOTS.ghost);
  expect(staged.world).toMatchObject({ outcome: 'won', tally: { timesSeen: 0 } });
  expect(staged.events('noise').filter(({ clue }) => clue === 'robbed')).toHaveLength(1);
  const robbed = told.find(({ self }) => self.keys.length > 0)!;
  expect(robbed.seen).toMatchObject([{ state: 'asleep' }]);
});
