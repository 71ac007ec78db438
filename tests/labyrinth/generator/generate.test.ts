// What every generated heist promises, whatever its size and seed.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { compileMaze } from '../../../maze-compiler/compile.ts';
import { shortestRoute, solve } from '../../../maze-compiler/solve.ts';
import { generateMaze, mostGuardians } from '../../../src/labyrinth/generator/generate.ts';
import { playRun } from '../../../src/labyrinth/rules/simulate.ts';
import { compile } from '../rules/mazes.ts';

const side = fc.oneof(fc.integer({ min: 5, max: 14 }), fc.integer({ min: 5, max: 70 }));
const request = fc
  .record({ width: side, height: side, seed: fc.integer(), crowding: fc.constantFrom(0, 0.03, 0.14, 0.3, 1) })
  .map(({ crowding, ...rest }) => ({
    ...rest,
    guardians: Math.round(crowding * mostGuardians(rest.width, rest.height)),
  }));

const drawingOf = (text: string) => text.split('\n\n')[1].trimEnd().split('\n');

describe('a generated maze', () => {
  it('has the size and the guardians asked for, and compiles without a warning', () => {
    fc.assert(
      fc.property(request, ({ width, height, guardians, seed }) => {
        const text = generateMaze({ width, height, guardians, seed });
        const { maze, diagnostics } = compileMaze(text);
        expect(diagnostics).toEqual([]);
        expect(drawingOf(text).map((row) => row.length)).toEqual(Array(height).fill(width));
        expect([maze?.width, maze?.height, maze?.guardians.length]).toEqual([width, height, guardians]);
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  it('is won by a bot that is too strong to die', () => {
    for (let seed = 1; seed <= 4; seed++) {
      const maze = compile(generateMaze({ width: 12 + 12 * seed, height: 8 + 7 * seed, seed }));
      const overrides = { 'hunter.health': 1e9 };
      expect(playRun(maze, { seed, bot: 'careful', overrides }).outcome).toBe('won');
    }
  });

  it('depends on its seed and on nothing else', () => {
    const [first, again, other] = [7, 7, 8].map((seed) => generateMaze({ width: 40, height: 24, seed }));
    expect(again).toBe(first);
    expect(drawingOf(other)).not.toEqual(drawingOf(first));
  });

  it('of the usual size has a lock to open, a beat, loot, and a way out that is not the way in', () => {
    for (let seed = 1; seed <= 20; seed++) {
      const maze = compile(generateMaze({ seed }));
      expect(solve(maze).errands.map(({ kind }) => kind)).toEqual([
        expect.stringMatching(/key|lever|plate/),
        'treasure',
        'exit',
      ]);
      const route = shortestRoute(maze).map(({ x, y }) => `${x},${y}`);
      const theft = route.indexOf(`${maze.treasure.x},${maze.treasure.y}`);
      const retraced = route.slice(theft + 1).filter((cell) => route.indexOf(cell) < theft);
      expect(retraced.length).toBeLessThan(8);
      for (const things of [maze.beats, maze.loot, maze.torches, maze.jars]) expect(things).not.toEqual([]);
    }
  });

  it.each([
    [{ width: 4 }, 'the width must be a whole number from 5 to 2000, not 4'],
    [{ height: 2001 }, 'the height must be a whole number from 5 to 2000, not 2001'],
    [{ width: 12.5 }, 'the width must be a whole number from 5 to 2000, not 12.5'],
    [
      { guardians: 11 },
      'the number of guardians in a maze of 10x10 must be a whole number from 0 to 10, not 11',
    ],
    [{ depth: 0 }, 'the depth must be a whole number from 1'],
    [{ seed: NaN }, 'the seed must be a whole number'],
  ])('is refused for %o', (change, message) => {
    expect(() => generateMaze({ width: 10, height: 10, seed: 1, ...change })).toThrow(message);
  });
});
