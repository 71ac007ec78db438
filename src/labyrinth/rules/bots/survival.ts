// Tactics for staying alive.
import { highest } from '../../../core/lists.ts';
import { distance, headingTo, sin, TURN } from '../../../core/math.ts';
import type { HunterKit, HunterSelf } from '../agents/hunter-mind.ts';
import type { Place } from '../agents/mind.ts';
import { isNearlyWon, stepFrom } from './geometry.ts';
import type { Tactic } from './tactic.ts';

export const shareOfHealth = (kit: HunterKit, self: HunterSelf): number =>
  self.health / kit.parameters['hunter.health'];

/** Near enough to winning, it stops for nothing. With guardians on its heels, that is sooner. */
export const dash: Tactic = (kit) => (now) =>
  isNearlyWon(kit, now, now.isHunted ? 4 + 12 * shareOfHealth(kit, now.self) : 3)
    ? { goTo: now.goal, pace: now.isHunted ? 'run' : 'walk' }
    : undefined;

/** It steps aside from so many seconds before a shot is due until so many after, and this many cells. */
const SIDESTEP = { before: 0.45, after: 0.1, cells: 1.4 } as const;

/** A reflex: it has learnt how long a wind-up takes, and steps out of the line as the aim is fixed. */
export const dodge: Tactic = (kit) => {
  let goTo: Place | undefined;
  let until = 0;
  return ({ time, self, foes }) => {
    if (time < until) return { goTo, pace: 'run' };
    const shooter = foes.find(
      (foe) => foe.firesAt > time && foe.firesAt - time < SIDESTEP.before && foe.look?.kind !== 'hound',
    );
    if (!shooter) return undefined;
    const room = (heading: number): number =>
      [0.7, 1, 1.4, 1.7].filter((cells) => kit.isClear(self, stepFrom(self, heading, cells))).length;
    const line = headingTo(self, shooter);
    const [side] = highest([line + TURN / 4, line - TURN / 4], (heading) => room(heading) + kit.random());
    goTo = stepFrom(self, side, Math.min(SIDESTEP.cells, 0.3 + 0.3 * room(side)));
    until = shooter.firesAt + SIDESTEP.after;
    return { goTo, pace: 'run' };
  };
};

/** A reflex: it gets out from under a fire pot. */
export const shunFire: Tactic = (kit) => ({ self, fires, foes }) => {
  const clearance = (place: Place): number => Math.min(...fires.map((fire) => distance(fire, place) - fire.radius));
  if (fires.length === 0 || clearance(self) > 0.6) return undefined;
  const spots = kit.around(self, 6).filter((spot) => clearance(spot) > 0.8);
  const [goTo] = highest(spots, (spot) => -spot.walk - foes.filter((foe) => kit.isClear(foe, spot)).length);
  return goTo && { goTo, pace: 'run' };
};

/** The place within a walk of `limit` that is best hidden from the guardians who are after it, and far from them. */
export function findRefuge(kit: HunterKit, self: Place, foes: readonly Place[], limit: number, haste: number): Place | undefined {
  const worth = (spot: Place & { walk: number }): number => {
    const lead = Math.min(limit, ...foes.map((foe) => distance(foe, spot)));
    return lead - haste * spot.walk - 6 * foes.filter((foe) => kit.isClear(foe, spot)).length - kit.lightAt(spot);
  };
  return highest(kit.around(self, limit), worth).at(0);
}

/** Once it is hunted, it runs on by the least watched way, or else away. */
export const flee: Tactic = (kit) => {
  let refuge: Place | undefined;
  let chosenAt = -Infinity;
  return (now) => {
    const { time, self, foes, watchers } = now;
    if (!now.isHunted) return undefined;
    const { cells } = now.way();
    const pace = watchers.length > 0 ? 'run' : 'walk';
    const isBarred = cells.slice(2, 16).some((cell) => foes.some((foe) => distance(foe, cell) < 2 && distance(foe, self) > 4));
    if (!isBarred || shareOfHealth(kit, self) > 0.7) return { goTo: cells.length > 3 ? cells[3] : now.goal, pace };
    if (time - chosenAt > 1) [refuge, chosenAt] = [findRefuge(kit, self, foes, 18, 0.2), time];
    return { goTo: refuge, pace };
  };
};

/** It rests when its health falls under the first share, until it is over the second. */
const REST = { from: 0.65, until: 0.9, longestSeconds: 30 } as const;

/** Hurt and left alone, it stands in the nearest shadow and glances to each side. */
export const rest: Tactic = (kit) => {
  let resting: { since: number; at: Place; heading: number } | undefined;
  let healthAtLast = Infinity;
  return ({ time, self, isHunted, watchers }) => {
    if (isHunted || watchers.length > 0) return (resting = undefined);
    const isHurt = shareOfHealth(kit, self) < (resting ? REST.until : REST.from);
    // In a maze where wounds do not heal, one rest shows it.
    if (resting && time - resting.since > REST.longestSeconds) healthAtLast = self.health;
    if (!isHurt || self.hasTreasure || (healthAtLast < Infinity && self.health >= healthAtLast)) return (resting = undefined);
    const [at] = resting ? [resting.at] : highest(kit.around(self, 6), (spot) => -kit.lightAt(spot) - spot.walk / 20);
    resting ??= { since: time, at, heading: self.heading };
    if (!at || distance(self, at) > 0.5) return { goTo: at };
    return { face: stepFrom(self, resting.heading + sin(0.9 * (time - resting.since)), 1) };
  };
};
