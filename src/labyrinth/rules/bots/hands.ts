// A bot's hands on the controls. They turn the view as a person does: no faster than a wrist can, and
// easing in and out.
import { angleBetween, clamp, cos, DEGREE, headingTo, sin } from '../../../core/math.ts';
import { TICK_SECONDS } from '../../../core/time.ts';
import { type Command, idleCommand, type Pace } from '../command.ts';
import type { World } from '../world.ts';
import type { Navigator } from './navigator.ts';

/** Radians a second. */
const FASTEST_TURN = 300 * DEGREE;
/** How much of the angle left is turned through each second, when strolling and when aiming. */
export const KEENNESS = { stroll: 3.5, aim: 9 } as const;

export class Hands {
  /** The same object is sent on every tick. */
  readonly command: Command;
  private turnRate = 0;

  constructor(world: World) {
    this.command = idleCommand(world.hunter.heading);
  }

  /** Lets go of every key. */
  release(): void {
    const { command } = this;
    command.forward = command.strafe = 0;
    command.pace = 'walk';
    command.fire = command.use = false;
    command.weapon = command.cabinetResult = undefined;
  }

  /** Turns toward a direction, and returns the angle still to go. */
  look(heading: number, pitch: number, keenness: number): number {
    const { command } = this;
    const wanted = clamp(angleBetween(command.heading, heading) * keenness, -FASTEST_TURN, FASTEST_TURN);
    this.turnRate += (wanted - this.turnRate) * 3 * keenness * TICK_SECONDS;
    command.heading += this.turnRate * TICK_SECONDS;
    command.pitch += (pitch - command.pitch) * keenness * TICK_SECONDS;
    return Math.abs(angleBetween(command.heading, heading)) + Math.abs(pitch - command.pitch);
  }

  /** Moves along `course`, whichever way the view faces. */
  move(course: number): void {
    this.command.forward = cos(course - this.command.heading);
    this.command.strafe = sin(course - this.command.heading);
  }

  /** Does what the navigator asks: walks on, breaks a wall or starts a cabinet. */
  travel(world: World, navigator: Navigator, pace: Pace): void {
    const { hunter } = world;
    const course = headingTo(hunter, navigator.waypoint);
    if (navigator.task === 'walk') {
      // A runner cuts every corner.
      const veer = pace === 'run' ? 0 : navigator.berth(hunter, course);
      this.look(headingTo(hunter, navigator.view) + veer / 2, 0, KEENNESS.stroll);
      this.move(course + veer);
      this.command.pace = pace;
      return;
    }
    const isFacing = this.look(course, 0, KEENNESS.aim) < 5 * DEGREE;
    if (navigator.task === 'play') this.command.use = isFacing && world.cabinetInReach === navigator.cabinet;
    else {
      this.command.weapon = 'crossbow';
      this.command.fire = isFacing;
    }
  }
}
