// What every generated maze promises, whatever its size and seed.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { compileMaze } from '../../../maze-compiler/compile.ts';
import { KINDS } from '../../../maze-compiler/kinds.ts';
import { generateMaze, mostGuardians } from '../../../src/labyrinth/generator/generate.ts';
import { playRun } from '../../../src/labyrinth/rules/simulate.ts';

const side = fc.oneof(fc.integer({ min: 5, max: 14 }), fc.integer({ min: 5, max: 90 }));
const request = fc
  .record({ width: side, height: side, seed: fc.integer(), crowding: fc.constantFrom(0, 0.03, 0.3, 1) })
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
      { seed: 1, numRuns: 400 },
    );
  });

  it('is won by a bot that is too strong to die', () => {
    for (let seed = 1; seed <= 7; seed++) {
      const { maze } = compileMaze(generateMaze({ width: 20 + 6 * seed, height: 14 + 3 * seed, seed }));
      expect(playRun(maze!, { seed, bot: 'careful', overrides: { 'hunter.health': 1e9 } }).outcome).toBe(
        'won',
      );
    }
  });

  it('depends on its seed and on nothing else', () => {
    const [first, again, other] = [7, 7, 8].map((seed) => generateMaze({ width: 40, height: 24, seed }));
    expect(again).toBe(first);
    expect(drawingOf(other)).not.toEqual(drawingOf(first));
  });

  it('of a fair size has cover, medkits, weapons, every kind of guardian and a safe start', () => {
    for (let seed = 1; seed <= 30; seed++) {
      const maze = compileMaze(generateMaze({ width: 70, height: 44, seed })).maze!;
      const nearest = Math.min(
        ...maze.guardians.map(({ x, y }) => Math.hypot(x - maze.hunter.x, y - maze.hunter.y)),
      );
      expect(nearest).toBeGreaterThanOrEqual(16);
      expect(new Set(maze.guardians.map(({ kind }) => kind)).size).toBe(
        1 + Object.values(KINDS).filter(({ ranks }) => ranks.length > 0).length,
      );
      expect(maze.weapons).toHaveLength(2);
      expect(maze.medkits.length).toBeGreaterThan(1);
      expect(maze.crates.length).toBeGreaterThan(10);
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
    [{ seed: NaN }, 'the seed must be a whole number'],
  ])('is refused for %o', (change, message) => {
    expect(() => generateMaze({ width: 10, height: 10, seed: 1, ...change })).toThrow(message);
  });
});
