// What a player learns of guardians, put to use: a bot plays the next few seconds out in its head, to see how
// suspicious each would grow. It takes a clear line, light or nearness, and a head turned this way.
import { DEGREE, distance, headingTo, lerp } from '../../../../core/math.ts';
import type { HunterKit, HunterSenses, Patch } from '../../agents/hunter-mind.ts';
import type { Place } from '../../agents/mind.ts';
import { isVeiled, offHeading, stepFrom } from './geometry.ts';
import type { Foe } from './memory.ts';

/** Where the hunter will be at one step of the future. */
interface Moment {
  readonly at: Place;
  readonly light: number;
  readonly clouds: readonly Patch[];
}

/** It looks so many steps ahead, of so many seconds each. */
const FUTURE = { steps: 14, seconds: 0.4 } as const;
/** A head sweeps this far beyond the cone of sight. */
const SWEEP = 25 * DEGREE;
/** How likely a guardian is to look behind it, and at any one place when its heading is not known. */
const CHANCE = { behind: 0.06, unknown: 0.7 } as const;
/** The suspicion at which a guardian comes to look, and the least that it keeps once it searches. */
const SUSPICION = { calm: 0, suspicious: 0.3, searching: 0.5, fighting: 1 } as const;
const WARINESS = { 'at-ease': 0, wary: 0.45, roused: 0.9 } as const;
/** How much faster a guardian notices while it searches. */
const ON_EDGE = 1.6;

/** Within this many cells, it may brush against a guardian, and is then noticed at this share of the full rate, if there is room. */
const ELBOW = 1;
const BRUSH = 0.25;

const painOf = (suspicion: number): number =>
  suspicion < 1 ? 0.5 * suspicion + 2.5 * suspicion ** 3 : 2 + suspicion;

export class Foresight {
  private readonly kit: HunterKit;
  private readonly senses: HunterSenses;
  private readonly keenness: number;
  private readonly courses = new Map<Foe, readonly Place[]>();

  constructor(kit: HunterKit, senses: HunterSenses) {
    this.kit = kit;
    this.senses = senses;
    this.keenness = 1 + kit.parameters['wariness.keenness'] * WARINESS[senses.garrison];
  }

  /** The suspicion that a guardian with its eye at `eye` gains each second from a hunter who sneaks at `place`. */
  rate(foe: Foe, place: Place, light: number, eye: Place = foe, heading = foe.heading): number {
    const { kit, senses, keenness } = this;
    const { parameters } = kit;
    const gap = distance(eye, place);
    const lamp = foe.look?.hasLamp ? 1 - gap / parameters['lamp.radius'] : 0;
    const lit = Math.max(light, lamp, foe.isHostile ? 0.6 : 0);
    const sight = parameters[foe.kind === 'marksman' ? 'marksman.range' : 'sight.range'];
    const range = lerp(keenness * parameters['sight.darkRange'], sight, lit);
    if (gap > range || foe.look?.state === 'asleep' || !kit.isClear(eye, place)) return 0;
    if (gap < ELBOW && this.isNarrow(eye)) return 1 / parameters['sight.noticeTime'];
    const isBehind =
      heading !== undefined &&
      offHeading(eye, heading, place) > (parameters['sight.cone'] * DEGREE) / 2 + SWEEP;
    const chance = heading === undefined ? CHANCE.unknown : !isBehind ? 1 : gap < 1.3 ? 0.3 : CHANCE.behind;
    const edge = senses.isAlarmRinging || foe.look?.alertness === 'searching' ? ON_EDGE : 1;
    const shown =
      gap < ELBOW
        ? BRUSH
        : lerp(1, 0.25, gap / range) *
          lerp(parameters['sight.inTheDark'], 1, lit) *
          parameters['sight.sneaking'];
    return (chance * edge * keenness * shown) / parameters['sight.noticeTime'];
  }

  /** The risk of sneaking through some cells and then standing: about 0.2 for a guardian made suspicious, and 3 for a fight. */
  riskOf(foes: readonly Foe[], cells: readonly Place[], steps: number = FUTURE.steps): number {
    if (foes.length === 0) return 0;
    const { kit, senses } = this;
    const stride = kit.parameters['hunter.sneakSpeed'] * FUTURE.seconds;
    let [at, next]: [Place, number] = [senses.self, 0];
    const moments = Array.from({ length: steps }, (_, step) => {
      let left = step === 0 ? stride / 2 : stride;
      for (; next < cells.length && distance(at, cells[next]) <= left; at = cells[next++])
        left -= distance(at, cells[next]);
      if (next < cells.length) at = stepFrom(at, headingTo(at, cells[next]), left);
      const clouds = senses.clouds.filter(({ clearsIn }) => clearsIn > (step + 2) * FUTURE.seconds);
      return { at, light: kit.lightAt(at), clouds };
    });
    return foes.reduce((sum, foe) => sum + this.follow(foe, moments), 0);
  }

  private isNarrow({ x, y }: Place): boolean {
    const isShut = (dx: number, dy: number): boolean => !this.kit.isClear({ x, y }, { x: x + dx, y: y + dy });
    return (isShut(1, 0) && isShut(-1, 0)) || (isShut(0, 1) && isShut(0, -1));
  }

  /** One that is walking out of sight, and not plainly away, is taken to be coming. */
  private courseOf(foe: Foe): readonly Place[] {
    let course = this.courses.get(foe);
    if (!course) {
      const way = (!foe.isInView && this.kit.path(foe, this.senses.self, 14)) || [];
      const isComing =
        way.length > 2 && (foe.heading === undefined || offHeading(foe, foe.heading, way[2]) < 100 * DEGREE);
      this.courses.set(foe, (course = isComing ? way : []));
    }
    return course;
  }

  /** A guardian keeps on as it was going, until it has seen or heard enough to come and look. */
  private follow(foe: Foe, moments: readonly Moment[]): number {
    const {
      kit,
      senses: { time },
    } = this;
    const { parameters } = kit;
    const { glimpse, look } = foe;
    const from = Math.max(
      SUSPICION[look?.alertness ?? 'calm'],
      glimpse ? glimpse.suspicion - (time - glimpse.time) / parameters['sight.forgetTime'] : 0,
    );
    const speed =
      parameters['guardian.walkSpeed'] * (1 + from) * (foe.kind === 'hound' ? parameters['hound.speed'] : 1);
    let lead =
      glimpse && glimpse.suspicion >= SUSPICION.suspicious && time - glimpse.time < 8
        ? glimpse.at
        : undefined;
    let [eye, heading, isWalking]: [Place, number | undefined, boolean] = [
      foe,
      foe.heading,
      foe.sensedAt - foe.movedAt < 0.7,
    ];
    const course = lead || !isWalking ? [] : this.courseOf(foe);
    const isTracking = foe.kind === 'hound' && look?.alertness === 'searching';
    const isWondering = look?.alertness !== 'searching';
    let [to, next] = [from, 0];
    for (const { at, light, clouds } of moments) {
      const rate = isVeiled(clouds, eye, at) ? 0 : this.rate(foe, at, light, eye, heading);
      to += rate * FUTURE.seconds;
      if (isTracking || (rate > 0.03 && to >= SUSPICION.suspicious)) lead = at;
      if (lead)
        [heading, isWalking] = distance(eye, lead) > 1 ? [headingTo(eye, lead), true] : [undefined, false];
      else if (next < course.length) {
        if (distance(eye, course[next]) < 1 && next + 1 < course.length) next++;
        heading = distance(eye, course[next]) < 1 ? (next++, heading) : headingTo(eye, course[next]);
      }
      if (!isWalking || heading === undefined) continue;
      const ahead = stepFrom(
        eye,
        heading,
        speed * FUTURE.seconds * (lead && rate > 0 && isWondering ? 0.4 : 1),
      );
      if (kit.isClear(eye, ahead)) eye = ahead;
      else heading = undefined;
    }
    return painOf(to) - painOf(from);
  }
}
