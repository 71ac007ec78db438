// The daily's twists and the descent's depths do what they say.
import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { compileMaze } from '../../../maze-compiler/compile.ts';
import { KINDS } from '../../../maze-compiler/kinds.ts';
import type { Maze } from '../../../maze-compiler/maze.ts';
import { piecesWith, thingsOf } from '../../../maze-compiler/things.ts';
import { generateMaze, type MazeRequest } from '../../../src/labyrinth/generator/generate.ts';
import { type TwistName, twistOf, TWISTS } from '../../../src/labyrinth/generator/twists.ts';

function mazeOf(request: MazeRequest) {
  const { maze, diagnostics } = compileMaze(generateMaze(request));
  expect(diagnostics).toEqual([]);
  return maze!;
}

const share = ({ guardians }: Maze, test: (guardian: Maze['guardians'][number]) => unknown) =>
  guardians.filter(test).length / guardians.length;

// The dailies and the descent are balanced on this output. After a change that is meant, measure them again.
it('prints the same text for a seed from one change to the next', () => {
  const requests = [{}, { depth: 1 }, { depth: 8 }, { twist: 'statues' }] as const;
  const text = requests.map((request, seed) => generateMaze({ ...request, seed })).join('');
  expect(createHash('sha256').update(text).digest('hex').slice(0, 16)).toMatchInlineSnapshot(
    `"a88bd4b914bb3953"`,
  );
});

describe('the dailies', () => {
  const twists = Object.keys(TWISTS) as TwistName[];
  const dailies = new Map(twists.map((twist, seed) => [twist, mazeOf({ twist, seed })]));

  it('never have one twist two days running, and have them all in any four weeks', () => {
    const days = Array.from({ length: 800 }, (_, day) =>
      twistOf(new Date(Date.UTC(2027, 0, day)).toISOString().slice(0, 10)),
    );
    expect(days.filter((twist, day) => twist === days[day + 1])).toEqual([]);
    expect(new Set(days.slice(28).map((_, day) => new Set(days.slice(day, day + 28)).size))).toEqual(
      new Set([twists.length]),
    );
  });

  it.each<[TwistName, (maze: Maze) => boolean]>([
    ['blackout', (maze) => maze.torches.length === 0],
    ['hounds', (maze) => share(maze, ({ kind }) => kind === 'hound') === 1],
    ['statues', (maze) => share(maze, ({ dormant }) => dormant) > 0.3],
    ['noBolts', (maze) => maze.bolts.length === 0 && maze.parameters['crossbow.ammunition'] === 0],
    ['sleepers', (maze) => share(maze, ({ asleep }) => asleep) > 0.6],
    ['marksmen', (maze) => share(maze, ({ kind }) => kind === 'marksman') > 0.3],
    ['wardens', (maze) => share(maze, ({ kind }) => kind === 'warden') > 0.3],
    ['gongs', (maze) => maze.gongs.length > 6],
  ])('keep the promise of the twist %s', (twist, holds) => {
    expect(holds(dailies.get(twist)!)).toBe(true);
  });

  it('use every piece and every kind in one round of the twists', () => {
    const mazes = [...dailies.values()];
    expect(piecesWith('list').filter((name) => mazes.every((maze) => !thingsOf(maze, name).length))).toEqual(
      [],
    );
    const kinds = new Set(mazes.flatMap(({ guardians }) => guardians.map(({ kind }) => kind)));
    expect(kinds).toEqual(new Set(Object.keys(KINDS)));
  });
});

it('each depth has more guardians than the last, loot, a medkit and a stair', () => {
  const depths = [1, 2, 3, 4, 5, 6, 7, 8].map((depth) => mazeOf({ depth, seed: depth }));
  depths.forEach((maze, rank) => {
    expect(maze.guardians.length).toBeGreaterThan(depths[rank - 1]?.guardians.length ?? 0);
    expect(maze.loot.reduce((sum, { value }) => sum + value, 0)).toBeGreaterThanOrEqual(50);
    expect([maze.medkits.length > 0, maze.exits.length]).toEqual([true, 1]);
  });
});
