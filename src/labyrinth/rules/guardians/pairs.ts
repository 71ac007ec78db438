// Once the garrison is wary, searchers who meet on the same lead make pairs. The elder of each leads.
import { distance } from '../../../core/math.ts';
import { isUnbarred } from '../space/sight.ts';
import type { World } from '../world.ts';
import type { Guardian } from './guardian.ts';

/** Cells within which two guardians meet, and two leads are the same. */
const NEAR = 6;

const isSearcher = ({ health, alertness, traits }: Guardian): boolean =>
  health > 0 && alertness === 'searching' && traits.hasHands;
const areAtOne = (a: Guardian, b: Guardian): boolean =>
  isSearcher(a) && isSearcher(b) && distance(a.lead, b.lead) < NEAR;

export function pairUp({ crowd, garrison, terrain }: World, guardian: Guardian): void {
  const { partner } = guardian;
  if (partner && areAtOne(guardian, partner)) return;
  if (partner) guardian.partner = partner.partner = undefined;
  if (!isSearcher(guardian) || garrison.wariness.state === 'at-ease') return;
  guardian.partner = crowd
    .near(guardian.x, guardian.y, NEAR, [])
    .find(
      (other) =>
        other !== guardian &&
        !other.partner &&
        areAtOne(guardian, other) &&
        isUnbarred(terrain, guardian, other),
    );
  if (guardian.partner) guardian.partner.partner = guardian;
}

export function leaderOf({ id, partner }: Guardian): Guardian | undefined {
  return partner && partner.id < id ? partner : undefined;
}
