// Tactics for staying alive.
import { highest } from '../../../core/lists.ts';
import { clamp, cos, DEGREE, distance, headingTo, sin } from '../../../core/math.ts';
import type { HunterKit, HunterSelf } from '../agents/hunter-mind.ts';
import type { Place } from '../agents/mind.ts';
import { isNearlyWon, stepFrom } from './geometry.ts';
import type { Reflex, Tactic } from './tactic.ts';

export const shareOfHealth = (kit: HunterKit, self: HunterSelf): number =>
  self.health / kit.parameters['hunter.health'];

/** Near enough to winning, it stops for nothing. With guardians on its heels, that is sooner. */
export const dash: Tactic = (kit) => (now) =>
  isNearlyWon(kit, now, now.isHunted ? 4 + 12 * shareOfHealth(kit, now.self) : 3)
    ? { goTo: now.goal, pace: now.isHunted ? 'run' : 'walk' }
    : undefined;

/** It swerves from so many seconds before a shot is due until so many after. */
const SWERVE = { before: 0.4, after: 0 } as const;

/**
 * It has learnt how long a wind-up takes. As the aim is fixed it changes course across the line of fire, to
 * the side that it was not going, and keeps on along that line as it meant to.
 */
export const dodge: Reflex = (kit) => {
  let before: Place | undefined;
  let course = 0;
  let until = 0;
  return ({ time, self, foes }, { goTo }) => {
    const from = before ?? self;
    before = self;
    if (time >= until) {
      const shooter = foes.find(({ firesAt }) => firesAt > time + 0.1 && firesAt < time + SWERVE.before);
      if (!shooter) return undefined;
      const line = headingTo(self, shooter);
      const wanted = goTo && distance(self, goTo) > 1 ? kit.route(goTo, 3).at(-1) : undefined;
      const along = wanted ? cos(headingTo(self, wanted) - line) : 0;
      // Where the shot will go, in cells to the right of the line.
      const lead = 10 * SWERVE.before * distance(from, self) * sin(headingTo(from, self) - line);
      const worth = (heading: number): number => {
        const room = [0.6, 0.9, 1.2, 1.5].findLast((cells) => kit.isClear(self, stepFrom(self, heading, cells + 0.3))) ?? 0;
        const miss = Math.abs(room * sin(heading - line) - clamp(lead, -1.5, 1.5));
        return 3 * Math.min(miss, 0.8) + (room / 1.5) * along * cos(heading - line) - (along === 0 ? Math.abs(cos(heading - line)) / 4 : 0) + 0.2 * kit.random();
      };
      [course] = highest([-135, -90, -45, 45, 90, 135].map((turn) => line + turn * DEGREE), worth);
      until = shooter.firesAt + SWERVE.after;
    }
    const reach = [1.2, 0.8, 0.5].find((cells) => kit.isClear(self, stepFrom(self, course, cells))) ?? 0;
    return { goTo: stepFrom(self, course, reach), pace: 'run' };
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
