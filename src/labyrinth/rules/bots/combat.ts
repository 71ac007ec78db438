// Tactics for a fight.
import type { Weapon } from '../../../../maze-compiler/maze.ts';
import { highest } from '../../../core/lists.ts';
import { DEGREE, distance, headingTo, TURN } from '../../../core/math.ts';
import type { HunterKit, HunterOrders, HunterSelf, HunterSenses, Sighting } from '../agents/hunter-mind.ts';
import type { Place } from '../agents/mind.ts';
import { offHeading, stepFrom } from './geometry.ts';
import type { Foe } from './memory.ts';
import { quietPace } from './stealth.ts';
import { findRefuge, shareOfHealth } from './survival.ts';
import type { Situation, Tactic } from './tactic.ts';

/** Cells within which a shot of each weapon is worth its ammunition. */
const REACH: Readonly<Record<Weapon, number>> = { scattergun: 6.5, lance: 14, crossbow: 11 };

export const isArmed = ({ ammunition }: HunterSelf): boolean =>
  ammunition.crossbow + ammunition.scattergun + ammunition.lance > 0;

/** The best that it has for this guardian, or failing that the one with the longest reach. */
function weaponFor(self: HunterSelf, look: Sighting): Weapon {
  // The weapon in hand has a little more reach, so that it does not dither between two.
  const reaches = (weapon: Weapon): boolean => distance(self, look) < REACH[weapon] + (weapon === self.weapon ? 1.5 : 0);
  const order: Weapon[] = look.kind === 'warden' ? ['lance', 'scattergun', 'crossbow'] : ['scattergun', 'lance', 'crossbow'];
  const loaded = order.filter((weapon) => self.ammunition[weapon] > 0);
  return loaded.find(reaches) ?? loaded.at(-1) ?? 'crossbow';
}

export function shootAt(self: HunterSelf, look: Sighting): HunterOrders {
  const weapon = weaponFor(self, look);
  const canHurt = distance(self, look) < REACH[weapon] + 1.5 && (weapon === 'lance' || !look.shielded);
  return { face: look, weapon, fire: canHurt && weapon === self.weapon };
}

/** The guardian to deal with: the near and the red-eyed first, and for choice the one under the crosshair. */
export function pickFoe(kit: HunterKit, { time, self, foes }: Situation, latest?: Foe): Foe | undefined {
  const present = foes.filter((foe) => foe.seenAt === time || (time - foe.sensedAt < 1 && kit.isClear(self, foe)));
  const urgency = (foe: Foe): number =>
    ((foe.isHostile ? 3 : 1) * (foe === latest ? 2.5 : 1) * (foe.look?.shielded ? 0.5 : 1)) / (2 + distance(self, foe) + 2 * offHeading(self, self.heading, foe));
  return highest(present, urgency).at(0);
}

/** Seconds of fighting without a kill after which it runs for it, and for how long. */
const STALEMATE = { seconds: 20, dash: 6 } as const;

/** It shoots back, closes to its weapon's reach, and backs away from what bites. `starts` says whom it attacks unprovoked. */
export const fight = (starts: (look: Sighting, self: HunterSelf) => boolean): Tactic => function fight(kit) {
  let [fought, kills, dashUntil] = [0, 0, 0];
  let foe: Foe | undefined;
  return (now) => {
    const { time, self, goal } = now;
    if (self.kills > kills) [fought, kills] = [0, self.kills];
    if (fought > STALEMATE.seconds) [fought, dashUntil] = [0, time + STALEMATE.dash];
    if (time < dashUntil) return { goTo: goal, pace: 'run' };
    foe = pickFoe(kit, now, foe);
    if (!foe || !isArmed(self)) return undefined;
    const look = foe.seenAt === time ? foe.look : undefined;
    if (look && !foe.isHostile && !starts(look, self)) return undefined;
    fought += 0.1;
    if (!look) return { face: { x: foe.x, y: foe.y } };
    const orders = shootAt(self, look);
    const gap = distance(self, look);
    const back = stepFrom(self, headingTo(self, look) + TURN / 2, 1.2);
    if (gap < (look.kind === 'hound' ? 5 : 2)) return { ...orders, goTo: kit.isClear(self, back) ? back : undefined };
    const wanted = self.ammunition.scattergun > 0 && orders.weapon !== 'lance' ? 4.5 : 7;
    return gap > wanted ? { ...orders, goTo: look, pace: foe.isHostile ? 'run' : 'walk' } : orders;
  };
};

/** It waits in cover for at most so many seconds, and then stays out of it for as long. */
const COVER = { walk: 6, seconds: 5 } as const;

/** Shot at from beyond its own reach, or badly hurt, it steps out of sight and lets them come. */
export const takeCover: Tactic = (kit) => {
  let cover: { at: Place; face: Place; since: number } | undefined;
  return (now) => {
    const { time, self, foes } = now;
    const hostile = foes.filter((foe) => foe.isHostile && time - foe.sensedAt < COVER.seconds);
    const inSight = hostile.filter((foe) => kit.isClear(self, foe));
    if (inSight.some((foe) => distance(self, foe) < REACH.scattergun)) return undefined;
    if (cover && inSight.some((foe) => kit.isClear(foe, cover!.at))) cover.since = Math.min(cover.since, time - COVER.seconds);
    if (cover && time - cover.since < COVER.seconds && hostile.length > 0) {
      const look = now.seen.at(0);
      if (look && distance(self, cover.at) < 0.5) return undefined;
      const heard = highest(foes, (foe) => -distance(self, foe)).at(0);
      const face = heard && distance(self, heard) < 5 ? { x: heard.x, y: heard.y } : cover.face;
      return { goTo: cover.at, pace: 'run', face, weapon: self.ammunition.scattergun > 0 ? 'scattergun' : undefined };
    }
    if (inSight.length === 0 || (cover && time - cover.since < COVER.seconds + 1)) return undefined;
    const at = findRefuge(kit, self, hostile, COVER.walk, 1.5);
    if (!at || hostile.some((foe) => kit.isClear(foe, at))) return undefined;
    cover = { at, face: { x: inSight[0].x, y: inSight[0].y }, since: time };
    return { goTo: at, pace: 'run', face: cover.face };
  };
};

/** The height of a heel, and the longest shot at one, in cells. */
const HEEL = { z: 0.15, cells: 6 } as const;
/** It goes after a calm guardian within this many cells. */
const AMBUSH = 14;

/** It kills a calm guardian with one bolt, from close by. One that is coming this way is waited for. */
export const ambush: Tactic = (kit) => (now) => {
  const { self } = now;
  const look = now.seen.at(0);
  if (!look || look.alertness === 'fighting' || self.ammunition.crossbow === 0) return undefined;
  const gap = distance(self, look);
  const isBehind = offHeading(look, look.heading, self) > 120 * DEGREE;
  if (gap > AMBUSH || (look.shielded && !isBehind)) return undefined;
  const isClose = gap < kit.parameters['crossbow.closeRange'] + 0.2;
  const weapon = 'crossbow';
  if (isClose && look.alertness === 'calm') return { face: look, weapon, fire: self.weapon === weapon };
  if (isBehind && gap < HEEL.cells && look.alertness !== 'calm')
    return { face: { ...look, z: HEEL.z }, weapon, fire: self.weapon === weapon };
  if (look.alertness !== 'calm') return undefined;
  if (isBehind || look.state === 'asleep') return { goTo: look, face: look, weapon, pace: gap < 4 ? quietPace(kit, now) : 'walk' };
  return undefined;
};

/** The longest walk to an item, in cells, and the shots beyond which it wants no more. */
const DETOUR = 10;
const PLENTY = 30;

function isUseful(kit: HunterKit, self: HunterSelf, pickup: HunterSenses['pickups'][number]): boolean {
  if (pickup.kind === 'weapon') return self.ammunition[pickup.weapon] < PLENTY;
  if (pickup.kind === 'bolts') return self.ammunition.crossbow < PLENTY;
  if (pickup.kind === 'smoke') return self.smokePots < 3;
  return pickup.kind === 'medkit' && shareOfHealth(kit, self) < 0.65;
}

/** It keeps to the item that it is going for, and looks for a new one twice a second. */
export const collect: Tactic = (kit) => {
  let item: Place | undefined;
  return ({ time, self, pickups, isHunted, watchers }) => {
    if (pickups.length === 0) return undefined;
    const useful = pickups.filter((pickup) => isUseful(kit, self, pickup));
    item = useful.find(({ x, y }) => x === item?.x && y === item.y);
    if (Number.isInteger(2 * time)) item ??= useful.find((pickup) => kit.path(pickup, self, watchers.length > 0 && pickup.kind === 'bolts' ? 3 : DETOUR));
    return item && { goTo: item, pace: isHunted ? 'run' : 'walk' };
  };
};

/** The shortest way, at a run once there is nothing left to keep quiet for. */
export const advance: Tactic = () => ({ self, goal, isHunted }) => ({
  goTo: goal,
  pace: self.hasTreasure || (isHunted && !isArmed(self)) ? 'run' : 'walk',
});
