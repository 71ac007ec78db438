// Climbing into a jar when a guardian is coming, and staying until it has gone by.
import { distance } from '../../../../core/math.ts';
import { placeOf } from '../parts/geometry.ts';
import type { Tactic } from '../parts/style.ts';

/** The longest walk to a jar, and how near a guardian on the move is a danger, in cells. */
const HIDE = { walk: 5, danger: 9 } as const;

export const hide: Tactic =
  (kit) =>
  ({ senses: { time, self, jars, watchers, isHunted }, foes, way }) => {
    const coming = foes.find((foe) => distance(self, foe) < HIDE.danger && time - foe.movedAt < 2);
    if (!coming) return undefined;
    if (self.isHiding) return { face: placeOf(coming) };
    const jar = jars.find((each) => distance(self, each) < HIDE.walk && kit.path(self, each, HIDE.walk));
    return jar && watchers.length === 0 && (isHunted || way().block)
      ? { goTo: jar, face: jar, use: 'hide' }
      : undefined;
  };
