// When to burst a smoke pot.
import { distance } from '../../../../core/math.ts';
import { shareOfHealth } from '../parts/judgement.ts';
import { bearsLamp, isTracking } from '../parts/noticing.ts';
import type { Reflex } from '../parts/style.ts';

/** The share of its health under which a fight is going badly. */
const LOSING = 0.4;
/** A risk that means a fight, within so many steps of the future. */
const DOOM = { risk: 1.5, steps: 3 } as const;
/** Cells within which it bursts a pot before a searcher has found it. */
const CLOSING = 5;

export const breakOff: Reflex =
  (kit) =>
  ({ senses: { self, watchers, clouds } }) =>
    clouds.length === 0 && watchers.length > 0 && shareOfHealth(kit, self) < LOSING
      ? { smoke: true }
      : undefined;

/** Just before it would be spotted, whatever it did. */
export const vanish: Reflex =
  () =>
  ({ senses: { self, watchers, isHunted, clouds }, foes, way }) => {
    // Under the alarm a lamp leaves no time to wait for the mark, and a hound's nose never does.
    const isCornered =
      clouds.length === 0 &&
      !self.isHiding &&
      foes.some(
        (foe) => ((self.hasTreasure && bearsLamp(foe)) || isTracking(foe)) && distance(self, foe) < CLOSING,
      );
    if (isHunted || (watchers.length === 0 && !isCornered) || self.smokePots === 0) return undefined;
    const { move, risk, riskOf } = way();
    return risk > DOOM.risk && riskOf(move, DOOM.steps) > DOOM.risk ? { smoke: true } : undefined;
  };
