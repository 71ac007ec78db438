// Lesson 4, solved: remember every cell where the thief might be, cross off those in view, and go to the nearest.
import type { GuardianMind, Place } from 'dedale';

/** A walk, in cells, that reaches all of this maze. */
const EVERYWHERE = 100;

export const guardian: GuardianMind = (kit) => {
  /** The cells where the thief might still be, each by its number. */
  let suspects = new Set<number>();
  let leadTime = -1;
  let target: Place | undefined;

  return ({ self, seen, lead }) => {
    const [thief] = seen;
    if (thief) return { goTo: thief, pace: 'run', face: thief, fire: true };

    if (lead && lead.time > leadTime) {
      leadTime = lead.time;
      target = lead;
      suspects = new Set(kit.around(lead, EVERYWHERE).map(({ cell }) => cell));
    }
    if (target && kit.isClear(self, target)) {
      const unseen = kit
        .around(self, EVERYWHERE)
        .filter((spot) => suspects.has(spot.cell) && !kit.isClear(self, spot));
      suspects = new Set(unseen.map(({ cell }) => cell));
      target = unseen.sort((a, b) => a.walk - b.walk).at(0);
      kit.note(`${suspects.size} cells left`, target);
    }
    return { goTo: target, pace: 'run' };
  };
};
