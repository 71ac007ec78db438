// The solver: the errands that win a maze, from any state of play. The compiler's check, the route on a
// plan and the bots' goal all come from here. It takes one search to the treasure and one to the way
// out, whatever the number of doors.
import { type Cell, exitsOf, type Lock, type Maze } from './maze.ts';
import {
  ALARM,
  bitOf,
  cellOf,
  explore,
  indexOf,
  type KeyPlace,
  keysOf,
  type Reach,
  type Terms,
  withoutOpeners,
} from './reach.ts';

export interface StateOfPlay {
  readonly at: Cell;
  /** The colours whose key is held, or whose cabinet is won. */
  readonly unlocked: readonly Lock[];
  /** The colours whose lever or plate has been worked. */
  readonly tripped: readonly Lock[];
  /** The keys that are still to be had, each on the cell where it now is. */
  readonly keys: readonly KeyPlace[];
  /** Once it is taken, the alarm's gates are shut. */
  readonly hasTreasure: boolean;
}

/** Something to go to, on this cell. The exit is where a treasure must be carried. */
export interface Errand extends Cell {
  readonly kind: 'key' | 'cabinet' | 'lever' | 'plate' | 'treasure' | 'exit';
  /** The doors that a key or a cabinet opens, or the gates that a lever or a plate raises. */
  readonly lock?: Lock;
  /** Who carries the key, by its place in the maze's list. */
  readonly guardian?: number;
}

/** An errand, with the cell from which it is run and the barrier that it opens, if any. */
interface Visit {
  readonly errand: Errand;
  readonly cell: number;
  readonly barrier: number;
}

/** Where the hunter is, and what is open. */
interface Stage extends Terms {
  readonly at: Cell;
  readonly open: number;
  readonly keys: readonly KeyPlace[];
  readonly hasTreasure: boolean;
}

export function startOf(maze: Maze): StateOfPlay {
  return { at: maze.hunter, unlocked: [], tripped: [], keys: keysOf(maze), hasTreasure: false };
}

function stageOf({ at, unlocked, tripped, keys, hasTreasure }: StateOfPlay): Stage {
  const bits = [
    ...unlocked.map((lock) => bitOf('door', lock)),
    ...tripped.map((lock) => bitOf('gate', lock)),
  ];
  return { at, keys, hasTreasure, open: bits.reduce((all, bit) => all | bit, hasTreasure ? 0 : ALARM) };
}

function after(maze: Maze, stage: Stage, { errand, cell, barrier }: Visit): Stage {
  const isTheft = errand.kind === 'treasure';
  const open = isTheft ? stage.open & ~ALARM : stage.open | barrier;
  return { ...stage, at: cellOf(maze, cell), open, hasTreasure: stage.hasTreasure || isTheft };
}

/** What opens a barrier from a cell: the key, the lever or the plate on it, or else the cabinet beside it. */
function openerAt(maze: Maze, keys: readonly KeyPlace[], cell: number, barrier: number): Errand {
  const lists = { key: keys, lever: maze.levers, plate: maze.plates };
  for (const kind of ['key', 'lever', 'plate'] as const) {
    const piece = kind === 'key' ? 'door' : 'gate';
    const found = lists[kind].find(
      (each) => indexOf(maze, each) === cell && bitOf(piece, each.lock) === barrier,
    );
    if (found) return { kind, ...found };
  }
  const isBeside = (cabinet: Cell): boolean =>
    [1, maze.width].includes(Math.abs(indexOf(maze, cabinet) - cell));
  const [{ x, y, prize }] = maze.cabinets.filter(
    (each) => isBeside(each) && bitOf('door', each.prize) === barrier,
  );
  return { kind: 'cabinet', lock: prize as Lock, x, y };
}

/** The visits that lead to the treasure or, once it is taken, to the nearest exit. None, if there is no way. */
function planLeg(maze: Maze, stage: Stage): { visits: Visit[]; reach: Reach } {
  const reach = explore(maze, stage.at, stage);
  const { cameFrom, order, barrierAt, openedFrom } = reach;
  const ends = new Set(
    (stage.hasTreasure ? exitsOf(maze) : [maze.treasure]).map((end) => indexOf(maze, end)),
  );
  const reached = [...ends].filter((cell) => cameFrom[cell] > 0);
  const end = reached.length > 1 ? order.find((cell) => ends.has(cell)) : reached.at(0);
  if (end === undefined) return { visits: [], reach };

  // Each barrier on the way to a cell adds the cell from which it is opened, and so the barriers on the way there.
  const stops = new Set([end]);
  let needed = 0;
  for (const stop of openedFrom.size > 0 ? stops : []) {
    for (let cell = stop; cameFrom[cell] !== cell; cell = cameFrom[cell]) {
      const barrier = barrierAt(cell) & ~stage.open;
      if (barrier) stops.add(openedFrom.get(barrier) ?? stop);
      needed |= barrier;
    }
  }
  const visits = [...openedFrom]
    .filter(([barrier]) => needed & barrier)
    .map(([barrier, cell]) => ({ errand: openerAt(maze, stage.keys, cell, barrier), cell, barrier }));
  const errand = { kind: stage.hasTreasure ? 'exit' : 'treasure', ...cellOf(maze, end) } as const;
  return { visits: [...visits, { errand, cell: end, barrier: 0 }], reach };
}

/**
 * The errands come in the order in which to run them. There are none if the maze cannot be won, or is won.
 * `reach` is where the hunter can get to in the meantime.
 */
export function solve(maze: Maze, state = startOf(maze)): { errands: Errand[]; reach: Reach } {
  const stage = stageOf(state);
  const { visits, reach } = planLeg(maze, stage);
  const errands = state.hasTreasure && maze.goal === 'take' ? [] : visits.map(({ errand }) => errand);
  if (errands.length === 0 || state.hasTreasure || maze.goal === 'take') return { errands, reach };
  const way = planLeg(
    maze,
    visits.reduce((last, visit) => after(maze, last, visit), stage),
  ).visits;
  return { errands: way.length > 0 ? [...errands, ...way.map(({ errand }) => errand)] : [], reach };
}

/** What to do now. Nothing is fetched for a mere short cut. */
export function findErrand(maze: Maze, state: StateOfPlay): Errand | undefined {
  const stage = stageOf(state);
  const firstOf = (ground: Maze, terms: Partial<Stage>): Errand | undefined =>
    planLeg(ground, { ...stage, ...terms }).visits.at(0)?.errand;
  return (
    firstOf(withoutOpeners(maze), { keys: [] }) ?? firstOf(maze, {}) ?? firstOf(maze, { isLenient: true })
  );
}

/** The walk from one stage through the errands of its leg, and the stage at its end. */
function walkLeg(maze: Maze, stage: Stage): [Cell[], Stage] {
  const { visits, reach } = planLeg(maze, stage);
  if (visits.length === 0) return [[], stage];
  const back = [visits[0].cell];
  for (let [cell] = back; reach.cameFrom[cell] !== cell; cell = reach.cameFrom[cell]) {
    const twin = reach.twins.get(cell);
    if (twin !== undefined) back.push(twin);
    back.push(reach.cameFrom[cell]);
  }
  const walk = back.reverse().map((cell) => cellOf(maze, cell));
  const next = after(maze, stage, visits[0]);
  if (visits.length === 1) return [walk, next];
  const [rest, last] = walkLeg(maze, next);
  return [walk.concat(rest.slice(1)), last];
}

/**
 * The walk through the errands as far as the treasure, from cell to 4-neighbour cell or through a
 * teleporter. It goes on to the exit where that is not simply the way back.
 */
export function shortestRoute(maze: Maze, state = startOf(maze)): Cell[] {
  const [walk, robbed] = walkLeg(maze, stageOf(state));
  const differs = maze.exits.length > 0 || maze.gates.some(({ lock }) => lock === 'alarm');
  const goesOn = differs && maze.goal === 'carry' && !state.hasTreasure && walk.length > 0;
  return goesOn ? walk.concat(walkLeg(maze, robbed)[0].slice(1)) : walk;
}
