// Whom to shoot, and with what.
import type { Weapon } from '../../../../../maze-compiler/maze.ts';
import { highest } from '../../../../core/lists.ts';
import { distance } from '../../../../core/math.ts';
import type { HunterKit, HunterOrders, HunterSelf, Sighting } from '../../agents/hunter-mind.ts';
import { offHeading, placeOf } from './geometry.ts';
import type { Foe } from './memory.ts';
import type { Situation } from './style.ts';

/** Cells within which a shot of each weapon is worth its ammunition. */
export const REACH: Readonly<Record<Weapon, number>> = { scattergun: 6.5, lance: 14, crossbow: 11 };
/** The weapon in hand has this much more, so that it does not dither between two. */
const SLACK = 1.5;
/** What multiplies the urgency of a guardian that is fighting, that it has begun on, and that is shielded. */
const URGENCY = { hostile: 3, begun: 2.5, shielded: 0.5 } as const;

export const isArmed = ({ ammunition }: HunterSelf): boolean =>
  ammunition.crossbow + ammunition.scattergun + ammunition.lance > 0;

const reaches = (self: HunterSelf, weapon: Weapon, look: Sighting): boolean =>
  distance(self, look) < REACH[weapon] + (weapon === self.weapon ? SLACK : 0);

function weaponFor(self: HunterSelf, look: Sighting): Weapon {
  const best: Weapon[] = look.kind === 'warden' ? ['lance', 'scattergun'] : ['scattergun', 'lance'];
  const loaded = [...best, 'crossbow' as const].filter((weapon) => self.ammunition[weapon] > 0);
  return loaded.find((weapon) => reaches(self, weapon, look)) ?? loaded.at(0) ?? 'crossbow';
}

/** Turns toward a guardian, and fires if it is on the screen and can be hurt. */
export function engage(self: HunterSelf, foe: Foe): HunterOrders {
  const look = foe.isInView && foe.look;
  if (!look) return { face: placeOf(foe) };
  const weapon = weaponFor(self, look);
  const canHurt = reaches(self, weapon, look) && (weapon === 'lance' || !look.shielded);
  return { face: look, weapon, fire: canHurt && weapon === self.weapon };
}

/** Picks the guardian to deal with, of those seen or just heard with no wall between. It finishes what it begins. */
export function createTargeting(kit: HunterKit): (now: Situation) => Foe | undefined {
  let target: Foe | undefined;
  return ({ senses: { time, self }, foes }) => {
    const present = foes.filter((foe) => foe.isInView || (time - foe.sensedAt < 1 && kit.isClear(self, foe)));
    const urgency = (foe: Foe): number =>
      ((foe.isHostile ? URGENCY.hostile : 1) *
        (foe === target ? URGENCY.begun : 1) *
        (foe.look?.shielded ? URGENCY.shielded : 1)) /
      (2 + distance(self, foe) + 2 * offHeading(self, self.heading, foe));
    return (target = present.length > 1 ? highest(present, urgency)[0] : present[0]);
  };
}
