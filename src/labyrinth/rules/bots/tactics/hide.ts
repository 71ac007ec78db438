// Climbing into a jar when a guardian is coming, and staying until it has gone by.
import { distance } from '../../../../core/math.ts';
import type { HunterKit } from '../../agents/hunter-mind.ts';
import type { Place } from '../../agents/mind.ts';
import { placeOf } from '../parts/geometry.ts';
import { quietPace } from '../parts/judgement.ts';
import { bearsLamp } from '../parts/noticing.ts';
import type { Situation, Tactic } from '../parts/style.ts';

/** The longest walk to a jar, and how near a guardian on the move is a danger, in cells. */
const HIDE = { walk: 8, danger: 12 } as const;
/** It comes out after so many seconds with no guardian standing or moving within so many cells, or after too long. */
const CLEAR = { seconds: 1.5, cells: 4, moving: 9, longest: 40 } as const;
/** The most that it risks on its way to a jar, and the seconds for which it keeps to one that it has chosen. */
const DARING = { risk: 0.3, seconds: 2 } as const;

export const hide: Tactic = (kit) => {
  let [hiddenAt, dangerAt] = [0, 0];
  let chosen: { readonly jar: Place; readonly at: number } | undefined;
  return (now) => {
    const { time, self, watchers, isHunted } = now.senses;
    const range = self.isHiding ? CLEAR.moving : HIDE.danger;
    const coming = now.foes.find(
      (foe) => distance(self, foe) < range && (time - foe.movedAt < 2 || bearsLamp(foe)),
    );
    if (self.isHiding) {
      const danger = now.foes.find((foe) => distance(self, foe) < CLEAR.cells) ?? coming;
      if (danger) dangerAt = time;
      chosen = undefined;
      const stays = time - dangerAt < CLEAR.seconds && time - hiddenAt < CLEAR.longest;
      return stays ? { face: danger && placeOf(danger) } : undefined;
    }
    hiddenAt = dangerAt = time;
    // No jar hides a scent.
    const isHounded = now.foes.some((foe) => foe.kind === 'hound' && distance(self, foe) < range);
    if (!coming || isHounded || watchers.length > 0) return (chosen = undefined);
    const jar = distance(self, coming) > CLEAR.cells && findJar(kit, now);
    if (jar) chosen = { jar, at: time };
    if (!chosen || time - chosen.at > DARING.seconds) return undefined;
    return { goTo: chosen.jar, face: chosen.jar, pace: isHunted ? 'walk' : quietPace(kit, now), use: 'hide' };
  };
};

/** The nearest that it can get into in time, if it cannot go on. */
function findJar(kit: HunterKit, { senses: { self, jars, isHunted }, way }: Situation): Place | undefined {
  if (jars.length === 0 || (!isHunted && !way().blocker)) return undefined;
  return jars.find((jar) => {
    const cells = distance(self, jar) < HIDE.walk && kit.path(self, jar, HIDE.walk);
    return cells && (isHunted || way().riskOf(cells.slice(0, -1), cells.length + 1) < DARING.risk);
  });
}
