// A playtest's game is the same game in its replay, and for the author who takes it over.
import { expect, it } from 'vitest';
import { compileMaze } from '../../maze-compiler/compile.ts';
import { readReplay } from '../../src/labyrinth/replay/file.ts';
import { isShut } from '../../src/labyrinth/rules/barriers.ts';
import { createWorld } from '../../src/labyrinth/rules/create-world.ts';
import { begin } from '../../src/labyrinth/start.ts';
import { playGame, recordGame } from '../../src/workshop/playtest/game.ts';

it('a lost game is replayed to the same end, and taken over before its last fight', async () => {
  const { maze } = compileMaze(`guardian.damage = 200
guardian.health = 9000
v = sentinel facing east

+-----------------------------------+
|C                                  |
+---------------------------------+ |
|Tv             v                   |
+-----------------------------------+`);
  const options = { seed: 1, bot: 'blunt' } as const;
  const game = playGame(maze!, options);
  expect(game.outcome).toBe('lost');

  const reading = await readReplay(await recordGame(maze!, options));
  const { replay } = ('playback' in reading ? reading : undefined)!.playback;
  expect([replay.outcome, replay.ticks]).toEqual(['lost', Math.round(game.seconds * 60)]);

  const { ticks, x, y } = game.turn!;
  const world = createWorld(maze!, options);
  begin(world, { ...options, ticks }, options.seed);
  expect([world.hunter.x, world.hunter.y, world.hunter.health, world.alertCounts.fighting]).toEqual([
    x,
    y,
    100,
    0,
  ]);
  expect(x).toBeGreaterThan(10);
});

it('one who plays from a cell has opened what lies on the way there, and no more', () => {
  const { maze } = compileMaze(`K = key red
D = door red
L = lever blue
Y = gate blue
J = key green
B = door green

+---------------+
|C K D L Y  JB T|
+---------------+`);
  const world = createWorld(maze!, { seed: 1 });
  begin(world, { at: { x: 10, y: 1 } }, 1);
  expect([world.hunter.x, [...world.hunter.keys], isShut(world, maze!.gates[0])]).toEqual([
    10.5,
    ['red'],
    false,
  ]);
});
