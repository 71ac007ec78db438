// Lesson 4: search for a lost hunter. This guardian runs to where it last saw the thief, then wanders at random.
import type { GuardianMind, Place } from 'dedale';

export const guardian: GuardianMind = (kit) => {
  let leadTime = -1;
  let target: Place | undefined;

  return ({ self, seen, lead }) => {
    const [thief] = seen;
    if (thief) return { goTo: thief, pace: 'run', face: thief, fire: true };

    if (lead && lead.time > leadTime) {
      leadTime = lead.time;
      target = lead;
    }
    if (target && kit.isClear(self, target)) {
      // TODO: remember where the thief might be, and pick a cell that has not been seen yet.
      const cells = kit.around(self, 12);
      target = cells[Math.floor(kit.random() * cells.length)];
    }
    return { goTo: target, pace: 'run' };
  };
};
