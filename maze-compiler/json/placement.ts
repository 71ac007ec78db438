// Holds a maze from JSON to what a drawing guarantees by its nature: a full grid, one thing to a
// cell, each on the right kind of ground, and wall all around.
import type { Fault } from '../faults.ts';
import { isSafeImagePath } from '../image-path.ts';
import { type Cell, type Maze, ROW_SYMBOL } from '../maze.ts';
import { PIECES } from '../pieces.ts';
import { faultOfClauses, PIECE_NAMES, piecesWith, rowOf, thingsOf } from '../things.ts';
import { describePath, type Path } from './locate.ts';

/** Reports an error at the value that `path` leads to. */
export type Refuse = (path: Path, fault: Fault) => void;

const { wall, post, door, cabinet } = ROW_SYMBOL;
const UNKNOWN_SYMBOL = new RegExp(`[^${Object.values(ROW_SYMBOL).join('')}]`, 'gu');

/** Calls `visit` with everything that has a place, and the symbols that `rows` may hold there. */
function forEachThing(maze: Maze, visit: (thing: Cell, path: Path, grounds: string) => void): void {
  for (const name of PIECE_NAMES) {
    const { list, isPaired, ground } = rowOf(name);
    const grounds = ground === 'wall' ? wall + post : ROW_SYMBOL[ground];
    thingsOf(maze, name).forEach((thing, rank) =>
      visit(thing, !list ? [name] : isPaired ? [list, rank >> 1, rank % 2] : [list, rank], grounds),
    );
  }
}

export function pathOf(maze: Maze, sought: Cell): Path {
  let found: Path = [];
  forEachThing(maze, (thing, path) => {
    if (thing.x === sought.x && thing.y === sought.y) found = path;
  });
  return found;
}

/** The rows with every unknown character as wall, or nothing if they do not fill the grid. */
export function readRows({ rows, width, height }: Maze, refuse: Refuse): string[] | undefined {
  if (rows.length !== height) {
    refuse(['rows'], { cause: 'row-count', rows: rows.length, height });
    return undefined;
  }
  const plain = rows.map((row) => row.replace(UNKNOWN_SYMBOL, wall));
  plain.forEach(({ length }, y) => {
    if (length !== width) refuse(['rows', y], { cause: 'row-length', cells: length, width });
  });
  return plain.every(({ length }) => length === width) ? plain : undefined;
}

export function checkPlacement(maze: Maze, refuse: Refuse): void {
  const taken = new Uint8Array(maze.width * maze.height);
  forEachThing(maze, (thing, path, grounds) => {
    const { x, y } = thing;
    const ground = x < maze.width && y < maze.height && maze.rows[y][x];
    if (!ground) refuse(path, { cause: 'beyond-grid', field: describePath(path) });
    else if (!grounds.includes(ground))
      refuse(path, { cause: 'wrong-ground', field: describePath(path), ground, wanted: grounds[0] });
    else if (taken[y * maze.width + x]) refuse(path, { cause: 'shared-cell', field: describePath(path) });
    else taken[y * maze.width + x] = 1;
    if ('image' in thing && typeof thing.image === 'string' && !isSafeImagePath(thing.image))
      refuse([...path, 'image'], { cause: 'json-image-elsewhere', image: thing.image });
  });
}

export function checkClauses(maze: Maze, refuse: Refuse): void {
  for (const name of piecesWith('clauses')) {
    thingsOf(maze, name).forEach((thing, rank) => {
      const [field, fault] = faultOfClauses(name, thing) ?? [];
      if (field && fault) refuse([PIECES[name].list, rank, field], fault);
    });
  }
}

/** A `D` or an `A` that nothing claims is, like any other character, plain wall. */
export function wallUpUnclaimed(maze: Maze): Maze {
  const fitted = PIECE_NAMES.filter((name) => /door|cabinet/.test(rowOf(name).ground));
  const claimed = new Set(
    fitted.flatMap((name) => thingsOf(maze, name).map(({ x, y }) => y * maze.width + x)),
  );
  const fittings = new RegExp(`[${door}${cabinet}]`, 'g');
  const rows = maze.rows.map((row, y) =>
    row.replace(fittings, (symbol, x: number) => (claimed.has(y * maze.width + x) ? symbol : wall)),
  );
  return { ...maze, rows };
}

/** All beyond the grid is wall. Where its edge is not, this draws that wall, and moves all by one cell. */
export function addBorder(maze: Maze): Maze {
  const { rows, width, height } = maze;
  const edge = rows[0] + rows[height - 1] + rows.map((row) => row[0] + row[width - 1]).join('');
  if (edge.split('').every((symbol) => symbol === wall || symbol === post)) return maze;
  const side = wall.repeat(width + 2);
  const bordered = structuredClone({ ...maze, rows: [side, ...rows.map((row) => wall + row + wall), side] });
  forEachThing(bordered, (thing) => Object.assign(thing, { x: thing.x + 1, y: thing.y + 1 }));
  return { ...bordered, width: width + 2, height: height + 2 };
}
