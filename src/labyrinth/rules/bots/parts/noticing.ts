// What a player learns of being seen: it takes a clear line, light or nearness, and a head turned this way.
import { DEGREE, distance, lerp } from '../../../../core/math.ts';
import type { HunterKit, HunterSenses } from '../../agents/hunter-mind.ts';
import type { Place } from '../../agents/mind.ts';
import { offHeading } from './geometry.ts';
import type { Foe } from './memory.ts';

/** Where a guardian stands, and the way that it faces if that is known. */
export interface Stance extends Place {
  readonly heading: number | undefined;
}

/** A head sweeps this far beyond the cone of sight. */
const SWEEP = 25 * DEGREE;
/** How likely a guardian is to look behind it, to feel someone there or turn in a search, and to look any one way when its heading is not known. */
const CHANCE = { behind: 0.06, atItsBack: 0.3, unknown: 0.7 } as const;
/** What multiplies the rate: at the end of its range, while it searches, and for a brush against it. */
const NOTICE = { atFullRange: 0.25, onEdge: 1.6, brush: 0.25 } as const;
/** Cells within which the hunter may brush against a guardian. */
const ELBOW = 1;
/** One that is fighting sees as in this much light. */
const HALF_LIGHT = 0.6;
const WARINESS = { 'at-ease': 0, wary: 0.45, roused: 0.9 } as const;

export function isBehind({ parameters }: HunterKit, stance: Stance, place: Place): boolean {
  const widest = (parameters['sight.cone'] * DEGREE) / 2 + SWEEP;
  return stance.heading !== undefined && offHeading(stance, stance.heading, place) > widest;
}

/** As far as it knows: one that has stirred since it was seen asleep is awake, as all are once roused. */
export const isAsleep = ({ garrison }: HunterSenses, foe: Foe): boolean =>
  foe.look?.state === 'asleep' &&
  garrison !== 'roused' &&
  (foe.isInView || (foe.trail === foe.look && !foe.glimpse));

export const isTracking = (foe: Foe): boolean => foe.kind === 'hound' && foe.look?.alertness === 'searching';

export const bearsLamp = (foe: Foe): boolean => foe.look?.hasLamp === true || foe.summons !== undefined;

/** Whether a sneaking step on gravel would carry to a guardian, awake or asleep. */
export const hearsGravel = (kit: HunterKit, foe: Place, step: Place): boolean =>
  distance(foe, step) < kit.parameters['gravel.noise'] + 0.5 && kit.isClear(foe, step);

/** Whether there is no room to pass one who stands here. */
function isNarrow(kit: HunterKit, at: Place): boolean {
  const isShut = (dx: number, dy: number): boolean => !kit.isClear(at, { x: at.x + dx, y: at.y + dy });
  return (isShut(1, 0) && isShut(-1, 0)) || (isShut(0, 1) && isShut(0, -1));
}

/** The suspicion that a guardian in some stance gains each second from a hunter who sneaks at `place`, in so much light. */
export function noticeRate(
  kit: HunterKit,
  senses: HunterSenses,
  foe: Foe,
  stance: Stance,
  place: Place,
  light: number,
): number {
  const { parameters } = kit;
  const gap = distance(stance, place);
  const keenness = 1 + parameters['wariness.keenness'] * WARINESS[senses.garrison];
  const lamp = bearsLamp(foe) ? 1 - gap / parameters['lamp.radius'] : 0;
  const lit = Math.max(light, lamp, foe.isHostile ? HALF_LIGHT : 0);
  const sight = parameters[foe.kind === 'marksman' ? 'marksman.range' : 'sight.range'];
  const range = lerp(keenness * parameters['sight.darkRange'], sight, lit);
  if (gap > range || isAsleep(senses, foe) || !kit.isClear(stance, place)) return 0;
  if (gap < ELBOW && isNarrow(kit, stance)) return 1 / parameters['sight.noticeTime'];

  const isSearching = foe.look?.alertness === 'searching';
  const ifBehind = gap < parameters['sight.allRound'] || isSearching ? CHANCE.atItsBack : CHANCE.behind;
  const chance = stance.heading === undefined ? CHANCE.unknown : isBehind(kit, stance, place) ? ifBehind : 1;
  const edge = senses.isAlarmRinging || isSearching ? NOTICE.onEdge : 1;
  const shown = lerp(1, NOTICE.atFullRange, gap / range) * lerp(parameters['sight.inTheDark'], 1, lit);
  const plainness = gap < ELBOW ? NOTICE.brush : shown * parameters['sight.sneaking'];
  return (chance * edge * keenness * plainness) / parameters['sight.noticeTime'];
}
