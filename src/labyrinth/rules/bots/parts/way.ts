// A thief's next move. It tries a few in its head (on along the least watched way, stay, or off to one side),
// and takes the one that gains most for the suspicion that it would raise.
import { highest } from '../../../../core/lists.ts';
import { distance } from '../../../../core/math.ts';
import type { HunterKit, HunterSenses } from '../../agents/hunter-mind.ts';
import type { Place } from '../../agents/mind.ts';
import { Floor } from './floor.ts';
import { createForesight } from './foresight.ts';
import { isLastErrand } from './judgement.ts';
import type { Foe } from './memory.ts';
import { hearsGravel, noticeRate } from './noticing.ts';
import { waysAside } from './refuges.ts';

type Cells = readonly Place[];

export interface Way {
  /** The least watched way toward the goal. */
  readonly cells: Cells;
  /** The best move, and its risk as `Foresight` counts it. */
  readonly move: Cells;
  readonly risk: number;
  /** Whether that move starts by gravel or through a door, where a walking step may be heard by one unseen. */
  readonly isTicklish: boolean;
  /** The guardian most to blame, if that move gains no ground. */
  readonly blocker: Foe | undefined;
  /** The seconds spent waiting, less those since spent on the move. */
  readonly waited: number;
  /** The risk of any other move, over its first so many steps, from all guardians or from some. */
  readonly riskOf: (move: Cells, steps?: number, from?: readonly Foe[]) => number;
}

interface Option {
  readonly move: Cells;
  readonly risk: number;
  readonly gain: number;
}

/** It plans this many cells ahead, and the seconds between two plans (longer when alone) and two choices of move. */
const PLAN = { cells: 30, seconds: 0.6, alone: 1.8, choice: 0.25 } as const;
/** The cells of detour that it would make for a cell: in full light, under a full stare, off its last plan, and so on. */
const TOLL = {
  light: 0.8,
  watched: 20,
  change: 0.1,
  beat: 0.5,
  scent: 1.5,
  gravel: 1,
  heard: 10,
  rush: 3,
} as const;
/** The cells of the way that it tries, and those of its shorter tries. */
const ONWARD = { cells: 14, shorter: [6, 3, 1] } as const;
/** The risk that going on is worth: at first, for each second waited (twice that after so many), and to win. */
const NERVE = { first: 0.6, perSecond: 0.08, doubling: 25, win: 0.7 } as const;
/** A risk too slight to think about. */
const SLIGHT = 0.05;
/** Dithering in front of a guardian is worse than either way, so turning back counts as this much riskier. */
const TURNING_BACK = { times: 2, plus: 0.15 } as const;
/** Cells beyond which no guardian but a marksman is of any account. */
const FAR = 26;
/** Cells from the middle of a cell at which it makes for the next. */
const REACHED = { usual: 0.75, byGravel: 0.45 } as const;

const aimOf = (move: Cells): Place | undefined => move.at(2) ?? move.at(-1);

export function createPlanner(kit: HunterKit): (senses: HunterSenses, foes: readonly Foe[]) => Way {
  const floor = new Floor(kit);
  let cells: Cells = [];
  let best: Option = { move: [], risk: 0, gain: 0 };
  let blocker: Foe | undefined;
  let [plannedAt, chosenAt, watchers] = [-Infinity, -Infinity, 0];
  let errand: HunterSenses['goal']['kind'] | undefined;
  let waited = 0;

  function restOf(way: Cells, self: Place): Cells {
    const reached = floor.isByGravel(self) ? REACHED.byGravel : REACHED.usual;
    return way.slice(1 + way.slice(0, 5).findLastIndex((cell) => distance(self, cell) < reached));
  }

  function plan(senses: HunterSenses, foes: readonly Foe[]): void {
    const keyOf = ({ x, y }: Place): number => x + y * kit.maze.width;
    const planned = new Set(cells.map(keyOf));
    const rushed = new Set(foes.flatMap(({ summons = [] }) => summons.map(keyOf)));
    const fearsNoses = foes.some(({ kind }) => kind === 'hound');
    const route = kit.route(senses.goal, PLAN.cells, (cell) => {
      const light = kit.lightAt(cell);
      const watched = foes.reduce((sum, foe) => sum + noticeRate(kit, senses, foe, foe, cell, light), 0);
      const crunch =
        floor.isGravel(cell) && (foes.some((foe) => hearsGravel(kit, foe, cell)) ? TOLL.heard : TOLL.gravel);
      const traffic = rushed.has(keyOf(cell)) ? TOLL.rush : floor.isBeat(cell) && TOLL.beat;
      const scent = fearsNoses && floor.isByBeat(cell) ? TOLL.scent : 0;
      const change = planned.has(keyOf(cell)) ? 0 : TOLL.change;
      return TOLL.light * light + TOLL.watched * watched + (crunch || 0) + (traffic || 0) + scent + change;
    });
    cells = floor.skirt(senses.self, route);
    [plannedAt, errand] = [senses.time, senses.goal.kind];
  }

  function choose(senses: HunterSenses, foes: readonly Foe[], riskOf: Way['riskOf']): void {
    const nerve = NERVE.first + NERVE.perSecond * waited * (1 + waited / NERVE.doubling);
    const onward = cells.slice(0, ONWARD.cells);
    const wins = cells.length <= ONWARD.cells && isLastErrand(kit, senses.goal);
    const optionOf = (move: Cells, gain: number, steps?: number): Option => ({
      move,
      gain,
      risk: riskOf(move, steps),
    });
    const options = [wins ? optionOf(onward, nerve + NERVE.win, cells.length) : optionOf(onward, nerve)];
    if (options[0].risk > SLIGHT) {
      const stay = optionOf([], 0);
      const aside = stay.risk > SLIGHT ? waysAside(kit, floor, senses.self, foes) : [];
      options.push(
        stay,
        optionOf(best.move, 0),
        ...ONWARD.shorter.map((length) =>
          optionOf(cells.slice(0, length), (nerve * length) / ONWARD.cells / 2),
        ),
        ...aside.map((move) => optionOf(move, -0.002 * move.length)),
      );
    }
    const aim = aimOf(best.move);
    const worth = ({ move, risk, gain }: Option): number => {
      const next = aimOf(move);
      const isFree = gain >= 0 && risk + best.risk < 2 * SLIGHT;
      const isSteady = !aim || (next && distance(next, aim) < 2) || isFree;
      return gain - (isSteady ? risk : TURNING_BACK.times * risk + TURNING_BACK.plus);
    };
    [best] = highest(options, worth);
    blocker = best.gain > 0 ? undefined : highest(foes, (foe) => riskOf(onward, undefined, [foe])).at(0);
    chosenAt = senses.time;
  }

  return (senses, known) => {
    const { time, self } = senses;
    const foes = known.filter((foe) => foe.kind === 'marksman' || distance(self, foe) < FAR);
    const foresight = createForesight(kit, floor, senses);
    const riskOf: Way['riskOf'] = (move, steps, from = foes) => foresight(from, move, steps);
    cells = restOf(cells, self);
    best = { ...best, move: restOf(best.move, self) };
    // The search for the treasure ends by itself, and is worth sitting out.
    const wait = self.hasTreasure && blocker?.look?.alertness === 'searching' ? 0.04 : 0.1;
    waited = Math.max(0, waited + (blocker ? wait : best.move.length > ONWARD.shorter[0] ? -0.1 : 0));
    if (time - chosenAt > PLAN.choice || senses.watchers.length > watchers) {
      const isOff = cells.length === 0 || distance(self, cells[0]) > 1.6;
      const isStale = time - plannedAt > (foes.length > 0 ? PLAN.seconds : PLAN.alone);
      if (isOff || isStale || senses.goal.kind !== errand) plan(senses, foes);
      if (best.move.length > 0 && distance(self, best.move[0]) > 2) best = { ...best, move: [] };
      choose(senses, foes, riskOf);
    }
    watchers = senses.watchers.length;
    const isTicklish = [self, ...best.move.slice(0, 4)].some(
      (at) => floor.isByGravel(at) || floor.isDoorway(at),
    );
    return { cells, move: best.move, risk: best.risk, isTicklish, riskOf, blocker, waited };
  };
}
