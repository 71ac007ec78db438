// Shot at from afar, it steps out of sight and lets them come within reach.
import { distance } from '../../../../core/math.ts';
import type { Place } from '../../agents/mind.ts';
import { placeOf } from '../parts/geometry.ts';
import { findRefuge } from '../parts/judgement.ts';
import type { Tactic } from '../parts/style.ts';
import { REACH } from '../parts/weapons.ts';

/** The longest run for cover in cells, the most seconds spent there, and the least before it tries again. */
const COVER = { walk: 6, seconds: 5, again: 1 } as const;

export const takeCover: Tactic = (kit) => {
  let cover: { at: Place; face: Place; until: number } | undefined;
  return ({ senses: { time, self }, foes }) => {
    const hostile = foes.filter((foe) => foe.isHostile && time - foe.sensedAt < COVER.seconds);
    if (hostile.length === 0) return undefined;
    const isHidden = (place: Place): boolean => !hostile.some((foe) => kit.isClear(foe, place));
    const inSight = hostile.filter((foe) => kit.isClear(self, foe));
    if (inSight.some((foe) => distance(self, foe) < REACH.scattergun)) return undefined;
    if (inSight.length > 0 && (!cover || time > cover.until + COVER.again)) {
      const at = findRefuge(kit, self, hostile, COVER.walk, 1.5);
      if (at && isHidden(at)) cover = { at, face: placeOf(inSight[0]), until: time + COVER.seconds };
    }
    if (!cover || time > cover.until) return undefined;
    if (!isHidden(cover.at)) cover.until = time;
    const near = foes.find((foe) => distance(self, foe) < 5);
    const weapon = self.ammunition.scattergun > 0 ? 'scattergun' : undefined;
    return { goTo: cover.at, pace: 'run', face: near ? placeOf(near) : cover.face, weapon };
  };
};
