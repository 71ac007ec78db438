// A thief's next move. It tries a few in its head (on along the least watched way, stay, or off to one side),
// and takes the one that gains most for the suspicion that it would raise.
import { highest } from '../../../../core/lists.ts';
import { angleBetween, distance, headingTo, TURN } from '../../../../core/math.ts';
import type { HunterKit, HunterSenses } from '../../agents/hunter-mind.ts';
import type { Place } from '../../agents/mind.ts';
import { Foresight } from './foresight.ts';
import type { Foe } from './memory.ts';

export interface Way {
  /** The least watched way toward the goal. */
  readonly cells: readonly Place[];
  /** The cells of the best move, and its risk. */
  readonly move: readonly Place[];
  readonly risk: number;
  /** The guardian most to blame, if that move gains no ground. */
  readonly blocker: Foe | undefined;
  /** The risk of any other move, over its first so many steps, from all guardians or from some. */
  readonly riskOf: (move: readonly Place[], steps?: number, from?: readonly Foe[]) => number;
}

const G = globalThis as any;
/** It plans this many cells ahead, and again after so many seconds. */
const PLAN = { cells: 30, seconds: 0.6 } as const;
/** The cells of detour that it would make to avoid a cell in full light, and one that raises a whole suspicion a second. */
const TOLL = { light: 0.8, watched: 20 } as const;
/** The cells of the way that it tries, and the longest walk to one side. */
const ONWARD = [14, 6, 3];
const ASIDE = 11;
/** The risk that the longest of those is worth: at first, and for each second that it has waited. */
const NERVE = { first: 0.3, perSecond: 0.08 } as const;
/** Cells beyond which a guardian is of no account. */
const FAR = 26;

interface Option {
  readonly move: readonly Place[];
  readonly risk: number;
  readonly gain: number;
}

const restOf = (cells: readonly Place[], self: Place): readonly Place[] =>
  cells.slice(1 + cells.slice(0, 5).findLastIndex((cell) => distance(self, cell) < 0.75));

export function createPlanner(kit: HunterKit): (senses: HunterSenses, foes: readonly Foe[]) => Way {
  let cells: readonly Place[] = [];
  let best: Option = { move: [], risk: 0, gain: 0 };
  let blocker: Foe | undefined;
  let [plannedAt, chosenAt, watchers] = [-Infinity, -Infinity, 0];
  /** The seconds spent waiting, less those spent on the move. */
  let waited = 0;

  return (senses, known) => {
    const { time, self, goal } = senses;
    const foes = known.filter((foe) => distance(self, foe) < (foe.kind === 'marksman' ? 40 : FAR));
    const foresight = new Foresight(kit, senses);
    const riskOf: Way['riskOf'] = (move, steps, from = foes) => foresight.riskOf(from, move, steps);
    const old = new Set(cells.map(({ x, y }) => x + 4096 * y));
    const tollOf = (cell: Place): number => {
      const light = kit.lightAt(cell);
      const base = TOLL.light * light + (old.has(cell.x + 4096 * cell.y) ? 0 : G.HY ?? 0.1);
      return foes.reduce((toll, foe) => toll + (G.TW ?? TOLL.watched) * foresight.rate(foe, cell, light), base);
    };
    cells = restOf(cells, self);
    best = { ...best, move: restOf(best.move, self) };
    waited = Math.max(0, waited + (blocker ? 0.1 : -0.1));
    if (time - chosenAt > 0.25 || senses.watchers.length > watchers) {
      if (time - plannedAt > PLAN.seconds || cells.length === 0 || distance(self, cells[0]) > 1.6)
        [cells, plannedAt] = [kit.route(goal, PLAN.cells, tollOf), time];
      const nerve = (G.N1 ?? NERVE.first) + (G.N2 ?? NERVE.perSecond) * waited;
      const wins = cells.length <= ONWARD[0] && goal.kind === (kit.maze.goal === 'take' ? 'treasure' : 'exit');
      const onward = cells.slice(0, ONWARD[0]);
      const options: Option[] = [{ move: onward, risk: riskOf(onward, wins ? cells.length : undefined), gain: nerve + (wins ? G.WIN ?? 0.7 : 0) }];
      const weigh = (move: readonly Place[], gain: number): number => options.push({ move, risk: riskOf(move), gain });
      if (options[0].risk > 0.05) {
        weigh([], 0);
        for (const length of ONWARD.slice(1)) weigh(cells.slice(0, length), (nerve * length) / ONWARD[0] / 2);
        if (options[1].risk > 0.05) for (const spot of hidingPlaces(kit, self, foes)) weigh(wayTo(kit, self, spot), -0.002 * spot.walk);
        if (best.move.length > 0 && distance(self, best.move[0]) < 2) weigh(best.move, 0);
      }
      // It does not turn back for a small gain.
      const course = best.move.at(2) ?? best.move.at(-1);
      const isSteady = ({ move }: Option): boolean => course !== undefined && move.length > 0 && distance(move.at(2) ?? move[move.length - 1], course) < 2;
      [best] = highest(options, (option) => option.gain - option.risk * (isSteady(option) || !course ? 1 : G.ST ?? 2) - (isSteady(option) || !course || option.risk + best.risk < 0.1 ? 0 : G.SA ?? 0.15));
      blocker = best.gain > 0 ? undefined : highest(foes, (foe) => riskOf(onward, undefined, [foe])).at(0);
      chosenAt = time;
    }
    watchers = senses.watchers.length;
    return { cells, move: best.move, risk: best.risk, riskOf, blocker };
  };
}

/** Read off the search from the hunter, which every hiding place shares. */
function wayTo(kit: HunterKit, self: Place, spot: Place): Place[] {
  return [spot, ...(kit.path(spot, self) ?? [])].reverse().slice(1);
}

/** In each of eight directions, the place that is darkest, farthest from guardians and most out of their sight. */
function hidingPlaces(kit: HunterKit, self: Place, foes: readonly Foe[]): (Place & { walk: number })[] {
  const best: { spot: Place & { walk: number }; worth: number }[] = [];
  for (const spot of kit.around(self, ASIDE)) {
    let worth = -2 * kit.lightAt(spot) - spot.walk / 20;
    for (const foe of foes) {
      const gap = distance(foe, spot);
      worth -= (kit.isClear(foe, spot) ? 12 : 4) / (2 + gap) + (foe.glimpse && kit.isClear(foe.glimpse.at, spot) ? 0.5 : 0);
    }
    const direction = Math.round((8 * angleBetween(0, headingTo(self, spot))) / TURN) & 7;
    if (spot.walk > 0 && !(best[direction]?.worth > worth)) best[direction] = { spot, worth };
  }
  return best.flatMap(({ spot }) => spot);
}
