// The hunter's next errand, as the solver gives it.
import { LOCKS } from '../../../../../maze-compiler/maze.ts';
import { type Errand, solve } from '../../../../../maze-compiler/solve.ts';
import { centreOf } from '../../space/grid.ts';
import type { World } from '../../world.ts';

/** Asks the solver what to do next. It takes a search of the maze. */
export function nextErrand({ maze, hunter, cabinetsWon }: World): Errand {
  const prizes = new Set([...hunter.keys, ...Array.from(cabinetsWon, ({ prize }) => prize)]);
  const at = { x: Math.floor(hunter.x), y: Math.floor(hunter.y) };
  const state = { at, unlocked: LOCKS.filter((lock) => prizes.has(lock)), hasTreasure: hunter.hasTreasure };
  const errand =
    // Nothing is fetched for a mere short cut.
    solve({ ...maze, keys: [], cabinets: [] }, state).errands.at(0) ??
    solve(maze, state).errands.at(0) ??
    // The solver never leaves a shut-in teleporter, as a hunter can.
    solve(maze, { ...state, at: maze.hunter }).errands[0];
  return { ...errand, ...centreOf(errand) };
}
