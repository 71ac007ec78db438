// Carries out a hunter's orders. It turns them into the command that a player would send, tick by tick,
// with a person's wrist and a person's aim.
import { cos, DEGREE, distance, headingTo, length, sin, type Vector } from '../../../../core/math.ts';
import type { Random } from '../../../../core/random.ts';
import type { Command } from '../../command.ts';
import type { Guardian } from '../../guardians/guardian.ts';
import { type DeedName, findUsable } from '../../hunter/hands.ts';
import { speedAt } from '../../hunter/move.ts';
import { pitchToThrow } from '../../hunter/pebbles.ts';
import { isWithin } from '../../hunter/reach.ts';
import { SPIKES, untilSpikes } from '../../pieces/spikes.ts';
import { centreOf } from '../../space/grid.ts';
import type { World } from '../../world.ts';
import type { HunterOrders, HunterSenses } from '../hunter-mind.ts';
import { inside } from '../kit.ts';
import type { Place } from '../mind.ts';
import { Actuator, KEENNESS } from './actuator.ts';
import { Aim } from './aim.ts';
import type { Navigator } from './navigator.ts';

/** How squarely it faces a wall to shoot at, and a place to throw at. */
const SQUARELY = 5 * DEGREE;
const EXACTLY = 0.5 * DEGREE;
/** The room that it likes on each side, in cells, and the most radians that it veers to get it. */
const BERTH = { cells: 1.5, turn: 0.8 } as const;
/** Cells from where it is sent at which it slows down, and at which it has arrived. */
const ARRIVAL = { slow: 0.6, stop: 0.1 } as const;
/** Cells from a lever or a guardian at which it turns to use its hands. */
const AT_HAND = 2.5;
/** It shoots a wall down only if that leaves it this many bolts. */
const RESERVE = 6;

/** Something that `goTo` must do on its way, or at its end. */
interface DeedDue {
  readonly deed: DeedName;
  readonly place: Place;
}

/** Orders come in many shapes, which are slow to read on every tick. */
function inOneShape({
  goTo,
  pace,
  face,
  fire,
  use,
  lean,
  throwAt,
  smoke,
  weapon,
}: HunterOrders): HunterOrders {
  return { goTo, pace, face, fire, use, lean, throwAt, smoke, weapon } satisfies Record<
    keyof HunterOrders,
    unknown
  >;
}

export class HunterBody {
  private readonly world: World;
  private readonly actuator: Actuator;
  private readonly aim: Aim;
  private orders = inOneShape({});
  /** `goTo`, within the outer wall. */
  private destination: Place | undefined;
  /** The guardian with a load that it has been sent to. */
  private mark: Guardian | undefined;

  constructor(world: World, random: Random) {
    this.world = world;
    this.actuator = new Actuator(world.hunter.heading);
    this.aim = new Aim(world, random);
  }

  /** `senses` are what the mind was told as it gave these orders. */
  obey(orders: HunterOrders, senses?: HunterSenses): void {
    const { face, goTo } = (this.orders = inOneShape(orders));
    const isFaced = ({ id }: { id: number }): boolean => id === face?.id;
    this.aim.track(senses?.seen.find(isFaced) ?? senses?.statues.find(isFaced));
    this.mark =
      goTo && this.world.crowd.near(goTo.x, goTo.y, 1, []).find(({ carries }) => carries.length > 0);
    this.destination = goTo && inside(this.world, goTo);
  }

  act(navigator: Navigator): Command {
    const { world, actuator } = this;
    const { hunter } = world;
    const { goTo, face, throwAt, fire = false, use = false } = this.orders;
    // One who stops does so at the pace that they had, or a sneak would end on a loud step.
    const { pace = goTo ? 'walk' : hunter.pace } = this.orders;
    const command = actuator.release();
    command.pace = pace;
    command.weapon = this.orders.weapon;
    command.lean = this.orders.lean ?? 0;
    command.throwSmoke = this.orders.smoke ?? false;
    if (goTo && hunter.hiding) {
      command.use = !hunter.isUseSpent && distance(hunter, goTo) > 0.5;
      return command;
    }
    if (this.destination) navigator.update(this.destination);
    const due = goTo && !fire && !throwAt ? this.deedDue(navigator, goTo) : undefined;
    const isOnTheWay = goTo && !navigator.isLast && !due;
    // A runner cuts every corner.
    const veer = isOnTheWay && pace !== 'run' ? berth(world, navigator.waypoint) : 0;

    if (throwAt) {
      const pitch = pitchToThrow(world, distance(hunter, throwAt));
      command.throwPebble = actuator.look(headingTo(hunter, throwAt), pitch, KEENNESS.aim) < EXACTLY;
    } else if (due) this.work(due);
    else if (face) command.fire = this.aim.turnTo(actuator, face) && fire;
    else {
      actuator.look(
        isOnTheWay ? headingTo(hunter, navigator.view) + veer / 2 : command.heading,
        0,
        KEENNESS.stroll,
      );
      command.fire = fire;
    }
    if (use && !hunter.isUseSpent) command.use ||= use === true || findUsable(world)?.deed === use;

    if (!goTo) return command;
    const course = headingTo(hunter.feet, navigator.waypoint) + veer;
    const gap = navigator.isLast ? distance(hunter.feet, navigator.waypoint) : Infinity;
    const hasSpikes = world.maze.spikes.length > 0;
    if (gap > ARRIVAL.stop && !(hasSpikes && mustWait(world, course, navigator.spikes, command)))
      actuator.move(course, Math.min(1, gap / ARRIVAL.slow));
    return command;
  }

  private deedDue({ deed, waypoint }: Navigator, goTo: Place): DeedDue | undefined {
    const { world, mark } = this;
    if (mark && mark.carries.length > 0 && isWithin(world, mark, AT_HAND))
      return { deed: 'rob', place: mark };
    const lever = world.things.at('lever', goTo.x, goTo.y);
    if (lever && !world.tripped.has(lever.lock) && isWithin(world, centreOf(lever), AT_HAND))
      return { deed: 'pull', place: centreOf(lever) };
    return deed && { deed, place: waypoint };
  }

  private work({ deed, place }: DeedDue): void {
    const { world, actuator } = this;
    const { hunter, parameters } = world;
    const { command } = actuator;
    const aside = actuator.look(headingTo(hunter, place), 0, KEENNESS.aim);
    const boltsNeeded = parameters['crack.health'] / parameters['crossbow.damage'];
    if (deed === 'batter' && hunter.ammunition.crossbow >= RESERVE + boltsNeeded) {
      command.weapon = 'crossbow';
      command.fire = aside < SQUARELY;
    } else if (!hunter.isUseSpent) {
      // The hands turn to a guardian before anything else, so one that is in the way is dealt with first.
      const offered = findUsable(world)?.deed;
      command.use = offered === deed || offered === 'rob' || offered === 'pin';
    }
  }
}

/** Whether it is about to step onto so many cells of spikes, with too little time to cross them. */
function mustWait(world: World, course: number, cells: number, { pace }: Command): boolean {
  const { hunter, things, parameters } = world;
  const { x, y } = hunter.feet;
  if (things.at('spikes', x, y)) return false;
  const isAhead = (gap: number): unknown => things.at('spikes', x + gap * cos(course), y + gap * sin(course));
  if (!isAhead(0.2) && !isAhead(0.5)) return false;
  // However many there are, it sets out as they drop.
  const longest = parameters['spikes.period'] - SPIKES.up - 0.2;
  return untilSpikes(world) < Math.min(longest, 0.3 + (1.5 * (cells + 1)) / speedAt(parameters, pace));
}

/** Radians to add to the way toward a place, to keep clear of the walls on each side, as a person does. */
function berth({ hunter: { x, y }, paths }: World, toward: Vector): number {
  const scale = BERTH.cells / (length(toward.x - x, toward.y - y) || 1);
  const rightX = (y - toward.y) * scale;
  const rightY = (toward.x - x) * scale;
  const right = Math.min(1, paths.ways.openShare(x, y, x + rightX, y + rightY));
  const left = Math.min(1, paths.ways.openShare(x, y, x - rightX, y - rightY));
  return (right - left) * BERTH.turn;
}
