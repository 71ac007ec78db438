// The solver: the errands that win a maze, from any state of play. The compiler's check, the route on a
// plan and the bots' goal all come from here. It takes one search, whatever the number of doors.
import type { Cell, Lock, Maze } from './maze.ts';
import { cellOf, explore, indexOf, type Reach } from './reach.ts';
import { TILE } from './terrain.ts';

export interface StateOfPlay {
  readonly at: Cell;
  /** The colours whose key is held, or whose cabinet is won. */
  readonly unlocked: readonly Lock[];
  readonly hasTreasure: boolean;
}

/** Something to go to, on this cell. The exit is where a treasure must be carried. */
export interface Errand extends Cell {
  readonly kind: 'key' | 'cabinet' | 'treasure' | 'exit';
  /** The doors that a key or a cabinet opens. */
  readonly lock?: Lock;
}

const startOf = (maze: Maze): StateOfPlay => ({ at: maze.hunter, unlocked: [], hasTreasure: false });

/** The errands come in the order in which to run them. There are none if the maze cannot be won, or is won. */
export function solve(maze: Maze, state = startOf(maze)): { errands: Errand[]; reach: Reach } {
  const reach = explore(maze, state.at, state.unlocked);
  const { cameFrom, lockAt, openedFrom, terrain } = reach;
  const ends: Errand[] = state.hasTreasure ? [] : [{ kind: 'treasure', ...maze.treasure }];
  if (maze.goal === 'carry') ends.push({ kind: 'exit', ...maze.hunter });
  if (ends.some((end) => cameFrom[indexOf(maze, end)] === 0)) return { errands: [], reach };

  // Each door on the way to a cell adds the cell from which it is opened, and so the doors on the way there.
  const visits = new Set(ends.map((end) => indexOf(maze, end)));
  const needed = new Set<Lock>();
  for (const visit of visits) {
    for (let cell = visit; cameFrom[cell] !== cell; cell = cameFrom[cell]) {
      const lock = terrain.tiles[cell] === TILE.door && lockAt.get(cell);
      if (!lock || state.unlocked.includes(lock)) continue;
      needed.add(lock);
      visits.add(openedFrom.get(lock) ?? visit);
    }
  }
  const openers = [...openedFrom].filter(([lock]) => needed.has(lock));
  return {
    errands: [...openers.map(([lock, cell]) => openerAt(maze, cellOf(maze, cell), lock)), ...ends],
    reach,
  };
}

/** The cabinet beside a cell, or else the key on it. */
function openerAt(maze: Maze, cell: Cell, lock: Lock): Errand {
  const isBeside = ({ x, y }: Cell): boolean => Math.abs(x - cell.x) + Math.abs(y - cell.y) === 1;
  const cabinet = maze.cabinets.find((each) => each.prize === lock && isBeside(each));
  return cabinet ? { kind: 'cabinet', lock, x: cabinet.x, y: cabinet.y } : { kind: 'key', lock, ...cell };
}

/** The walk through the errands as far as the treasure, from cell to 4-neighbour cell or through a teleporter. */
export function shortestRoute(maze: Maze, state = startOf(maze)): Cell[] {
  const { errands, reach } = solve(maze, state);
  if (errands.length === 0) return [];
  const [{ lock }] = errands;
  const end = (lock && reach.openedFrom.get(lock)) ?? indexOf(maze, maze.treasure);
  const back = [end];
  for (let cell = end; reach.cameFrom[cell] !== cell; cell = reach.cameFrom[cell]) {
    const twin = reach.twins.get(cell);
    if (twin !== undefined) back.push(twin);
    back.push(reach.cameFrom[cell]);
  }
  const leg = back.reverse().map((cell) => cellOf(maze, cell));
  if (!lock) return leg;
  const next = { ...state, at: cellOf(maze, end), unlocked: [...state.unlocked, lock] };
  return leg.concat(shortestRoute(maze, next).slice(1));
}
