// Carries out a hunter's orders. It turns them into the command that a player would send, tick by tick,
// with a person's wrist and a person's aim.
import { atan2, DEGREE, distance, headingTo, length, type Vector } from '../../../../core/math.ts';
import type { Random } from '../../../../core/random.ts';
import type { Command } from '../../command.ts';
import type { Guardian } from '../../guardians/guardian.ts';
import { pitchToThrow } from '../../hunter/pebbles.ts';
import { castRay } from '../../space/sight.ts';
import type { World } from '../../world.ts';
import { Actuator, KEENNESS } from './actuator.ts';
import type { HunterOrders, Sighting, Target } from '../hunter-mind.ts';
import type { Navigator } from './navigator.ts';

/** The most that its aim is off, drawn afresh after each shot. */
const TREMOR = 2.6 * DEGREE;
/** How squarely it faces a wall to break or a cabinet to play, and a place to throw at. */
const SQUARELY = 5 * DEGREE;
const EXACTLY = 0.5 * DEGREE;
/** The room that it likes on each side, in cells, and the most radians that it veers to get it. */
const BERTH = { cells: 1.5, turn: 0.8 } as const;
/** Cells from where it is sent at which it slows down, and at which it has arrived. */
const ARRIVAL = { slow: 0.6, stop: 0.1 } as const;

export class HunterBody {
  private readonly world: World;
  private readonly random: Random;
  private readonly actuator: Actuator;
  private orders: HunterOrders = {};
  /** The guardian that it has been told to face, and where that one was seen. */
  private tracked: { guardian: Guardian; sighting: Sighting } | undefined;
  private tremor: Vector | undefined;

  constructor(world: World, random: Random) {
    this.world = world;
    this.random = random;
    this.actuator = new Actuator(world.hunter.heading);
  }

  /** `seen` is what the mind saw as it gave these orders. */
  obey(orders: HunterOrders, seen: readonly Sighting[]): void {
    const sighting = seen.find(({ id }) => id === orders.face?.id);
    this.tracked = sighting && { guardian: this.world.guardians[sighting.id], sighting };
    this.orders = orders;
  }

  act(navigator: Navigator): Command {
    const { world, actuator } = this;
    const { hunter } = world;
    const { goTo, face, throwAt, fire = false, use = false, pace = 'walk', weapon } = this.orders;
    const command = actuator.release();
    command.pace = pace;
    command.use = use;
    command.weapon = weapon;
    if (hunter.firedAt === world.tick) this.tremor = undefined;
    if (goTo) navigator.update(goTo);
    const task = goTo && navigator.task;
    const course = goTo ? headingTo(hunter, navigator.waypoint) : 0;
    // A runner cuts every corner.
    const veer = task === 'walk' && pace !== 'run' ? berth(world, navigator.waypoint) : 0;

    if (throwAt) {
      const pitch = pitchToThrow(world, distance(hunter, throwAt));
      command.throwPebble = actuator.look(headingTo(hunter, throwAt), pitch, KEENNESS.aim) < EXACTLY;
    } else if (!fire && task === 'break') {
      command.weapon = 'crossbow';
      command.fire = actuator.look(course, 0, KEENNESS.aim) < SQUARELY;
    } else if (!fire && task === 'play') command.use = actuator.look(course, 0, KEENNESS.aim) < SQUARELY;
    else if (face) command.fire = this.aim(face) && fire;
    else {
      const ahead = task === 'walk' ? headingTo(hunter, navigator.view) + veer / 2 : command.heading;
      actuator.look(ahead, 0, KEENNESS.stroll);
      command.fire = fire;
    }

    const gap = task === 'stop' ? distance(hunter, navigator.waypoint) : Infinity;
    if (task && task !== 'break' && gap > ARRIVAL.stop)
      actuator.move(course + veer, Math.min(1, gap / ARRIVAL.slow));
    return command;
  }

  /** Turns toward a target, and says whether the crosshair seems to be on it. */
  private aim(target: Target): boolean {
    const { random, tracked } = this;
    const { hunter } = this.world;
    const { eye, radius } = hunter.shape;
    const tremor = (this.tremor ??= {
      x: random.between(-TREMOR, TREMOR),
      y: random.between(-TREMOR, TREMOR),
    });
    const place = tracked
      ? {
          x: target.x + tracked.guardian.x - tracked.sighting.x,
          y: target.y + tracked.guardian.y - tracked.sighting.y,
        }
      : target;
    const gap = distance(hunter, place);
    const pitch = atan2((target.z ?? eye) - eye, gap);
    const offTarget = this.actuator.look(headingTo(hunter, place) + tremor.x, pitch + tremor.y, KEENNESS.aim);
    return offTarget < DEGREE + (tracked?.guardian.shape.radius ?? radius) / gap;
  }
}

/** Radians to add to the way toward a place, to keep clear of the walls on each side, as a person does. */
function berth({ hunter: { x, y }, paths }: World, toward: Vector): number {
  const scale = BERTH.cells / (length(toward.x - x, toward.y - y) || 1);
  const rightX = (y - toward.y) * scale;
  const rightY = (toward.x - x) * scale;
  const right = Math.min(1, castRay(paths.ways, x, y, x + rightX, y + rightY));
  const left = Math.min(1, castRay(paths.ways, x, y, x - rightX, y - rightY));
  return (right - left) * BERTH.turn;
}
