// Before it turns a corner into the light, it leans round to look.
import { distance } from '../../../../core/math.ts';
import type { Place } from '../../agents/mind.ts';
import { leanToSee, placeOf } from '../parts/geometry.ts';
import type { Tactic } from '../parts/style.ts';
import { SAFE } from '../parts/way.ts';

/** The seconds that a look takes, the cells to go before the next, and how many cells ahead it looks. */
const PEEK = { seconds: 1, apart: 4, ahead: 7 } as const;

export const peek: Tactic = (kit) => {
  let last: { goTo: Place; face: Place; lean: number; at: number } | undefined;
  return ({ senses: { time, self }, way }) => {
    if (last && time - last.at < PEEK.seconds) return { goTo: last.goTo, face: last.face, lean: last.lean };
    const { cells, exposure } = way();
    const face = cells.at(PEEK.ahead);
    if (!face || (last && distance(self, last.goTo) < PEEK.apart) || exposure(self) > SAFE) return undefined;
    if (kit.isClear(self, face) || kit.lightAt(cells[2]) < 0.2) return undefined;
    const lean = leanToSee(kit, self, face);
    if (lean === 0) return undefined;
    last = { goTo: placeOf(self), face, lean, at: time };
    return { face };
  };
};
