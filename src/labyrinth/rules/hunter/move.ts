// Turns a command into the hunter's movement, and the noise of it.
import { clamp, cos, distance, length, lerp, sin } from '../../../core/math.ts';
import { TICK_SECONDS } from '../../../core/time.ts';
import { since, STRIDE, takeStride } from '../body.ts';
import { type Command, MAX_PITCH, type Pace } from '../command.ts';
import { makeNoise } from '../guardians/alertness.ts';
import type { Guardian } from '../guardians/guardian.ts';
import { shove } from '../guardians/jostle.ts';
import { footingAt, stepNoise } from '../pieces/floors.ts';
import { moveTo } from '../space/grid.ts';
import { slide } from '../space/slide.ts';
import { takeTeleporter } from '../pieces/teleporters.ts';
import type { World } from '../world.ts';
import { lean } from './lean.ts';

/** The share of the gap to the wanted velocity that closes each tick: full speed in a fifth of a second. */
const GRIP = 0.22;
/** Guardians take at most this share off a step, so the hunter can always shoulder past in the end. */
const HINDRANCE = 0.7;

const touching: Guardian[] = [];

export function moveHunter(world: World, command: Command): void {
  const { hunter } = world;
  hunter.heading = command.heading;
  hunter.pitch = clamp(command.pitch, -MAX_PITCH, MAX_PITCH);
  if (hunter.hiding) return;
  if (hunter.lean !== 0) moveTo(hunter, hunter.feet);
  walk(world, command);
  moveTo(hunter.feet, hunter);
  lean(world, command.lean);
}

function walk(world: World, command: Command): void {
  const { hunter, parameters } = world;
  const { velocity, feet } = hunter;
  const { forward, strafe } = command;
  moveTo(feet, hunter);
  const staggered = since(world, hunter.staggeredAt) < parameters['hunter.stagger'];
  const wanted = command.lean === 0 ? command.pace : 'sneak';
  const pace = staggered && wanted === 'run' ? 'walk' : wanted;
  hunter.pace = pace;

  const limp = staggered
    ? lerp(
        parameters['hunter.staggerSpeed'],
        1,
        since(world, hunter.staggeredAt) / parameters['hunter.stagger'],
      )
    : 1;
  const speed = (limp * speedAt(parameters, pace)) / Math.max(1, length(forward, strafe));
  const cosine = cos(hunter.heading);
  const sine = sin(hunter.heading);
  velocity.x += ((forward * cosine - strafe * sine) * speed - velocity.x) * GRIP;
  velocity.y += ((forward * sine + strafe * cosine) * speed - velocity.y) * GRIP;
  if (forward === 0 && strafe === 0 && length(velocity.x, velocity.y) < 0.05) velocity.x = velocity.y = 0;
  slide(world.terrain, hunter, hunter.shape.radius, velocity.x * TICK_SECONDS, velocity.y * TICK_SECONDS);
  shoulderGuardians(world);

  const moved = distance(feet, hunter);
  hunter.speed = moved / TICK_SECONDS;
  if (takeStride(hunter, moved, STRIDE.hunter)) {
    const footing = footingAt(world, hunter);
    const noise = stepNoise(world, pace, footing);
    world.events.push({ type: 'hunter-stepped', pace, footing });
    if (noise > 0) makeNoise(world, hunter, noise, 'heard');
  }
  hunter.pushed = forward === 0 && strafe === 0 ? 0 : hunter.pushed + TICK_SECONDS;
  if (takeTeleporter(world) >= 0) hunter.pushed = 0;
  world.scent.leave(hunter, world.tick);
}

/** In cells a second. */
export function speedAt(parameters: World['parameters'], pace: Pace): number {
  if (pace === 'sneak') return parameters['hunter.sneakSpeed'];
  return pace === 'walk' ? parameters['hunter.walkSpeed'] : parameters['hunter.runSpeed'];
}

function shoulderGuardians(world: World): void {
  const { hunter } = world;
  let give = HINDRANCE * distance(hunter.feet, hunter);
  for (const guardian of world.crowd.near(hunter.x, hunter.y, 1, touching)) {
    const gap = distance(hunter, guardian);
    const overlap = hunter.shape.radius + guardian.shape.radius - gap;
    if (overlap <= 0) continue;
    const awayX = gap > 0 ? (guardian.x - hunter.x) / gap : 1;
    const awayY = gap > 0 ? (guardian.y - hunter.y) / gap : 0;
    const back = Math.min(give, overlap);
    give -= back;
    slide(world.terrain, hunter, hunter.shape.radius, -awayX * back, -awayY * back);
    if (guardian.state === 'awake')
      shove(world, guardian, awayX * (overlap - back), awayY * (overlap - back));
  }
}
