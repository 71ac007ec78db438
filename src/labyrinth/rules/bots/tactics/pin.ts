// Stealing up behind a guardian that is in its way, and pulling the pin.
import { DEGREE, distance, headingTo } from '../../../../core/math.ts';
import { offHeading, stepFrom } from '../parts/geometry.ts';
import { quietPace } from '../parts/judgement.ts';
import type { Tactic } from '../parts/style.ts';

/** It goes after a back that is turned this squarely, within so many cells of itself and of its way. */
const STALK = { angle: 110 * DEGREE, cells: 12, aside: 2.5 } as const;
/** A stopped guardian is soon found, so it goes only after one that is this much of a risk to pass. */
const WORTH_IT = 0.3;
/** The most that it risks with the others meanwhile. */
const DARING = 0.2;
/** Cells at which it stops: within reach, and beyond the guardian's sense all round. */
const CLOSE = 1.3;

export const pullPin: Tactic = (kit) => (now) => {
  const {
    self,
    seen: [look],
    usable,
  } = now.senses;
  if (usable && (self.task === 'pin' || self.task === 'rob'))
    return {
      goTo: distance(self, usable) > CLOSE ? usable : undefined,
      face: usable,
      pace: 'sneak',
    };
  if (
    !look ||
    look.state === 'asleep' ||
    look.alertness === 'fighting' ||
    (self.isHiding && look.alertness !== 'calm')
  )
    return undefined;
  const gap = distance(self, look);
  if (gap > STALK.cells || offHeading(look, look.heading, self) < STALK.angle) return undefined;
  const { cells, riskOf } = now.way();
  if (!cells.some((cell) => distance(cell, look) < STALK.aside && kit.isClear(cell, look))) return undefined;
  const mark = now.foes.filter((foe) => foe.look?.id === look.id);
  const others = now.foes.filter((foe) => foe.look?.id !== look.id);
  if (riskOf(cells, undefined, mark) < WORTH_IT) return undefined;
  if (riskOf([stepFrom(look, headingTo(look, self), 1.4)], Math.ceil(gap) + 2, others) > DARING)
    return undefined;
  const use = look.carries.length > 0 ? 'rob' : 'pin';
  return {
    goTo: gap > CLOSE || self.isHiding ? look : undefined,
    face: look,
    pace: quietPace(kit, now),
    use,
  };
};
