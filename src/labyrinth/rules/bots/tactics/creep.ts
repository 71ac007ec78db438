// Making the move that raises least suspicion, with an eye on the nearest guardian.
import { highest } from '../../../../core/lists.ts';
import { distance, headingTo } from '../../../../core/math.ts';
import type { HunterKit } from '../../agents/hunter-mind.ts';
import type { Place } from '../../agents/mind.ts';
import { offLine, placeOf, stepFrom } from '../parts/geometry.ts';
import { quietPace, toWatch } from '../parts/judgement.ts';
import type { Foe } from '../parts/memory.ts';
import type { Tactic } from '../parts/style.ts';

/** A step toward a place, moved aside from a guardian that stands in the way. */
function giveRoom(kit: HunterKit, self: Place, to: Place, foes: readonly Foe[]): Place {
  const foe = foes.find((each) => distance(self, each) < 2.5 && kit.isClear(self, each));
  if (!foe || !kit.isClear(self, to)) return to;
  const heading = headingTo(self, to);
  const steps = [0, -0.35, 0.35, -0.7, 0.7].filter((turn) => kit.isClear(self, stepFrom(self, heading + turn, 1.2)));
  const worth = (turn: number): number => Math.min(1.3, offLine(foe, stepFrom(self, heading + turn, 0.5), stepFrom(self, heading + turn, 2.5))) - Math.abs(turn) / 3;
  return stepFrom(self, heading + (highest(steps, worth).at(0) ?? 0), 1.2);
}

export const creep: Tactic = (kit) => (now) => {
  const { self, goal, watchers } = now.senses;
  const { cells, move, risk, blocker } = now.way();
  const face = toWatch(kit, now) ?? (blocker && placeOf(blocker));
  const isAtGoal = cells.length < 3 && move.length === cells.length;
  const goTo = isAtGoal ? goal : (move.at(1) ?? move.at(0));
  return { goTo: goTo && !isAtGoal ? giveRoom(kit, self, goTo, now.foes) : goTo, face, pace: self.visibility > 0.2 || watchers.length > 0 || risk > 0.05 || now.foes.some((foe) => foe.look?.hasLamp && distance(self, foe) < 12) ? 'sneak' : quietPace(kit, now) };
};
