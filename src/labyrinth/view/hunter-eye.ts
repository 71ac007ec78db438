// The first-person camera's motion: between ticks, with the mouse, and with the body that carries it.
import {
  angleBetween,
  approach,
  clamp,
  DEGREE,
  distance,
  headingTo,
  lerp,
  type Vector,
} from '../../core/math.ts';
import { TICK_SECONDS } from '../../core/time.ts';
import type { Frame } from '../../platform/game.ts';
import type { Input } from '../../platform/input/controls.ts';
import type { Settings } from '../../platform/settings.ts';
import { isShut } from '../rules/barriers.ts';
import { since, STRIDE } from '../rules/body.ts';
import { MAX_PITCH } from '../rules/command.ts';
import { JAR_HEIGHT } from '../rules/dimensions.ts';
import type { WorldEvent } from '../rules/events.ts';
import type { Guardian } from '../rules/guardians/guardian.ts';
import type { Hunter } from '../rules/hunter/hunter.ts';
import { centreOf, nearestIn } from '../rules/space/grid.ts';
import type { World } from '../rules/world.ts';
import { ease } from './actors/curves.ts';
import { type Eye, progressOf } from './context.ts';

/** Cells a second at which the head bobs fully. */
const WALKING_SPEED = 4;
/** In cells. The rules have no crouch, so sneaking lowers the eye too little to change what it sees. */
const BOB = { rise: 0.022, sneak: 0.07 } as const;
/** Radians at full strength, and the seconds that such a shake lasts. */
const SHAKE = { turn: 0.012, roll: 0.035, seconds: 0.5 } as const;
const FALL = { seconds: 0.8, z: 0.22, roll: 0.9, pitch: 0.25 } as const;
/** Cells kept from a door that the eye faces. That leaves it within the hunter's body, and so out of any wall. */
const DOORSTEP = 0.48;
/** For so many seconds after a door moves, the eye changes its distance from it at so many cells a second. */
const DOOR_MOVE = { seconds: 0.4, speed: 0.9 } as const;
/** Radians of roll and cells of stoop, leaning right out. */
const LEAN = { roll: 0.16, stoop: 0.04 } as const;
/** The height from which the hunter peeps over a jar's rim, how far above it the climb goes, and the seconds of a tumble out. */
const JAR = { peep: JAR_HEIGHT + 0.08, over: 0.12, tumble: 0.2 } as const;
const DOORS = ['door', 'plainDoor', 'gate'] as const;
/** The setting is for this shape of screen. */
const WIDESCREEN = 16 / 9;
/** How hard each shakes the head, from 0 to 1. */
const JOLT = {
  crossbow: 0.25,
  scattergun: 0.75,
  lance: 0.5,
  wound: 0.85,
  collapse: 0.7,
  blow: 0.55,
} as const;

export class HunterEye implements Eye {
  guardian: Guardian | undefined;
  x = 0;
  y = 0;
  z = 0;
  heading = 0;
  pitch = 0;
  roll = 0;
  stride = 0;
  pace = 0;
  spreadX = 1;
  spreadY = 1;
  private readonly hunter: Hunter;
  private input: Input | undefined;
  private latestPitch = 0;
  /** The part of the latest tick's turn that keys or a bot made. It is blended; the mouse's never lags. */
  private readonly steered = { right: 0, up: 0 };
  /** Each from 0 to 1. */
  private shake = 0;
  private sneak = 0;
  private sprint = 0;
  private fall = 0;
  private lean = 0;
  /** The share of the way from the floor beside a jar to the inside of it. */
  private climb = 0;
  private jar: Readonly<Vector> = { x: 0, y: 0 };
  /** Cells that it stands back from a door, and seconds for which that must still change slowly. */
  private back = 0;
  private doorMoves = 0;
  /** Seconds since the last frame, and in all. */
  private seconds = 0;
  private time = 0;

  constructor(hunter: Hunter) {
    this.hunter = hunter;
  }

  afterTick(events: readonly WorldEvent[]): void {
    const { hunter, steered, input } = this;
    steered.right = angleBetween(hunter.previous.heading + (input?.look.right ?? 0), hunter.heading);
    steered.up = hunter.pitch - clamp(this.latestPitch + (input?.look.up ?? 0), -MAX_PITCH, MAX_PITCH);
    this.latestPitch = hunter.pitch;
    for (const event of events) {
      if (event.type === 'tile-opened' || event.type === 'tile-shut') this.doorMoves = DOOR_MOVE.seconds;
      if (event.type === 'hunter-fired') this.jolt(JOLT[event.weapon]);
      else if (event.type === 'hunter-hit') this.jolt(JOLT.wound);
      else if (event.type === 'battered') this.jolt(JOLT.blow);
      else if (event.type === 'tile-opened' && event.was === 'cracked') this.jolt(JOLT.collapse);
    }
  }

  /** After a jump in time, and a move long enough to settle: takes up a fall or a climb where it has got to. */
  resumeAt(world: World): void {
    const { health, hurtAt, pitch, task } = this.hunter;
    this.latestPitch = pitch;
    this.steered.right = this.steered.up = 0;
    if (health === 0) this.fall = Math.min(1, since(world, hurtAt) / FALL.seconds);
    if (task?.deed !== 'hide' && task?.deed !== 'emerge') return;
    const done = progressOf(task, world.tick);
    this.climb = task.deed === 'hide' ? done : 1 - done;
  }

  /** `aspect` is the picture's width over its height. */
  move(frame: Frame, settings: Settings, aspect: number): void {
    const { hunter } = this;
    const { previous } = hunter;
    const { blend, seconds } = frame;
    const isMoving = hunter.speed > 0.1;
    this.time += seconds;
    this.seconds = seconds;
    this.doorMoves -= seconds;
    this.lean = approach(this.lean, hunter.lean, 5 * seconds);
    this.pace = approach(this.pace, hunter.speed / WALKING_SPEED, 6 * seconds);
    this.sneak = approach(this.sneak, hunter.pace === 'sneak' ? 1 : 0, 6 * seconds);
    this.sprint = approach(this.sprint, hunter.pace === 'run' && isMoving ? 1 : 0, 5 * seconds);
    this.shake = approach(this.shake, 0, seconds / SHAKE.seconds);
    this.fall = approach(this.fall, Number(hunter.health === 0), seconds / FALL.seconds);

    this.x = lerp(previous.x, hunter.x, blend);
    this.y = lerp(previous.y, hunter.y, blend);
    const lastStep = Math.sqrt((hunter.x - previous.x) ** 2 + (hunter.y - previous.y) ** 2);
    this.stride = ((hunter.walked - lastStep * (1 - blend)) / STRIDE.hunter) * Math.PI;
    const bob = this.pace * settings.bob;
    const standing = hunter.shape.eye - BOB.sneak * this.sneak - BOB.rise * bob * Math.cos(2 * this.stride);
    const fallen = this.fall * this.fall;
    this.z = lerp(standing - LEAN.stoop * Math.abs(this.lean), FALL.z, fallen);
    this.climbJar(seconds);

    // The dead look nowhere.
    const { look } = (this.input = frame.input);
    const alive = hunter.health > 0 ? 1 : 0;
    this.heading = hunter.heading + alive * (look.right - this.steered.right * (1 - blend));
    this.pitch = clamp(
      hunter.pitch + alive * (look.up - this.steered.up * (1 - blend)),
      -MAX_PITCH,
      MAX_PITCH,
    );
    const shake = this.shake * this.shake * settings.shake;
    this.heading += SHAKE.turn * shake * Math.sin(this.time * 43);
    this.pitch = lerp(this.pitch, FALL.pitch, fallen) + SHAKE.turn * shake * Math.sin(this.time * 57);
    this.roll = SHAKE.roll * shake * Math.sin(this.time * 31) + 0.003 * bob * Math.sin(this.stride);
    this.roll += FALL.roll * fallen * settings.shake + LEAN.roll * this.lean * settings.bob;

    // A wider screen sees more to the sides; a narrower one, such as an upright phone, more above and below.
    const spread = Math.tan((settings.fieldOfView * DEGREE) / 2) * (1 + 0.06 * this.sprint * settings.bob);
    this.spreadY = spread / Math.min(WIDESCREEN, Math.sqrt(WIDESCREEN * aspect));
    this.spreadX = this.spreadY * aspect;
  }

  /**
   * Draws back from a shut door or gate that it is pressed against, to where that still looks like one. It keeps
   * to its line of sight, so that shots still land on the crosshair.
   */
  standBack(world: World): void {
    const wanted = this.climb === 0 ? this.doorstep(world) : 0;
    this.back = this.doorMoves > 0 ? approach(this.back, wanted, DOOR_MOVE.speed * this.seconds) : wanted;
    const { back } = this;
    const level = back * Math.cos(this.pitch);
    this.x -= level * Math.cos(this.heading);
    this.y -= level * Math.sin(this.heading);
    this.z -= back * Math.sin(this.pitch);
  }

  /** The cells by which it is too near a shut door. */
  private doorstep(world: World): number {
    const near = world.hunter.neighbours?.found;
    if (!near) return 0;
    let back = 0;
    for (const piece of DOORS) {
      for (const door of near[piece]) {
        if (!isShut(world, door)) continue;
        const nearest = nearestIn(door, this);
        const facing = Math.max(0, Math.cos(headingTo(this, nearest) - this.heading));
        back = Math.max(back, (DOORSTEP - distance(this, nearest)) * facing);
      }
    }
    return back;
  }

  /** Up the jar's side and over its rim, in the time that the deed takes; and the same way out. */
  private climbJar(seconds: number): void {
    const { task, hiding, feet } = this.hunter;
    const isClimbing = task?.deed === 'hide' || task?.deed === 'emerge';
    const isInside = isClimbing ? task.deed === 'hide' : hiding !== undefined;
    if (isClimbing) this.jar = task.place;
    else if (hiding) this.jar = centreOf(hiding.jar);
    const duration = isClimbing ? (task.endsAt - task.startedAt) * TICK_SECONDS : JAR.tumble;
    this.climb = approach(this.climb, Number(isInside), seconds / duration);
    if (this.climb === 0 && !hiding) return;
    const outside = hiding?.from ?? feet;
    // The rise comes first, so that the eye never passes through the clay.
    const up = Math.sin((Math.PI / 2) * Math.min(1, this.climb * 2));
    const across = ease(this.climb, 0, 1);
    this.x = lerp(outside.x, this.jar.x, across);
    this.y = lerp(outside.y, this.jar.y, across);
    this.z = lerp(this.z, JAR.peep, up) + JAR.over * Math.sin(Math.PI * across);
  }

  private jolt(strength: number): void {
    this.shake = Math.max(this.shake, strength);
  }
}
