// Gathers what the hunter's mind may know. All that it hands out is a copy.
import type { Errand } from '../../../../../maze-compiler/solve.ts';
import { cos, distance, headingTo, lerp, nearestFirst, sin } from '../../../../core/math.ts';
import type { Random } from '../../../../core/random.ts';
import { TICKS_PER_SECOND } from '../../../../core/time.ts';
import type { WorldEvent } from '../../events.ts';
import type { Guardian } from '../../guardians/guardian.ts';
import { findUsable } from '../../hunter/hands.ts';
import { isShielded } from '../../hunter/shoot.ts';
import { isVeiled } from '../../hunter/smoke.ts';
import { untilSpikes } from '../../pieces/spikes.ts';
import { isTorch } from '../../pieces/torches.ts';
import { centreOf } from '../../space/grid.ts';
import { castRay, isClear } from '../../space/sight.ts';
import type { World } from '../../world.ts';
import type { GuardianNoise, HunterSelf, HunterSenses, Sighting } from '../hunter-mind.ts';
import type { Place } from '../mind.ts';

/** Cells within which the hunter makes out a guardian, places a footstep or a louder noise, and minds things. */
const RANGE = { sight: 36, step: 10, loud: 40, things: 10, torches: 14 } as const;
/** The most that a noise is misplaced along each axis, as a share of its distance. */
const EAR = 0.15;
/** The cosine of half the screen's 90°. */
const EDGE_OF_SCREEN = Math.SQRT1_2;

const CAUSES: Partial<Record<WorldEvent['type'], GuardianNoise['cause']>> = {
  'guardian-stepped': 'step',
  'guardian-shouted': 'shout',
  'guardian-wound-up': 'wind-up',
  'guardian-fixed-aim': 'fixed-aim',
  'guardian-fired': 'shot',
};
const CHANGES_THINGS = new Set<WorldEvent['type']>(['picked-up', 'dropped', 'light-out', 'light-on']);

type NearbyThings = Pick<HunterSenses, 'pickups' | 'jars' | 'torches'>;

export class Perception {
  private readonly world: World;
  private readonly random: Random;
  private readonly heard: GuardianNoise[] = [];
  private readonly near: Guardian[] = [];
  private things: NearbyThings | undefined;

  constructor(world: World, random: Random) {
    this.world = world;
    this.random = random;
  }

  /** To be called with each event. */
  notice(event: WorldEvent): void {
    const { hunter, terrain } = this.world;
    if (CHANGES_THINGS.has(event.type)) this.things = undefined;
    const cause = CAUSES[event.type];
    const guardian = cause && 'guardian' in event && event.guardian;
    if (!guardian) return;
    const gap = distance(hunter, guardian);
    if (gap > (cause === 'step' ? RANGE.step : RANGE.loud)) return;
    const blur = (at: number): number => at + gap * this.random.between(-EAR, EAR);
    const [x, y] = [blur(guardian.x), blur(guardian.y)];
    // Whoever knows the plan puts no noise inside a wall.
    const share = Math.min(1, 0.9 * castRay(terrain, guardian.x, guardian.y, x, y));
    this.heard.push({
      x: lerp(guardian.x, x, share),
      y: lerp(guardian.y, y, share),
      kind: guardian.kind,
      cause,
    });
  }

  sense(goal: Errand): HunterSenses {
    const { world } = this;
    const { hunter, tick, parameters } = world;
    const near = world.crowd.near(hunter.x, hunter.y, RANGE.sight, this.near);
    const shown = guardiansOnScreen(world, near).map((each) => sightingOf(world, each));
    const usable = findUsable(world);
    if (!this.things || tick % TICKS_PER_SECOND === 0) this.things = thingsNearby(world);
    return {
      time: tick / TICKS_PER_SECOND,
      self: selfOf(world),
      seen: shown.filter(isWorking),
      statues: shown.filter((each) => !isWorking(each)),
      heard: nearestFirst(hunter, this.heard.splice(0)),
      goal,
      usable: usable && { deed: usable.deed, x: usable.place.x, y: usable.place.y },
      pickups: this.things.pickups,
      jars: this.things.jars,
      torches: this.things.torches,
      clouds: world.clouds.map((cloud) => ({
        x: cloud.x,
        y: cloud.y,
        radius: parameters['smoke.radius'],
        clearsIn: (cloud.clearsAt - tick) / TICKS_PER_SECOND,
      })),
      fires: world.firePots
        .filter((pot) => distance(hunter, pot) < RANGE.things)
        .map((pot) => ({ x: pot.x, y: pot.y, radius: pot.radius })),
      untilSpikes: untilSpikes(world),
      watchers: near
        .filter((guardian) => guardian.seesHunter && guardian.suspicion > 0)
        .map((guardian) => ({ bearing: headingTo(hunter, guardian), suspicion: guardian.suspicion })),
      isHunted: world.alertCounts.fighting > 0,
      garrison: world.garrison.wariness.state,
      isAlarmRinging: tick < world.alarmUntil,
    };
  }
}

/** Those of `guardians` that the hunter makes out, nearest first. */
export function guardiansOnScreen(world: World, guardians: readonly Guardian[]): Guardian[] {
  const { hunter, terrain } = world;
  const { x, y, heading } = hunter;
  const ahead = { x: cos(heading), y: sin(heading) };
  const isOnScreen = (at: Place): boolean =>
    (at.x - x) * ahead.x + (at.y - y) * ahead.y > EDGE_OF_SCREEN * distance(hunter, at) &&
    distance(hunter, at) <= RANGE.sight &&
    isClear(terrain, x, y, at.x, at.y) &&
    !isVeiled(world, hunter, at);
  return nearestFirst(hunter, guardians.filter(isOnScreen));
}

const isWorking = ({ state }: Sighting): boolean => state === 'awake' || state === 'asleep';

function selfOf({ hunter, tally, tick }: World): HunterSelf {
  return {
    x: hunter.x,
    y: hunter.y,
    heading: hunter.heading,
    health: hunter.health,
    visibility: hunter.visibility,
    weapon: hunter.weapon,
    ammunition: { ...hunter.ammunition },
    readyIn: Math.max(0, hunter.readyAt - tick) / TICKS_PER_SECOND,
    smokePots: hunter.smokePots,
    keys: [...hunter.keys],
    hasTreasure: hunter.hasTreasure,
    kills: tally.kills,
    lean: hunter.lean,
    isHiding: hunter.hiding !== undefined,
    task: hunter.task?.deed,
  };
}

function sightingOf(world: World, guardian: Guardian): Sighting {
  const { id, kind, x, y, heading, state, alertness, aim, hasLamp } = guardian;
  return {
    id,
    kind,
    x,
    y,
    z: 0.6 * guardian.shape.height,
    heading,
    gaze: heading + guardian.headTurn,
    state,
    alertness,
    aiming: guardian.windUp > 0,
    fixedAim: guardian.isAimFixed ? { x: aim.x, y: aim.y } : undefined,
    shielded: isShielded(world, guardian),
    carries: guardian.carries.map((item) => item.kind),
    hasLamp,
  };
}

function thingsNearby({ hunter, lights, things }: World): NearbyThings {
  const { pickups, jar } = things.near(hunter, RANGE.things);
  const reach = RANGE.torches;
  const torches = lights
    .within(hunter.x - reach, hunter.y - reach, hunter.x + reach, hunter.y + reach)
    .filter((source) => source.lit && isTorch(source))
    .map(({ x, y, z, radius }) => ({ x, y, z, radius }));
  return {
    pickups: nearestFirst(hunter, pickups),
    jars: nearestFirst(hunter, jar.map(centreOf)),
    torches: nearestFirst(hunter, torches),
  };
}
