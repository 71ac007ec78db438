// Making the move that raises least suspicion, with an eye on the nearest guardian.
import { highest } from '../../../../core/lists.ts';
import { distance, headingTo } from '../../../../core/math.ts';
import type { HunterKit } from '../../agents/hunter-mind.ts';
import type { Place } from '../../agents/mind.ts';
import { offLine, placeOf, stepFrom } from '../parts/geometry.ts';
import { quietPace, toWatch } from '../parts/judgement.ts';
import type { Foe } from '../parts/memory.ts';
import { isAsleep } from '../parts/noticing.ts';
import type { Tactic } from '../parts/style.ts';

/** It sneaks in more light than this, and within so many cells of a lamp. */
const WARY_OF = { light: 0.2, lamp: 12 } as const;
/** Radians by which it may veer round a guardian within so many cells, and the room that it wants. */
const VEER = { turns: [0, -0.35, 0.35, -0.7, 0.7], within: 2.5, room: 1.3 } as const;

export const creep: Tactic = (kit) => (now) => {
  const { self, goal, watchers } = now.senses;
  const { cells, move, risk, blocker, isTicklish } = now.way();
  const next = isTicklish ? move.at(0) : (move.at(1) ?? move.at(0));
  const isInReach = now.senses.usable?.deed === 'rob';
  const isAtGoal = cells.length < (isTicklish && !isInReach ? 2 : 3) && move.length === cells.length;
  const isLit =
    self.visibility > WARY_OF.light ||
    now.foes.some((foe) => foe.look?.hasLamp && distance(self, foe) < WARY_OF.lamp);
  const awake = now.foes.filter((foe) => !isAsleep(now.senses, foe));
  return {
    goTo: isAtGoal ? goal : next && giveRoom(kit, self, next, awake),
    face: toWatch(kit, now, next) ?? (blocker && placeOf(blocker)),
    pace: isLit || isTicklish || watchers.length > 0 || risk > 0.05 ? 'sneak' : quietPace(kit, now),
  };
};

/** A step toward a place, moved aside from a guardian that stands in the way. */
function giveRoom(kit: HunterKit, self: Place, to: Place, foes: readonly Foe[]): Place {
  const foe = foes.find((each) => distance(self, each) < VEER.within && kit.isClear(self, each));
  if (!foe || !kit.isClear(self, to)) return to;
  const step = (turn: number, cells: number): Place => stepFrom(self, headingTo(self, to) + turn, cells);
  const open = VEER.turns.filter((turn) => kit.isClear(self, step(turn, 1.2)));
  const worth = (turn: number): number =>
    Math.min(VEER.room, offLine(foe, step(turn, 0.5), step(turn, VEER.within))) - Math.abs(turn) / 3;
  return open.length > 0 ? step(highest(open, worth)[0], 1.2) : to;
}
