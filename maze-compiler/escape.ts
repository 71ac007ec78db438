// Whether the alarm's gates can trap the hunter. The theft is the one step that cannot be walked back,
// so there must be a way out for whoever gets to the treasure, however little they picked up on the way.
import { stepsIn } from './grid/flood.ts';
import { type Cell, exitsOf, type Maze } from './maze.ts';
import { ALARM, BARRIERS, bitOf, explore, indexOf, isReached, keysOf, type Reach } from './reach.ts';

/** Each case costs up to three searches. A vault with a door of every colour takes 9. */
const MOST_CASES = 40;

export interface Trap {
  /** Where the hunter can get to with the treasure. */
  readonly reach: Reach;
  /** Whether the cases ran out before this one was shown to arise. */
  readonly isDoubtful: boolean;
}

export const findExit = (maze: Maze, reach: Reach): Cell | undefined =>
  exitsOf(maze).find((exit) => isReached(reach, exit));

/** Whether the alarm's gates merely cut short cuts, so that whoever wandered through one can be followed. */
function partsNothing(maze: Maze, before: Reach, after: Reach): boolean {
  const isKept = (cell: number): boolean =>
    !before.cameFrom[cell] || after.cameFrom[cell] > 0 || after.barrierAt(cell) === ALARM;
  const isSideKept = (side: number): boolean => isKept(side) && isKept(after.twins.get(side) ?? side);
  const steps = stepsIn(maze);
  return maze.gates.every(
    (gate) => gate.lock !== 'alarm' || steps.every((step) => isSideKept(indexOf(maze, gate) + step)),
  );
}

/** A guardian may have taken its key to either side of the gates, unless it was a statue until now. */
function flee(maze: Maze, open: number, before: Reach): Reach {
  const all = keysOf(maze);
  const keys = all.filter(
    ({ guardian }) => guardian === undefined || maze.guardians[guardian].dormant === 'treasure',
  );
  const reach = explore(maze, maze.treasure, { open, keys });
  const mayRob = keys.length < all.length && !findExit(maze, reach) && partsNothing(maze, before, reach);
  return mayRob ? explore(maze, maze.treasure, { open }) : reach;
}

/** A key or a plate in the way is not optional, though a hunter can slip between two plates that meet at a corner. */
function canStealWithout(maze: Maze, withheld: number): boolean {
  const keys = maze.keys.filter(({ lock }) => withheld & bitOf('door', lock));
  const plates = maze.plates.filter(({ lock }) => withheld & bitOf('gate', lock));
  const plated = new Set(plates.map((plate) => indexOf(maze, plate)));
  const corners = [-maze.width, maze.width].flatMap((row) => [row - 1, row + 1]);
  const isAlone = (plate: Cell): boolean => !corners.some((step) => plated.has(indexOf(maze, plate) + step));
  const shunned = keys.concat(plates.filter(isAlone));
  return isReached(explore(maze, maze.hunter, { withheld, shunned, isLenient: true }), maze.treasure);
}

/**
 * Starts from a hunter who has opened nothing. If that one cannot get out, either the treasure can be had
 * without any of the barriers that stop them, which is a trap, or one of those must be open: a case for each.
 */
export function findTrap(maze: Maze, before: Reach): Trap | undefined {
  if (maze.goal !== 'carry' || !maze.gates.some(({ lock }) => lock === 'alarm')) return undefined;
  const cases = new Set([0]);
  for (const open of cases) {
    const reach = flee(maze, open, before);
    if (findExit(maze, reach)) continue;
    const barred = reach.barred & ~ALARM;
    if (canStealWithout(maze, barred)) return { reach, isDoubtful: false };
    BARRIERS.forEach((_, rank) => barred & (1 << rank) && cases.add(open | (1 << rank)));
    if (cases.size > MOST_CASES) return { reach, isDoubtful: true };
  }
  return undefined;
}
