// Stealing up behind a guardian that is in its way, and pulling the pin.
import { DEGREE, distance } from '../../../../core/math.ts';
import { midway, offHeading } from '../parts/geometry.ts';
import { quietPace } from '../parts/judgement.ts';
import type { Tactic } from '../parts/style.ts';
import { SAFE } from '../parts/way.ts';

/** It goes after a back that is turned this squarely, within so many cells of itself and of its way. */
const STALK = { angle: 110 * DEGREE, cells: 12, aside: 3 } as const;

export const pullPin: Tactic = (kit) => (now) => {
  const {
    self,
    seen: [look],
    usable,
  } = now.senses;
  if (usable?.deed === 'pin')
    return {
      goTo: distance(self, usable) > 1.4 ? usable : undefined,
      face: usable,
      pace: 'sneak',
      use: 'pin',
    };
  if (!look || look.state === 'asleep' || look.alertness === 'fighting') return undefined;
  if (distance(self, look) > STALK.cells || offHeading(look, look.heading, self) < STALK.angle)
    return undefined;
  const { cells, exposure } = now.way();
  const isCovered = now.foes.some(
    (other) =>
      other.look?.id !== look.id && exposure(midway(self, look), other) + exposure(look, other) > 3 * SAFE,
  );
  const isInTheWay = cells.some((cell) => distance(cell, look) < STALK.aside && kit.isClear(cell, look));
  return isInTheWay && !isCovered
    ? { goTo: look, face: look, pace: quietPace(kit, now), use: 'pin' }
    : undefined;
};
