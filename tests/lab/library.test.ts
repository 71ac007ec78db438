// The library: `simulate`, `createGame`, the campaign's mazes, and the interval.
import { expect, test } from 'vitest';
import { intervalOf } from '../../src/lab/figures.ts';
import { campaign, compileMaze, createGame, simulate } from '../../src/lab/library.ts';
import { readReplay } from '../../src/labyrinth/replay/file.ts';
import { blunt } from '../../src/labyrinth/rules/bots/blunt.ts';
import { HEIST, WALKER, YARD } from './support.ts';

test("Wilson's interval has its textbook values", () => {
  expect([intervalOf(50, 100), intervalOf(0, 10), intervalOf(10, 10), intervalOf(1, 20)]).toEqual([
    [0.4038, 0.5962],
    [0, 0.2775],
    [0.7225, 1],
    [0.0089, 0.2361],
  ]);
});

test('`simulate` takes a maze as text or compiled, and a mind as a function or a file', async () => {
  const hunter = () => (senses: { goal: never }) => ({ goTo: senses.goal });
  const figures = await simulate(YARD, { runs: 3, seed: 5, hunter: hunter as never });
  expect(figures.games.map(({ seed }) => seed)).toEqual([5, 6, 7]);
  expect([figures.wins + figures.losses, figures.forfeits]).toEqual([3, 0]);
  for (const maze of [compileMaze(YARD), compileMaze(YARD).maze!])
    expect(await simulate(maze, { runs: 3, seed: 5, hunter: { name: 'a.js', text: WALKER } })).toEqual(
      figures,
    );
});

test.each([
  ['+-+\n|C|\n+-+', {}, 'no-treasure'],
  [YARD, { run: 3 }, "there is no option 'run'; did you mean `runs`?"],
  [YARD, { runs: 0.5 }, 'runs must be a whole number'],
  [YARD, { hunter: 'mine.js' }, 'hunter must be a function, a file as { name, text }, or one of'],
  [YARD, { overrides: { 'huntr.health': 1 } }, 'did you mean `hunter.health`?'],
  [YARD, { overrides: { 'protection.low': 5 } }, 'protection.high'],
])('`simulate` refuses a wrong call, case %#', async (maze, options, message) => {
  await expect(simulate(maze, options as never)).rejects.toThrow(message);
});

test('a loop of `step` plays the game that `simulate` does, and bad orders change nothing', async () => {
  const game = createGame(HEIST, { seed: 3, record: true });
  const think = blunt(game.kit);
  expect(() => game.step({ pace: 'fly' as never })).toThrow('orders.pace must be one of');
  expect([game.senses.time, game.result]).toEqual([0, undefined]);
  while (game.outcome === 'playing') game.step(think(game.senses));
  expect([game.result]).toEqual((await simulate(HEIST, { seed: 3, runs: 1, hunter: 'blunt' })).games);
  expect(() => game.step()).toThrow('the game is over');
  expect(await readReplay(new Blob([await game.replay()]))).toHaveProperty('playback');
});

test('the campaign comes with the library', () => {
  expect(Object.keys(campaign)[0]).toBe('antechamber');
  for (const text of Object.values(campaign)) expect(compileMaze(text).diagnostics).toEqual([]);
});
