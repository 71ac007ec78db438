// The errands that win a maze, from the start and from the middle of a game.
import { expect, it } from 'vitest';
import { shortestRoute, solve, type StateOfPlay } from '../../maze-compiler/solve.ts';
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
  expect(told(solve(maze, { at: maze.hunter, unlocked: [], hasTreasure: false, ...state }))).toBe(errands);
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
