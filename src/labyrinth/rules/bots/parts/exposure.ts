// What a player learns of being seen: it takes a clear line, light or nearness, and a head turned this way.
import { DEGREE, distance, lerp } from '../../../../core/math.ts';
import type { HunterKit, HunterSenses } from '../../agents/hunter-mind.ts';
import type { Place } from '../../agents/mind.ts';
import { offHeading, stepFrom } from './geometry.ts';
import type { Foe } from './memory.ts';

/** A head sweeps this far beyond the cone of sight. */
const SWEEP = 30 * DEGREE;
/** How likely a guardian is to look at a place behind it, and at any place when its heading is not known. */
const CHANCE = { behind: 0.05, unknown: 0.7 } as const;
/** Seconds for which a heading is trusted, and cells that a walker is expected to come on. */
const FRESH = 1.5;
const ONWARD = 2.5;
/** Cells within which a guardian is bumped into, whichever way it faces. */
const ELBOW = 1.5;

const WARINESS = { 'at-ease': 0, wary: 0.45, roused: 0.9 } as const;
/** How much faster a guardian notices while it searches. */
const ON_EDGE = 1.6;

/** The suspicion, out of 1, that sneaking across one cell is expected to raise in one guardian, or in all. */
export type Exposure = (place: Place, foe?: Foe) => number;

export function exposureOf(
  kit: HunterKit,
  { time, clouds, garrison, isAlarmRinging }: HunterSenses,
  foes: readonly Foe[],
): Exposure {
  const { parameters } = kit;
  const keenness = 1 + parameters['wariness.keenness'] * WARINESS[garrison];
  const perCell =
    (keenness * parameters['sight.sneaking']) /
    (parameters['hunter.sneakSpeed'] * parameters['sight.noticeTime']);
  const watchers = foes
    .filter(({ look }) => look?.state !== 'asleep')
    .map((foe) => {
      const heading =
        time - foe.seenAt < FRESH || foe.movedAt < foe.seenAt - 1 ? foe.look?.heading : undefined;
      const ahead = heading !== undefined && time - foe.movedAt < 0.3 && stepFrom(foe, heading, ONWARD);
      const sight = parameters[foe.look?.kind === 'marksman' ? 'marksman.range' : 'sight.range'];
      return { foe, heading, sight, eyes: ahead && kit.isClear(foe, ahead) ? [foe, ahead] : [foe] };
    });

  return (place, only) => {
    if (clouds.some((cloud) => distance(cloud, place) < cloud.radius - 0.5)) return 0;
    let light: number | undefined;
    let total = 0;
    for (const { foe, heading, sight, eyes } of watchers) {
      if ((only && foe !== only) || distance(foe, place) > sight) continue;
      light ??= kit.lightAt(place);
      const lamp = foe.look?.hasLamp ? 1 - distance(foe, place) / parameters['lamp.radius'] : 0;
      const lit = Math.max(light, lamp, foe.isHostile ? 0.6 : 0);
      const range = lerp(keenness * parameters['sight.darkRange'], sight, lit);
      let gap = Infinity;
      for (const eye of eyes)
        if (distance(eye, place) < Math.min(gap, range) && kit.isClear(eye, place))
          gap = distance(eye, place);
      if (gap === Infinity) continue;
      const isBehind =
        heading !== undefined &&
        offHeading(foe, heading, place) > (parameters['sight.cone'] * DEGREE) / 2 + SWEEP;
      const chance = gap < ELBOW ? 1 : heading === undefined ? CHANCE.unknown : isBehind ? CHANCE.behind : 1;
      total +=
        chance *
        lerp(1, 0.25, gap / range) *
        lerp(parameters['sight.inTheDark'], 1, lit) *
        perCell *
        (isAlarmRinging || foe.look?.alertness === 'searching' ? ON_EDGE : 1);
    }
    return total;
  };
}
