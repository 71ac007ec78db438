// Leaning round a corner: before it turns one into the light, and to keep an eye on a guardian that it is waiting for.
import { distance, headingTo } from '../../../../core/math.ts';
import type { Place } from '../../agents/mind.ts';
import { headOf, placeOf, stepFrom } from '../parts/geometry.ts';
import type { Tactic } from '../parts/style.ts';

/** The seconds that a look takes, and between two at one guardian. */
const LOOK = { seconds: 1, again: 1.5 } as const;
/** In cells: how far along its way it looks, how far it goes before the next corner, and how near no guardian may be. */
const CORNER = { ahead: 7, apart: 4, clear: 6 } as const;

export const peek: Tactic = (kit) => {
  let last: { goTo: Place; face: Place; lean: number; at: number } | undefined;
  return ({ senses: { time, self }, foes, way }) => {
    const since = last ? time - last.at - LOOK.seconds : Infinity;
    if (last && since < 0) return { goTo: last.goTo, face: last.face, lean: last.lean };
    const { cells, risk, blocker } = way();
    if (risk > 0.1 || self.lean !== 0 || foes.some((foe) => distance(self, foe) < CORNER.clear)) return undefined;
    const isNewCorner = !last || distance(self, last.goTo) > CORNER.apart;
    const ahead = isNewCorner && cells.length > CORNER.ahead && kit.lightAt(cells[2]) > 0.2 ? cells[CORNER.ahead] : undefined;
    const face = blocker && since > LOOK.again ? placeOf(blocker) : ahead;
    if (!face || kit.isClear(self, face)) return undefined;
    for (const step of [0, 0.4]) {
      const goTo = stepFrom(self, headingTo(self, cells.at(0) ?? face), step);
      const shows = (head: Place): boolean => kit.isClear(self, head) && kit.isClear(head, face);
      const lean = [-1, 1].find((side) => shows(headOf(kit, goTo, face, side)));
      if (!lean || kit.isClear(goTo, face)) continue;
      last = { goTo, face, lean, at: time };
      return { face };
    }
    return undefined;
  };
};
