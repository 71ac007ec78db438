// Leaning round a corner: before it turns one into the light, and to keep an eye on a guardian that it is waiting for.
import { distance, headingTo } from '../../../../core/math.ts';
import type { HunterKit } from '../../agents/hunter-mind.ts';
import type { Place } from '../../agents/mind.ts';
import { headOf, placeOf, stepFrom } from '../parts/geometry.ts';
import type { Tactic } from '../parts/style.ts';

/** The seconds that a look takes, and between two at one guardian. */
const LOOK = { seconds: 1, again: 1.5 } as const;
/** In cells: how far along its way it looks, how far it goes before the next corner, and how near no guardian may be. */
const CORNER = { ahead: 7, apart: 4, clear: 6 } as const;

interface Look {
  readonly goTo: Place;
  readonly face: Place;
  readonly lean: number;
}

export const peek: Tactic = (kit) => {
  let look: Look | undefined;
  let endsAt = -Infinity;
  return ({ senses: { time, self }, foes, way }) => {
    if (time < endsAt) return look;
    const { cells, risk, blocker } = way();
    if (risk > 0.1 || self.lean !== 0 || foes.some((foe) => distance(self, foe) < CORNER.clear))
      return undefined;
    const isNewCorner = !look || distance(self, look.goTo) > CORNER.apart;
    const ahead = isNewCorner && kit.lightAt(cells.at(2) ?? self) > 0.2 ? cells.at(CORNER.ahead) : undefined;
    // One that is on its way to look would see the head.
    if (
      blocker &&
      (blocker.look?.alertness ?? 'calm') !== 'calm' &&
      distance(self, blocker) < 2 * CORNER.clear
    )
      return undefined;
    const face = blocker && time > endsAt + LOOK.again ? placeOf(blocker) : ahead;
    const found = face && findLooks(kit, self, cells.at(0) ?? face, face).at(0);
    if (found) [look, endsAt] = [found, time + LOOK.seconds];
    return found && { face: found.face };
  };
};

/** The ways to see a place by leaning alone, from here or from a short step toward `next`. */
function findLooks(kit: HunterKit, self: Place, next: Place, face: Place): Look[] {
  if (kit.isClear(self, face)) return [];
  return [0, 0.4]
    .map((step) => stepFrom(self, headingTo(self, next), step))
    .flatMap((goTo) => [-1, 1].map((lean) => ({ goTo, face, lean })))
    .filter(({ goTo, lean }) => {
      const head = headOf(kit, goTo, face, lean);
      return kit.isClear(self, head) && kit.isClear(head, face) && !kit.isClear(goTo, face);
    });
}
