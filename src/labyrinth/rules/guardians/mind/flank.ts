// Sent round, it keeps to its route and holds its fire, until it is there, has a shot from the side, or is hit.
import { distance } from '../../../../core/math.ts';
import type { Call } from '../../agents/guardian-mind.ts';
import { type Behaviour, leadOf } from './behaviour.ts';
import { isAside } from './teamwork.ts';

/** A flanker makes for a place on its route this many cells ahead, and does not run on past a hunter this close. */
const AHEAD = 3;

export const flank: Behaviour = {
  label: { en: 'flanks', fr: 'contourne' },
  applies: (_senses, _kit, { errand }) => errand !== undefined,
  begin({ isClear }, memory) {
    const { front, via } = memory.errand as Call;
    let ordered = -1;
    let health = 0;
    return (senses) => {
      const { self, seen } = senses;
      const lead = leadOf(senses);
      let next = Math.max(0, ordered);
      while (next + 1 < via.length && distance(self, via[next]) < AHEAD && isClear(self, via[next])) next++;
      const hasShot = seen.length > 0 && (isAside(front, lead, self) || distance(self, lead) < AHEAD);
      if (hasShot || (next === ordered && !self.isWalking) || self.health < health) memory.errand = undefined;
      const say = ordered < 0 ? 'flanking' : undefined;
      ordered = next;
      health = self.health;
      return { goTo: via[next], pace: 'run', face: seen.at(0), say };
    };
  },
};
