// Turns the player's devices into one command a tick. Whoever plays on keys alone gets two aids: a
// turn that starts slowly, for fine aim, and a pitch that finds a low target by itself.
import { type Weapon, WEAPONS } from '../../maze-compiler/maze.ts';
import { angleBetween, approach, clamp, distance, headingTo, length, lerp } from '../core/math.ts';
import { TICK_SECONDS } from '../core/time.ts';
import type { Input } from '../platform/input/controls.ts';
import type { Action } from './controls.ts';
import { turnInJar } from './jar-turn.ts';
import { openSide } from './open-side.ts';
import { type Command, idleCommand, MAX_PITCH } from './rules/command.ts';
import type { Guardian } from './rules/guardians/guardian.ts';
import type { Hunter } from './rules/hunter/hunter.ts';
import { isClear } from './rules/space/sight.ts';
import type { World } from './rules/world.ts';
import { ease } from './view/actors/curves.ts';

/** Radians a second when a turning key goes down, and once it has been held for `seconds`. */
const KEY_TURN = { first: 0.5, full: 3, seconds: 0.35 };
/** Radians a second. */
const KEY_PITCH = { byHand: 0.9, aided: 2.5 };
/** The aid takes a guardian up to this many cells away, and this many radians off the heading. */
const AID = { range: 20, angle: 0.3 };
/** A stick tilted by less than this share sneaks. */
const SNEAK_TILT = 0.55;

export class Steering {
  private readonly world: World;
  private readonly command: Command;
  private readonly nearby: Guardian[] = [];
  private secondsTurning = 0;
  private pitchIsAided = false;
  /** Radians, over the whole of a climb into a jar. */
  private jarTurn = 0;

  constructor(world: World) {
    this.world = world;
    this.command = { ...idleCommand(world.hunter.heading), pitch: world.hunter.pitch };
  }

  /** The same object comes back each time, filled afresh. */
  read(input: Input<Action>): Command {
    const { command } = this;
    this.move(input);
    this.look(input);
    this.turnWhileClimbing();
    this.lean(input);
    command.fire = input.held('fire');
    command.throwPebble = input.pressed('pebble');
    command.throwSmoke = input.pressed('smoke');
    command.use = input.held('use') || input.pressed('use');
    command.weapon = chosenWeapon(input, this.world.hunter);
    return command;
  }

  private move(input: Input<Action>): void {
    const forward = input.strength('forward') - input.strength('back');
    const strafe = input.strength('right') - input.strength('left');
    const tilt = length(forward, strafe);
    const isGentle = tilt > 0 && tilt < SNEAK_TILT;
    this.command.forward = isGentle ? forward / SNEAK_TILT : forward;
    this.command.strafe = isGentle ? strafe / SNEAK_TILT : strafe;
    this.command.pace = isGentle || input.held('sneak') ? 'sneak' : input.held('run') ? 'run' : 'walk';
  }

  /** While the button is held, left and right choose the side instead of stepping. Else the open side is taken. */
  private lean(input: Input<Action>): void {
    const { command } = this;
    if (!input.held('lean')) {
      command.lean = 0;
      return;
    }
    const chosen = Number(input.held('right')) - Number(input.held('left'));
    command.lean = chosen || command.lean || openSide(this.world, command.heading);
    command.strafe = 0;
  }

  private look(input: Input<Action>): void {
    const { command } = this;
    const { right, up } = input.look;
    const turn = input.strength('turnRight') - input.strength('turnLeft');
    const tilt = input.strength('lookUp') - input.strength('lookDown');
    if (right !== 0 || up !== 0 || tilt !== 0) this.pitchIsAided = false;
    // A turn on the spot after looking up may be aim at a torch, so it keeps the pitch.
    else if (turn !== 0 && (command.forward !== 0 || command.pitch === 0)) this.pitchIsAided = true;

    this.secondsTurning = turn === 0 ? 0 : Math.min(this.secondsTurning + TICK_SECONDS, KEY_TURN.seconds);
    const turnSpeed = lerp(KEY_TURN.first, KEY_TURN.full, this.secondsTurning / KEY_TURN.seconds);
    command.heading += right + turn * turnSpeed * TICK_SECONDS;
    command.pitch = this.pitchIsAided
      ? approach(command.pitch, this.pitchToTarget(), KEY_PITCH.aided * TICK_SECONDS)
      : clamp(command.pitch + up + tilt * KEY_PITCH.byHand * TICK_SECONDS, -MAX_PITCH, MAX_PITCH);
  }

  /** It adds to the player's own turning, and starts and ends gently. */
  private turnWhileClimbing(): void {
    const { command, world } = this;
    const { task } = world.hunter;
    if (task?.deed !== 'hide') return;
    if (world.tick === task.startedAt) this.jarTurn = turnInJar(world, task.place, command.heading);
    const doneAt = (tick: number): number => ease(tick, task.startedAt, task.endsAt);
    command.heading += this.jarTurn * (doneAt(world.tick + 1) - doneAt(world.tick));
  }

  /** Level, unless the guardian most nearly ahead is too low for a level shot. */
  private pitchToTarget(): number {
    const { hunter, crowd, terrain } = this.world;
    let pitch = 0;
    let leastAngle = AID.angle;
    for (const guardian of crowd.near(hunter.x, hunter.y, AID.range, this.nearby)) {
      const angle = Math.abs(angleBetween(this.command.heading, headingTo(hunter, guardian)));
      if (angle > leastAngle || !isClear(terrain, hunter.x, hunter.y, guardian.x, guardian.y)) continue;
      leastAngle = angle;
      pitch = Math.min(0, Math.atan2(guardian.shape.eye - hunter.shape.eye, distance(hunter, guardian)));
    }
    return pitch;
  }
}

/** The weapon asked for by its own button, or the next one round that has ammunition. */
function chosenWeapon(input: Input<Action>, hunter: Hunter): Weapon | undefined {
  for (const weapon of WEAPONS) if (input.pressed(weapon)) return weapon;
  const way = Number(input.pressed('nextWeapon')) - Number(input.pressed('previousWeapon'));
  if (way === 0) return undefined;
  const loaded = WEAPONS.filter((weapon) => hunter.ammunition[weapon] > 0);
  return loaded.at((loaded.indexOf(hunter.weapon) + way) % loaded.length);
}
