// Hurt and left alone, it stands in the nearest shadow and glances to each side.
import { highest } from '../../../../core/lists.ts';
import { distance, sin } from '../../../../core/math.ts';
import type { Place } from '../../agents/mind.ts';
import { stepFrom } from '../parts/geometry.ts';
import { shareOfHealth } from '../parts/judgement.ts';
import type { Tactic } from '../parts/style.ts';

/** It rests when its health falls under the first share, until it is over the second or has waited too long. */
const REST = { from: 0.7, until: 0.95, longestSeconds: 25 } as const;
/** The longest walk to a shadow, in cells. */
const SHADOW = 6;

export const rest: Tactic = (kit) => {
  let resting: { at: Place; heading: number } | undefined;
  let [health, hurtAt] = [Infinity, 0];
  return ({ senses: { time, self, isHunted, watchers } }) => {
    if (self.health < health) hurtAt = time;
    health = self.health;
    const isHurt =
      shareOfHealth(kit, self) < kit.parameters['hunter.recoveryLimit'] * (resting ? REST.until : REST.from);
    const isAlone = !isHunted && watchers.length === 0 && !self.hasTreasure;
    if (!isHurt || !isAlone || time - hurtAt > REST.longestSeconds) return (resting = undefined);
    const shade = (spot: Place & { walk: number }): number => -kit.lightAt(spot) - spot.walk / 20;
    resting ??= { at: highest(kit.around(self, SHADOW), shade).at(0) ?? self, heading: self.heading };
    if (distance(self, resting.at) > 0.5) return { goTo: resting.at };
    return { face: stepFrom(self, resting.heading + sin(0.9 * time), 1) };
  };
};
