// The compiler's check and the game's rules agree: a bot that cannot die wins whatever compiles.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { compileMaze } from '../../maze-compiler/compile.ts';
import { playRun } from '../../src/labyrinth/rules/simulate.ts';

const HEADER =
  'hunter.health = 1e9\nK = key red\nD = door red\nk = key blue\nd = door blue\nA = cabinet boss opens red\n';
const CELLS = 'CT1122KkAGDDdd**XX+++++++++'.padEnd(42).split('');
const WALL = '+-------+';

const cluttered = fc
  .tuple(fc.shuffledSubarray(CELLS, { minLength: CELLS.length }), fc.constantFrom('take', 'carry'))
  .map(
    ([cells, goal]) =>
      `goal = ${goal}\n${HEADER}${WALL}\n${cells.join('').replace(/.{7}/g, '|$&|\n')}${WALL}`,
  );

it('compiles only mazes that can be won, however cluttered', () => {
  fc.assert(
    fc.property(cluttered, (text) => {
      const { maze } = compileMaze(text);
      fc.pre(maze !== undefined);
      expect(playRun(maze, { bot: 'careful', seed: 1 }).outcome).toBe('won');
    }),
    { seed: 1, numRuns: 60 },
  );
});
