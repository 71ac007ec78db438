// Mazes of any size, for property tests and benchmarks.
import { compileMaze } from '../../../maze-compiler/compile.ts';
import { type Terrain, TILE } from '../../../maze-compiler/terrain.ts';
import { Random } from '../../../src/core/random.ts';
import { plainRooms, type RoomsRequest } from './plain-rooms.ts';
import { createWorld } from '../../../src/labyrinth/rules/create-world.ts';

export function compile(text: string) {
  const { maze, diagnostics } = compileMaze(text);
  if (!maze) throw new Error(JSON.stringify(diagnostics));
  return maze;
}

export function worldOf(text: string) {
  return createWorld(compile(text), { seed: 1 });
}

/** Rooms, corridors and loops, with guardians that roam. */
export function roomsMaze(request: RoomsRequest) {
  return compile(plainRooms(request));
}

/** Winding corridors one cell wide, with a few loops. `side` is odd. */
export function corridorMaze(side: number, guardians: number, seed: number) {
  const random = new Random(seed);
  const rows = Array.from({ length: side }, () => Array<string>(side).fill('+'));
  const path = [[1, 1]];
  rows[1][1] = ' ';
  while (path.length > 0) {
    const [x, y] = path[path.length - 1];
    const ways = [
      [2, 0],
      [0, 2],
      [-2, 0],
      [0, -2],
    ].filter(([dx, dy]) => rows[y + dy]?.[x + dx] === '+');
    if (ways.length === 0) {
      path.pop();
      continue;
    }
    const [dx, dy] = random.pick(ways);
    rows[y + dy / 2][x + dx / 2] = rows[y + dy][x + dx] = ' ';
    path.push([x + dx, y + dy]);
  }
  for (let y = 1; y < side - 1; y++) {
    for (let x = 1; x < side - 1; x++) {
      if ((x + y) % 2 === 1 && rows[y][x] === '+') rows[y][x] = random.chance(0.05) ? ' ' : y % 2 ? '|' : '-';
    }
  }
  const odd = () => 1 + 2 * random.integer(0, (side - 3) / 2);
  for (let placed = 0; placed < guardians; placed++) rows[odd()][odd()] = 'G';
  rows[1][1] = 'C';
  rows[side - 2][side - 2] = 'T';
  return compile(rows.map((row) => row.join('')).join('\n'));
}

/** A closed grid in which each inner cell is wall by chance: full of corners and diagonal seams. */
export function rubble(random: Random, side: number, density: number): Terrain {
  const tiles = new Uint8Array(side * side).fill(TILE.wall);
  for (let y = 1; y < side - 1; y++) {
    for (let x = 1; x < side - 1; x++) if (!random.chance(density)) tiles[y * side + x] = TILE.floor;
  }
  tiles[side + 1] = TILE.floor;
  return { width: side, height: side, tiles };
}

export function floorCells({ tiles }: Terrain) {
  return [...tiles.keys()].filter((cell) => tiles[cell] === TILE.floor);
}

/** The distance from a point to the nearest solid cell, or 1 if that is more. */
export function gapToWalls({ tiles, width }: Terrain, { x, y }: { x: number; y: number }) {
  let gap = 1;
  for (let row = Math.floor(y) - 1; row <= y + 1; row++) {
    for (let column = Math.floor(x) - 1; column <= x + 1; column++) {
      if (tiles[row * width + column] === TILE.floor) continue;
      const [dx, dy] = [Math.max(column - x, 0, x - column - 1), Math.max(row - y, 0, y - row - 1)];
      gap = Math.min(gap, Math.sqrt(dx * dx + dy * dy));
    }
  }
  return gap;
}

const LEGEND = `D = door red
K = key red
S = scattergun
! = torch
$ = secret
? = hint sneak
A = cabinet boss opens red
a = fresco
`;

function walled(rows: string[][]) {
  const side = `+${'-'.repeat(rows[0].length)}+`;
  return compile(LEGEND + [side, ...rows.map((row) => `|${row.join('')}|`), side].join('\n'));
}

/** A square hall with `symbol` in every cell, but for a lane along two sides from the hunter to the treasure. */
export function hallOf(symbol: string, side: number) {
  const rows = Array.from({ length: side }, (_, y) => [
    ...(y === 0 ? ' ' : symbol).repeat(side - 1).split(''),
    ' ',
  ]);
  rows[0][0] = 'C';
  rows[side - 1][side - 1] = 'T';
  return walled(rows);
}

/**
 * One corridor that winds over a square, with a key at its start and `symbol` in every tenth cell.
 * `between` stands in the middle of each wall that parts two of its lanes. `side` is odd.
 */
export function windingMaze(side: number, symbol: string, { between = '-', guardian = false } = {}) {
  const rows = Array.from({ length: side }, () => Array<string>(side).fill('-'));
  const path: [number, number][] = [];
  for (let y = 0; y < side; y += 2) {
    for (let along = 0; along < side; along++) path.push([y % 4 === 0 ? along : side - 1 - along, y]);
    if (y === side - 1) break;
    path.push([path.at(-1)![0], y + 1]);
    rows[y + 1][side >> 1] = between;
  }
  const named = { 0: 'C', 1: 'K', [path.length - 2]: guardian ? 'G' : ' ', [path.length - 1]: 'T' };
  path.forEach(([x, y], at) => (rows[y][x] = named[at] ?? (at % 10 === 5 ? symbol : ' ')));
  return walled(rows);
}
