// The tactics that use a thief's tools: pins, pebbles, darkness, jars and smoke.
import { highest } from '../../../core/lists.ts';
import { DEGREE, distance, headingTo } from '../../../core/math.ts';
import type { HunterOrders, Sighting } from '../agents/hunter-mind.ts';
import type { Place } from '../agents/mind.ts';
import { offHeading } from './geometry.ts';
import { leanToSee, quietPace } from './stealth.ts';
import type { Situation, Tactic } from './tactic.ts';
import { SAFE } from './way.ts';

/** It goes after a back that is turned this squarely, within so many cells of itself and of its way. */
const STALK = { angle: 110 * DEGREE, cells: 12, aside: 3 } as const;

const hasBackTurned = (look: Sighting, self: Place): boolean =>
  look.state === 'asleep' || (look.alertness !== 'fighting' && offHeading(look, look.heading, self) > STALK.angle);

/** It steals up behind a guardian that is in its way, and pulls the pin. */
export const pullPin: Tactic = (kit) => (now) => {
  const { self, seen, foes, usable } = now;
  if (self.task === 'pin' || usable?.deed === 'pin')
    return { goTo: usable && distance(self, usable) > 1.4 ? usable : undefined, face: usable, pace: 'sneak', use: 'pin' };
  const [look] = seen;
  if (!look || look.state === 'asleep' || distance(self, look) > STALK.cells || !hasBackTurned(look, self)) return undefined;
  const { cells, exposure } = now.way();
  const midway = { x: (self.x + look.x) / 2, y: (self.y + look.y) / 2 };
  const isCovered = foes.some(
    (other) => other.look?.id !== look.id && exposure(midway, other) + exposure(look, other) > 3 * SAFE,
  );
  if (isCovered || !cells.some((cell) => distance(cell, look) < STALK.aside && kit.isClear(cell, look))) return undefined;
  return { goTo: look, face: look, pace: quietPace(kit, now), use: 'pin' };
};

/** The longest throw under a low ceiling, in cells, and the seconds to wait for what comes of one. */
const THROW = { cells: 13, seconds: 0.9, again: 8 } as const;

/** It drops a pebble beyond the guardian that blocks its way, to turn that one's back. */
export const distract: Tactic = (kit) => {
  let throwing: HunterOrders | undefined;
  let thrownAt = -Infinity;
  return (now) => {
    const { time, self } = now;
    if (time - thrownAt < THROW.seconds) return throwing;
    const { block, exposure } = now.way();
    if (!block || time - thrownAt < THROW.again || exposure(self) > 4 * SAFE) return undefined;
    const { foe } = block;
    const away = headingTo(self, foe);
    const spots = kit
      .around(foe, kit.parameters['noise.pebble'] - 2)
      .filter((spot) => distance(self, spot) < THROW.cells && spot.walk > 1.5 && offHeading(foe, away, spot) < 80 * DEGREE)
      .filter((spot) => kit.isClear(self, spot) || leanToSee(kit, self, spot) !== 0);
    const [throwAt] = highest(spots, (spot) => spot.walk + Math.min(4, ...block.cells.map((cell) => distance(cell, spot))));
    if (!throwAt) return undefined;
    thrownAt = time;
    return (throwing = { throwAt, lean: kit.isClear(self, throwAt) ? 0 : leanToSee(kit, self, throwAt) });
  };
};

/** The longest shot at a flame, in cells, and the seconds that it takes to steady the aim. */
const SNIPE = { cells: 13, seconds: 1.3 } as const;

/** It puts out a torch that lights the stretch which it cannot cross: by hand if it can, or else with a bolt. */
export const darken: Tactic = (kit) => {
  let aimingSince = 0;
  let aimedAt = -Infinity;
  return (now) => {
    const { time, self, torches } = now;
    const { block, exposure } = now.way();
    if (!block || exposure(self) > SAFE) return undefined;
    const lit = block.cells.slice(0, 8);
    const culprits = torches.filter((torch) =>
      lit.some((cell) => distance(cell, torch) < 0.6 * torch.radius && kit.isClear(torch, cell)),
    );
    const [near] = culprits;
    if (near && distance(self, near) < 1.3) return { face: near, use: 'snuff' };
    const face = culprits.find((torch) => distance(self, torch) < SNIPE.cells && kit.isClear(self, torch));
    if (!face || self.ammunition.crossbow === 0) return undefined;
    if (time - aimedAt > 0.15 || self.readyIn > 0) aimingSince = time;
    aimedAt = time;
    return { face, weapon: 'crossbow', fire: time - aimingSince > SNIPE.seconds };
  };
};

/** It climbs into a jar when a guardian is coming this near, and stays until none is. */
const HIDE = { walk: 5, danger: 9 } as const;

export const hide: Tactic = (kit) => (now) => {
  const { time, self, foes, jars, watchers } = now;
  const coming = foes.find((foe) => distance(self, foe) < HIDE.danger && time - foe.movedAt < 2);
  if (self.isHiding) return coming && !(coming.look && hasBackTurned(coming.look, self)) ? { face: coming } : undefined;
  const jar = jars.find((each) => distance(self, each) < HIDE.walk && kit.path(self, each, HIDE.walk));
  if (!jar || !coming || watchers.length > 0 || !(now.isHunted || now.way().block)) return undefined;
  return { goTo: jar, face: jar, use: 'hide' };
};

const isAboutToBeSeen = ({ watchers, isHunted }: Situation): boolean =>
  !isHunted && watchers.some(({ suspicion }) => suspicion > 0.45);

export const screen: Tactic = (kit) => ({ self, watchers, clouds }) => clouds.length === 0 && watchers.length > 0 && self.health < kit.parameters['hunter.health'] * 0.4 ? { smoke: true } : undefined;
/** A reflex: it bursts a smoke pot just before it would be spotted, or when a fight goes badly. */
export const vanish: Tactic = (kit) => (now) => {
  const { self, watchers, clouds } = now;
  const isLosing = watchers.length > 0 && self.health < kit.parameters['hunter.health'] / 2;
  return self.smokePots > 0 && clouds.length === 0 && (isLosing || isAboutToBeSeen(now)) ? { smoke: true } : undefined;
};
