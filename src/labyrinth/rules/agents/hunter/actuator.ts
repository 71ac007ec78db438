// Works a player's controls as a person does: it turns the view no faster than a wrist can, easing in and out.
import { angleBetween, clamp, cos, DEGREE, sin } from '../../../../core/math.ts';
import { TICK_SECONDS } from '../../../../core/time.ts';
import { type Command, idleCommand } from '../../command.ts';

/** Radians a second. */
const FASTEST_TURN = 300 * DEGREE;
/** How much of the angle left is turned through each second, when strolling and when aiming. */
export const KEENNESS = { stroll: 3.5, aim: 9 } as const;

export class Actuator {
  command: Command;
  private turnRate = 0;

  constructor(heading: number) {
    this.command = idleCommand(heading);
  }

  /** Starts the next tick's command: the view stays where it is, and no key is held. */
  release(): Command {
    const { heading, pitch } = this.command;
    this.command = idleCommand(heading);
    this.command.pitch = pitch;
    return this.command;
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

  /** Moves along `course` at a share of the pace, whichever way the view faces. */
  move(course: number, share = 1): void {
    this.command.forward = share * cos(course - this.command.heading);
    this.command.strafe = share * sin(course - this.command.heading);
  }
}
