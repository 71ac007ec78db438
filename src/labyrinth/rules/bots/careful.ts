// The careful bot plays as a steady person would. It walks, shoots the guardians that it meets, picks
// up what lies near its way, and rests when hurt. It also plays the demo.
import { KINDS } from '../../../../maze-compiler/kinds.ts';
import type { Weapon } from '../../../../maze-compiler/maze.ts';
import { cos, distance, headingTo, sin, TURN } from '../../../core/math.ts';
import type { HunterKit, HunterMind, HunterOrders, HunterSelf, HunterSenses } from '../agents/hunter-mind.ts';
import type { Place } from '../agents/mind.ts';
import { createLookout, isHostile, isSeen, type Threat } from './lookout.ts';

/** Cells within which it shoots a guardian that is not fighting, and goes out of its way for an item. */
const AMBUSH_RANGE = 13;
const DETOUR = 10;
/** With this many shots for a weapon, it goes out of its way for no more. */
const PLENTY = 100;
/** It rests when its health falls under the first share, until it is over the second. */
const REST = { from: 0.65, until: 0.9, longestSeconds: 25 } as const;
/** Seconds of fighting without a kill after which it runs for it, and for how long. */
const STALEMATE = 15;
const DASH = 6;
/** This many cells from winning, it stops for nothing. */
const LAST_STRETCH = 5;

export const careful: HunterMind = (kit) => {
  const lookOut = createLookout(kit);
  let before: HunterSenses | undefined;
  let detour: Place | undefined;
  /** While it rests: the heading at which it stopped. */
  let restFacing: number | undefined;
  /** Seconds spent fighting since the latest kill. */
  let fought = 0;
  let hurtAt = 0;
  let dashUntil = 0;
  /** The side that it dodges to, as 1 or -1, and the time at which it will change. */
  let side = 1;
  let swapAt = 0;

  /** Shoots, and meanwhile backs away from a near enemy or steps from side to side before a far one. */
  function fight({ time, self, seen }: HunterSenses, threat: Threat): HunterOrders {
    if (time >= swapAt) [side, swapAt] = [-side, time + 0.6 + 0.6 * kit.random()];
    const isClose = distance(self, threat) < 3;
    const dodge = stepFrom(self, headingTo(self, threat) + (isClose ? TURN / 2 : (side * TURN) / 4));
    return {
      face: threat,
      fire: isSeen(threat) && seen.includes(threat) && (self.weapon === 'lance' || !threat.shielded),
      weapon: chooseWeapon(self, threat),
      goTo: isHostile(threat) && kit.isClear(self, dodge) ? dodge : undefined,
      pace: isClose ? 'walk' : 'sneak',
    };
  }

  return (senses) => {
    const { time, self, goal } = senses;
    const previous = before ?? senses;
    before = senses;
    if (self.health < previous.self.health) hurtAt = time;
    if (self.kills > previous.self.kills) fought = 0;
    if (fought > STALEMATE) [fought, dashUntil] = [0, time + DASH];
    // It keeps to the item that it is going for, and looks for a new one once a second.
    const useful = senses.pickups.filter((pickup) => isUseful(kit, self, pickup));
    detour = useful.find(({ x, y }) => x === detour?.x && y === detour.y);
    if (Number.isInteger(time)) detour ??= useful.find((pickup) => kit.path(pickup, self, DETOUR));
    const threat = lookOut(senses);

    if (time < dashUntil || isNearlyWon(kit, senses)) return { goTo: detour ?? goal, pace: 'run' };
    if (threat && isWorthFighting(self, threat)) {
      fought += time - previous.time;
      return fight(senses, threat);
    }
    const isHurt =
      self.health < kit.parameters['hunter.health'] * (restFacing === undefined ? REST.from : REST.until);
    if (isHurt && !detour && !self.hasTreasure && time - hurtAt < REST.longestSeconds) {
      // It stands, and glances to each side.
      restFacing ??= self.heading;
      return { face: stepFrom(self, restFacing + sin(0.9 * (time - hurtAt))) };
    }
    restFacing = undefined;
    return { goTo: detour ?? goal, pace: self.hasTreasure ? 'run' : 'walk' };
  };
};

function stepFrom({ x, y }: Place, heading: number): Place {
  return { x: x + 0.8 * cos(heading), y: y + 0.8 * sin(heading) };
}

function isNearlyWon(kit: HunterKit, { self, goal }: HunterSenses): boolean {
  const isLast = goal.kind === (kit.maze.goal === 'take' ? 'treasure' : 'exit');
  return isLast && distance(self, goal) < LAST_STRETCH && kit.path(self, goal, LAST_STRETCH) !== undefined;
}

function isWorthFighting(self: HunterSelf, threat: Threat): boolean {
  if (!isSeen(threat) || isHostile(threat)) return true;
  return (!threat.shielded || self.ammunition.lance > 0) && distance(self, threat) < AMBUSH_RANGE;
}

function chooseWeapon(self: HunterSelf, foe: Threat): Weapon {
  const { lance, scattergun } = self.ammunition;
  if (isSeen(foe) && 'shield' in KINDS[foe.kind].tuning && lance > 0) return 'lance';
  if (isSeen(foe) ? foe.alertness === 'calm' : !isHostile(foe)) return 'crossbow';
  // The weapon in hand has a little more range, so that it does not dither between two.
  if (scattergun > 0 && distance(self, foe) < (self.weapon === 'scattergun' ? 8 : 6)) return 'scattergun';
  return lance > 0 ? 'lance' : 'crossbow';
}

function isUseful(kit: HunterKit, self: HunterSelf, pickup: HunterSenses['pickups'][number]): boolean {
  if (pickup.kind === 'weapon') return self.ammunition[pickup.weapon] < PLENTY;
  return pickup.kind === 'medkit' && self.health < kit.parameters['hunter.health'] * REST.from;
}
