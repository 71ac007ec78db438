// The least watched way to the goal, and what stands in it.
import { highest } from '../../../../core/lists.ts';
import { distance } from '../../../../core/math.ts';
import type { HunterKit, HunterSenses } from '../../agents/hunter-mind.ts';
import type { Place } from '../../agents/mind.ts';
import { type Exposure, exposureOf } from './exposure.ts';
import type { Foe } from './memory.ts';

export interface Way {
  /** The next cells, or none where the goal is at hand. */
  readonly cells: readonly Place[];
  readonly exposure: Exposure;
  /** The watched stretch that comes next, if it is too risky, and the guardian most to blame. */
  readonly block:
    | { readonly cells: readonly Place[]; readonly foe: Foe; readonly seconds: number }
    | undefined;
}

/** It plans this many cells ahead, and again after so many seconds. */
const PLAN = { cells: 30, seconds: 0.5 } as const;
/** The cells of detour that it would make to avoid a cell in full light, and a whole suspicion. */
const TOLL = { light: 0.8, exposure: 50 } as const;
/** A cell that raises less suspicion than this is safe. */
export const SAFE = 0.025;
/** A watched stretch is in the way once it is this many cells ahead. */
const NEXT = 3;
/** The suspicion that it will risk at first, once already in view, and more for each second that it has waited. */
const NERVE = { first: 0.35, inView: 0.8, perSecond: 0.02 } as const;

export function createPlanner(kit: HunterKit): (senses: HunterSenses, foes: readonly Foe[]) => Way {
  let cells: Place[] = [];
  let plannedAt = -Infinity;
  /** The seconds spent waiting, less a share of those spent on the move. */
  let waited = 0;

  return (senses, foes) => {
    const { time, self, goal, watchers } = senses;
    const exposure = exposureOf(kit, senses, foes);
    const reached = cells.slice(0, 6).findLastIndex((cell) => distance(self, cell) < 0.9);
    cells = cells.slice(Math.max(0, reached));
    if (time - plannedAt > PLAN.seconds || cells.length < 2 || distance(self, cells[0]) > 3) {
      cells = kit.route(
        goal,
        PLAN.cells,
        (cell) => TOLL.light * kit.lightAt(cell) + TOLL.exposure * exposure(cell),
      );
      plannedAt = time;
    }

    const first = cells.slice(0, NEXT).findIndex((cell) => exposure(cell) > SAFE);
    const stretch: Place[] = [];
    let risk = Math.max(0, ...watchers.map(({ suspicion }) => suspicion));
    for (const cell of first < 0 ? [] : cells.slice(first)) {
      const here = exposure(cell);
      if (here < SAFE / 2) break;
      risk += here;
      stretch.push(cell);
    }
    const nerve = (exposure(self) > SAFE ? NERVE.inView : NERVE.first) + NERVE.perSecond * waited;
    const isBlocked = stretch.length > 0 && risk > nerve;
    waited = Math.max(0, waited + (isBlocked ? 0.1 : -0.1));
    if (!isBlocked) return { cells, exposure, block: undefined };
    const [foe] = highest(foes, (each) => exposure(stretch[0], each) - distance(self, each) / 1000);
    return { cells, exposure, block: { cells: stretch, foe, seconds: waited } };
  };
}
