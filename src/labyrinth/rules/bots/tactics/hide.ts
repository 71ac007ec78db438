// Climbing into a jar when a guardian is coming, and staying until it has gone by.
import { distance } from '../../../../core/math.ts';
import { placeOf } from '../parts/geometry.ts';
import type { Tactic } from '../parts/style.ts';

/** The longest walk to a jar, and how near a guardian on the move is a danger, in cells. */
const HIDE = { walk: 8, danger: 12 } as const;
/** It comes out after so many seconds with no guardian standing or moving within so many cells, or after too long. */
const CLEAR = { seconds: 1.5, cells: 4, moving: 9, longest: 40 } as const;

export const hide: Tactic = (kit) => {
  let [hiddenAt, dangerAt] = [0, 0];
  return ({ senses: { time, self, jars, watchers, isHunted }, foes, way }) => {
    const range = self.isHiding ? CLEAR.moving : HIDE.danger;
    const coming = foes.find((foe) => distance(self, foe) < range && time - foe.movedAt < 2);
    if (self.isHiding) {
      const danger = foes.find((foe) => distance(self, foe) < CLEAR.cells) ?? coming;
      if (danger) dangerAt = time;
      const stays = time - dangerAt < CLEAR.seconds && time - hiddenAt < CLEAR.longest;
      return stays ? { face: danger && placeOf(danger) } : undefined;
    }
    hiddenAt = dangerAt = time;
    if (!coming || watchers.length > 0 || distance(self, coming) < CLEAR.cells) return undefined;
    const jar = jars.find((each) => distance(self, each) < HIDE.walk && kit.path(self, each, HIDE.walk));
    return jar && (isHunted || way().blocker) ? { goTo: jar, face: jar, use: 'hide' } : undefined;
  };
};
