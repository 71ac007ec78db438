// Turns the keys that are held into forces on the hero: running, steering, jumping and a balloon's lift.
import { TICK_SECONDS, ticksIn } from '../../../../core/time.ts';
import { bottomOf, type Command, emit, type World } from '../world.ts';
import { groundUnder } from './forces.ts';

export function addControl(world: World, command: Command): void {
  const { runner } = world.hero;
  runner.steering = runner.fallen > 0 ? 0 : Number(command.right) - Number(command.left);
  runner.facing = runner.steering || runner.facing;
  if (command.jump && !runner.jumpHeld) runner.jumpWanted = ticksIn(world.tuning.bufferSeconds) + 1;
  runner.jumpHeld = command.jump;
  if (runner.fallen > 0) return;
  run(world);
  jump(world);
  if (runner.balloon > 0) fly(world);
}

function run(world: World): void {
  const { body, runner } = world.hero;
  const { grounds, airSpeed, airSteering } = world.tuning;
  if (body.resting) {
    const ground = grounds[groundUnder(world, world.hero)];
    body.forceX += runner.steering * body.mass * ground.friction * ground.runSpeed;
    runner.footing = ground.jump;
  } else {
    // Steering never slows a hero who already flies faster that way, so speed won on ice is kept.
    body.forceX +=
      runner.steering * body.mass * airSteering * Math.max(0, airSpeed - runner.steering * body.vx);
  }
}

function jump(world: World): void {
  const { shape, body, runner } = world.hero;
  const { graceSeconds, jumpSpeed, jumpCut, gravity } = world.tuning;
  if (runner.jumpWanted > 0 && (body.resting || runner.grace > 0)) {
    body.forceY -= (body.mass * (jumpSpeed * runner.footing + body.vy)) / TICK_SECONDS;
    runner.jumpWanted = runner.grace = 0;
    runner.jumping = true;
    emit(world, 'jump', shape.x, bottomOf(shape));
    return;
  }
  runner.jumpWanted = Math.max(0, runner.jumpWanted - 1);
  runner.grace = body.resting ? ticksIn(graceSeconds) : Math.max(0, runner.grace - 1);
  if (body.vy >= 0) runner.jumping = false;
  if (runner.jumping && !runner.jumpHeld) body.forceY += jumpCut * body.mass * gravity;
}

/** Holding jump fans the flame. The balloon is let go on landing, and bursts when its time is up. */
function fly(world: World): void {
  const { shape, body, runner } = world.hero;
  const { balloonLift, balloonIdleLift, balloonDrag, heroMass, gravity } = world.tuning;
  body.forceY -=
    (runner.jumpHeld ? balloonLift : balloonIdleLift) * heroMass * gravity + balloonDrag * body.vy;
  runner.balloon = body.resting && !runner.jumpHeld ? 0 : runner.balloon - 1;
  if (runner.balloon === 0) emit(world, 'pop', shape.x, shape.y);
}
