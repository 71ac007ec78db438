// The errands that win a maze, from the start and from the middle of a game.
import { expect, it } from 'vitest';
import { findErrand, shortestRoute, solve, startOf, type StateOfPlay } from '../../maze-compiler/solve.ts';
import { heist } from './heists.ts';
import { mazeOf } from './support.ts';

const LEGEND = 'K = key red\nD = door red\nk = key blue\nd = door blue\nA = cabinet boss opens red\n';

function corridor(row: string, header = '') {
  const wall = `+${'-'.repeat(row.length)}+`;
  return mazeOf(`${header}\n${LEGEND}${wall}\n|${row}|\n${wall}`);
}

const told = ({ errands }: ReturnType<typeof solve>) =>
  errands.map(({ kind, x }) => `${kind} ${x}`).join(', ');

it.each([
  ['C * T', 'treasure 5'],
  ['K CDT', 'key 1, treasure 5'],
  ['A CDT', 'cabinet 1, treasure 5'],
  ['KdCkDT', 'key 4, key 1, treasure 6'],
  ['K1|1CDT', 'key 1, treasure 7'],
  ['KCk  DT d', 'key 1, treasure 7'],
  ['K   CKDT', 'key 6, treasure 8'],
])('fetches only what opens the way through %j, nearest first', (row, errands) => {
  expect(told(solve(corridor(row)))).toBe(errands);
});

it.each<[Partial<StateOfPlay>, string]>([
  [{}, 'key 4, key 1, treasure 6, exit 3'],
  [{ unlocked: ['blue'] }, 'key 1, treasure 6, exit 3'],
  [{ unlocked: ['red'] }, 'treasure 6, exit 3'],
  [{ at: { x: 6, y: 1 }, unlocked: ['red'], hasTreasure: true }, 'exit 3'],
  [{ at: { x: 6, y: 1 }, hasTreasure: true }, ''],
])('goes on from %j', (state, errands) => {
  const maze = corridor('KdCkDT', 'goal = carry');
  expect(told(solve(maze, { ...startOf(maze), ...state }))).toBe(errands);
});

it.each([
  ['C * T', [1, 2, 3, 4, 5]],
  ['C1 |1T', [1, 2, 5, 6]],
  ['K CDT', [3, 2, 1, 2, 3, 4, 5]],
  ['A CDT', [3, 2, 3, 4, 5]],
  ['KdCkDT', [3, 4, 3, 2, 1, 2, 3, 4, 5, 6]],
])('traces the route through %j, fetching keys first', (row, columns) => {
  expect(shortestRoute(corridor(row)).map(({ x }) => x)).toEqual(columns);
});

it.each([
  ['C O T', 'treasure 5, exit 1'],
  ['L CYT', 'lever 1, treasure 5, exit 3'],
  ['P CYT', 'plate 1, treasure 5, exit 3'],
  ['Z CDT', 'key 1, treasure 5, exit 3'],
  ['E CT   E', 'treasure 4, exit 1'],
  ['ECAT LYE', 'treasure 4, lever 6, exit 8'],
])('plans the heist %j', (row, errands) => {
  expect(told(solve(mazeOf(heist(row))))).toBe(errands);
});

it('follows a key where it has gone, and names its carrier', () => {
  const maze = mazeOf(heist('GZ  CDT'));
  const next = (state: Partial<StateOfPlay>) => findErrand(maze, { ...startOf(maze), ...state });
  expect(next({})).toEqual({ kind: 'key', lock: 'red', guardian: 1, x: 2, y: 1 });
  expect(next({ keys: [{ x: 4, y: 1, lock: 'red' }] })).toEqual({ kind: 'key', lock: 'red', x: 4, y: 1 });
  expect(next({ keys: [], tripped: ['red'] })).toBeUndefined();
});

it('fetches nothing for a short cut, and traces the way out where it is another', () => {
  const maze = mazeOf(heist('LCYT', '  X ', 'E   '));
  expect(findErrand(maze, startOf(maze))).toMatchObject({ kind: 'treasure' });
  expect(shortestRoute(maze).at(-1)).toEqual(maze.exits[0]);
});
