// Lesson 4, solved: remember every cell where the thief might be, cross off those in view, and go to the nearest.
import type { GuardianMind, Place } from 'dedale';

/** A walk, in cells, that reaches all of this maze. */
const EVERYWHERE = 100;

export const guardian: GuardianMind = (kit) => {
  /** The cells where the thief might still be, each by its number. */
  const suspects = new Set<number>();
  let leadTime = -1;
  let target: Place | undefined;

  function nearestSuspect(self: Place, limit: number): Place | undefined {
    const near = kit.around(self, limit).filter(({ cell }) => suspects.has(cell));
    for (const spot of near) if (kit.isClear(self, spot)) suspects.delete(spot.cell);
    return near.sort((a, b) => a.walk - b.walk).find(({ cell }) => suspects.has(cell));
  }

  return ({ self, seen, lead }) => {
    const [thief] = seen;
    if (thief) return { goTo: thief, pace: 'run', face: thief, fire: true };

    if (lead && lead.time > leadTime) {
      leadTime = lead.time;
      target = lead;
      for (const { cell } of kit.around(lead, EVERYWHERE)) suspects.add(cell);
    }
    if (target && kit.isClear(self, target)) {
      // A short look is much cheaper, and nearly always enough.
      target = nearestSuspect(self, 10) ?? nearestSuspect(self, EVERYWHERE);
      kit.note(`${suspects.size} cells left`, target);
    }
    return { goTo: target, pace: 'run' };
  };
};
