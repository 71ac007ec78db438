// When to burst a smoke pot.
import { shareOfHealth } from '../parts/judgement.ts';
import type { Reflex } from '../parts/style.ts';

/** The share of its health under which a fight is going badly, and the suspicion at which it is about to be spotted. */
const LOSING = 0.4;
const NEARLY_SURE = 0.6;

export const breakOff: Reflex =
  (kit) =>
  ({ senses: { self, watchers, clouds } }) =>
    clouds.length === 0 && watchers.length > 0 && shareOfHealth(kit, self) < LOSING
      ? { smoke: true }
      : undefined;

export const vanish: Reflex =
  () =>
  ({ senses: { watchers, clouds, isHunted } }) =>
    clouds.length === 0 && !isHunted && watchers.some(({ suspicion }) => suspicion > NEARLY_SURE)
      ? { smoke: true }
      : undefined;
