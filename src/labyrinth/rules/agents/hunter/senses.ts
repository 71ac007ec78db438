// Gathers what the hunter's mind may know. All that it hands out is a copy.
import { LOCKS } from '../../../../../maze-compiler/maze.ts';
import { type Errand, solve } from '../../../../../maze-compiler/solve.ts';
import { cos, distance, headingTo, nearestFirst, sin } from '../../../../core/math.ts';
import { TICKS_PER_SECOND } from '../../../../core/time.ts';
import type { WorldEvent } from '../../events.ts';
import type { Guardian } from '../../guardians/guardian.ts';
import { isShielded } from '../../hunter/shoot.ts';
import { centreOf } from '../../space/grid.ts';
import { isClear } from '../../space/sight.ts';
import type { World } from '../../world.ts';
import type { GuardianNoise, HunterSenses, Sighting } from '../hunter-mind.ts';
import type { Place } from '../mind.ts';

/** Cells within which the hunter makes out a guardian, places a footstep or a louder noise, and minds items. */
const RANGE = { sight: 36, step: 4, loud: 40, pickups: 10 } as const;
/** The cosine of half the screen's 90°. */
const EDGE_OF_SCREEN = Math.SQRT1_2;

const CAUSES: Partial<Record<WorldEvent['type'], GuardianNoise['cause']>> = {
  'guardian-stepped': 'step',
  'guardian-shouted': 'shout',
  'guardian-wound-up': 'wind-up',
  'guardian-fired': 'shot',
};

export class Perception {
  private readonly world: World;
  private readonly heard: GuardianNoise[] = [];
  private things: Pick<HunterSenses, 'pickups' | 'torches'> | undefined;

  constructor(world: World) {
    this.world = world;
  }

  /** To be called with each event. */
  notice(event: WorldEvent): void {
    if (event.type === 'picked-up' || event.type === 'light-out') this.things = undefined;
    const cause = CAUSES[event.type];
    const guardian = cause && 'guardian' in event && event.guardian;
    if (guardian && distance(this.world.hunter, guardian) < (cause === 'step' ? RANGE.step : RANGE.loud))
      this.heard.push({ x: guardian.x, y: guardian.y, cause });
  }

  sense(goal: Errand): HunterSenses {
    const { world } = this;
    const { hunter, terrain, tick } = world;
    const { x, y, heading, health, visibility, weapon, hasTreasure } = hunter;
    const near = world.crowd.near(x, y, RANGE.sight, []);
    const ahead = { x: cos(heading), y: sin(heading) };
    const isOnScreen = (at: Place): boolean =>
      (at.x - x) * ahead.x + (at.y - y) * ahead.y > EDGE_OF_SCREEN * distance(hunter, at) &&
      isClear(terrain, x, y, at.x, at.y);
    if (!this.things || tick % TICKS_PER_SECOND === 0) this.things = thingsNear(world);
    const [ammunition, keys] = [{ ...hunter.ammunition }, [...hunter.keys]];
    return {
      time: tick / TICKS_PER_SECOND,
      self: {
        x,
        y,
        heading,
        health,
        visibility,
        weapon,
        ammunition,
        keys,
        hasTreasure,
        kills: world.tally.kills,
      },
      seen: nearestFirst(hunter, near.filter(isOnScreen)).map((guardian) => sightingOf(world, guardian)),
      heard: nearestFirst(hunter, this.heard.splice(0)),
      goal,
      pickups: this.things.pickups,
      torches: this.things.torches,
      watchers: near
        .filter((guardian) => guardian.seesHunter && guardian.suspicion > 0)
        .map((guardian) => ({ bearing: headingTo(hunter, guardian), suspicion: guardian.suspicion })),
      isAlarmRinging: tick < world.alarmUntil,
    };
  }
}

function sightingOf(world: World, guardian: Guardian): Sighting {
  const { id, kind, x, y, heading, alertness, windUp, shape } = guardian;
  const shielded = isShielded(world, guardian);
  return { id, kind, x, y, z: 0.6 * shape.height, heading, alertness, aiming: windUp > 0, shielded };
}

function thingsNear(world: World): Pick<HunterSenses, 'pickups' | 'torches'> {
  const { hunter, lights, things } = world;
  const torches = lights
    .around(hunter.x, hunter.y, hunter.x, hunter.y)
    .filter(({ lit, kind }) => lit && kind.endsWith('torch'))
    .map(({ x, y, z }) => ({ x, y, z }));
  return {
    pickups: nearestFirst(hunter, things.near(hunter, RANGE.pickups).pickups),
    torches: nearestFirst(hunter, torches),
  };
}

/** Asks the solver what to do next. It takes a search of the maze. */
export function nextErrand({ maze, hunter, cabinetsWon }: World): Errand {
  const prizes = new Set([...hunter.keys, ...Array.from(cabinetsWon, ({ prize }) => prize)]);
  const at = { x: Math.floor(hunter.x), y: Math.floor(hunter.y) };
  const state = { at, unlocked: LOCKS.filter((lock) => prizes.has(lock)), hasTreasure: hunter.hasTreasure };
  const errand =
    // Nothing is fetched for a mere short cut.
    solve({ ...maze, keys: [], cabinets: [] }, state).errands.at(0) ??
    solve(maze, state).errands.at(0) ??
    // The solver never leaves a shut-in teleporter, as a hunter can.
    solve(maze, { ...state, at: maze.hunter }).errands[0];
  return { ...errand, ...centreOf(errand) };
}
