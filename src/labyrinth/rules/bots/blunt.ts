// The blunt bot walks the shortest way, and shoots what shows without breaking its stride.
import { mindOf, type Tactic } from './parts/style.ts';
import { createTargeting, engage, isArmed } from './parts/weapons.ts';

const barge: Tactic = (kit) => {
  const findTarget = createTargeting(kit);
  return (now) => {
    const { self, goal } = now.senses;
    const foe = findTarget(now);
    return { goTo: goal, ...(foe && isArmed(self) && engage(self, foe)) };
  };
};

export const blunt = mindOf({ tactics: [barge], reflexes: [] });
