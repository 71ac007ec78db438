// Climbing into a jar when a guardian is coming, and staying until it has gone by.
import { distance } from '../../../../core/math.ts';
import type { Place } from '../../agents/mind.ts';
import { placeOf } from '../parts/geometry.ts';
import { quietPace } from '../parts/judgement.ts';
import type { Tactic } from '../parts/style.ts';

/** The longest walk to a jar, and how near a guardian on the move is a danger, in cells. */
const HIDE = { walk: 8, danger: 12 } as const;
/** It comes out after so many seconds with no guardian standing or moving within so many cells, or after too long. */
const CLEAR = { seconds: 1.5, cells: 4, moving: 9, longest: 40 } as const;
/** The most that it risks on its way to a jar. */
const DARING = 0.3;

export const hide: Tactic = (kit) => {
  let [hiddenAt, dangerAt] = [0, 0];
  return (now) => {
    const { senses, foes, way } = now;
    const { time, self, jars, watchers, isHunted } = senses;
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
    if (jars.length === 0 || (!isHunted && !way().blocker)) return undefined;
    const isInTime = (cells: readonly Place[] | undefined): boolean =>
      cells !== undefined && (isHunted || way().riskOf(cells.slice(0, -1), cells.length + 1) < DARING);
    const jar = jars.find(
      (each) => distance(self, each) < HIDE.walk && isInTime(kit.path(self, each, HIDE.walk)),
    );
    const pace = isHunted ? 'walk' : quietPace(kit, now);
    return jar && { goTo: jar, face: jar, pace, use: 'hide' };
  };
};
