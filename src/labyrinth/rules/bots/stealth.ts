// Tactics for getting past guardians unseen.
import { highest } from '../../../core/lists.ts';
import { distance, headingTo, nearestFirst, TURN } from '../../../core/math.ts';
import type { HunterKit, HunterOrders } from '../agents/hunter-mind.ts';
import type { Place } from '../agents/mind.ts';
import { stepFrom } from './geometry.ts';
import type { Situation, Tactic } from './tactic.ts';
import { SAFE } from './way.ts';

/** As fast as it can go unheard. */
export function quietPace({ parameters }: HunterKit, { self, foes }: Situation): 'sneak' | 'walk' {
  return foes.some((foe) => distance(self, foe) < parameters['noise.walk'] + 1) ? 'sneak' : 'walk';
}

/** The nearest guardian that it could see from here. */
export function toWatch(kit: HunterKit, { self, foes }: Situation): Place | undefined {
  const foe = nearestFirst(self, foes.filter((each) => distance(self, each) < 22 && kit.isClear(self, each))).at(0);
  return foe && { x: foe.x, y: foe.y };
}

/** The lean that would show a place which the feet cannot see: -1, 1, or 0 if neither does. */
export function leanToSee(kit: HunterKit, feet: Place, place: Place): number {
  const head = (side: number): Place =>
    stepFrom(feet, headingTo(feet, place) + (side * TURN) / 4, kit.parameters['lean.reach']);
  return [-1, 1].find((side) => kit.isClear(feet, head(side)) && kit.isClear(head(side), place)) ?? 0;
}

/** It follows the least watched way, and waits where that is blocked. */
export const creep: Tactic = (kit) => (now) => {
  const { cells, block, exposure } = now.way();
  const face = toWatch(kit, now);
  if (block) return { face: face ?? block.foe, lean: undefined };
  const isLit = now.self.visibility > 0.3;
  const pace = cells.slice(0,3).some((cell) => exposure(cell) > SAFE) || now.watchers.length > 0 || (isLit && (globalThis as any).SNEAK) ? 'sneak' : quietPace(kit, now);
  return { goTo: cells.length > 3 ? cells[2] : now.goal, face, pace };
};

/** Seconds spent looking round a corner, and cells to go before the next. */
const PEEK = { seconds: 1, apart: 4, ahead: 7 } as const;

/** Before it turns a corner into the light, it leans round to look. */
export const peek: Tactic = (kit) => {
  let last: { from: Place; face: Place; lean: number; at: number } | undefined;
  return (now) => {
    const { time, self } = now;
    if (last && time - last.at < PEEK.seconds) return { goTo: last.from, face: last.face, lean: last.lean };
    const { cells, exposure } = now.way();
    const face = cells.at(PEEK.ahead);
    if (!face || (last && distance(self, last.from) < PEEK.apart) || exposure(self) > SAFE) return undefined;
    if (kit.isClear(self, face) || kit.lightAt(cells[2]) < 0.2) return undefined;
    const lean = leanToSee(kit, self, face);
    if (lean !== 0) last = { from: { x: self.x, y: self.y }, face, lean, at: time };
    return lean === 0 ? undefined : { face };
  };
};

/** The longest walk to cover, in cells. */
const COVER = 9;

/** Caught in view with no way forward, it makes for the nearest place that is not watched. */
export const slipAway: Tactic = (kit) => {
  let cover: Place | undefined;
  let chosenAt = 0;
  return (now) => {
    const { time, self, foes } = now;
    const { block, exposure } = now.way();
    if (!block || exposure(self) < SAFE) return (cover = undefined);
    if (!cover || time - chosenAt > 0.5) {
      const nearest = (place: Place): number => Math.min(...foes.map((foe) => distance(foe, place)));
      const cost = (spot: Place & { walk: number }): number =>
        12 * exposure(spot) +
        spot.walk * (0.03 + (exposure(self) + exposure({ x: (self.x + spot.x) / 2, y: (self.y + spot.y) / 2 })) / 2) +
        0.2 * kit.lightAt(spot) -
        0.03 * nearest(spot);
      [cover] = highest(kit.around(self, COVER), (spot) => -cost(spot));
      chosenAt = time;
    }
    return { goTo: cover, face: toWatch(kit, now), pace: 'sneak' } satisfies HunterOrders;
  };
};
