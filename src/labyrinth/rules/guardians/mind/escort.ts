// Searchers go in pairs. One leads with a lamp, and the other keeps close and watches its back.
import { distance, headingTo } from '../../../../core/math.ts';
import type { GuardianSenses } from '../../agents/guardian-mind.ts';
import type { Behaviour } from './behaviour.ts';
import { isSearchOver, searchPace } from './search.ts';

/** It stops within the first of these cells of its leader, and hurries from beyond the second. */
const GAP = { close: 1.6, far: 3.5 } as const;

export const escort: Behaviour = {
  label: { en: 'escorts', fr: 'escorte' },
  applies: ({ self, lead }, _kit, { searched }) =>
    self.leader !== undefined && self.alertness === 'searching' && searched?.leadTime === lead?.time,
  begin: (kit, memory) => (senses) => {
    if (isSearchOver(senses, kit, memory)) return { relax: 'calm', say: 'gave-up' };
    const { self } = senses;
    const leader = self.leader ?? self;
    const gap = distance(self, leader);
    if (gap < GAP.close + (self.isWalking ? 0 : 1)) return { heading: headingTo(leader, self) };
    return { goTo: leader, within: GAP.close, pace: gap > GAP.far ? 'run' : searchPace(kit) };
  },
};

/** A searcher takes a lamp once the garrison is wary, unless it follows one. It keeps it through a fight. */
export function wantsLamp({ self, vigilance }: GuardianSenses): boolean {
  if (self.alertness === 'fighting') return self.hasLamp;
  return self.alertness === 'searching' && vigilance !== 'at-ease' && !self.leader;
}
