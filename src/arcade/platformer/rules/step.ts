// One tick of the platformer: its systems, in order.
import { ticksIn } from '../../../core/time.ts';
import type { Entity } from './components.ts';
import { moveBodies } from './systems/collisions.ts';
import { addControl } from './systems/control.ts';
import { followTracks } from './systems/decks.ts';
import { fell, meetHazards } from './systems/falls.ts';
import { addBuoyancy, addFriction, addGravity, addSprings, addWind, applyForces } from './systems/forces.ts';
import { pressPlates } from './systems/plates.ts';
import { touchTriggers } from './systems/triggers.ts';
import type { Command, World } from './world.ts';

export function stepWorld(world: World, command: Command): void {
  world.events.length = 0;
  world.bodies.forEach(remember);
  world.tracked.forEach(remember);
  if (world.outcome !== 'playing') return;
  world.ticks++;
  world.collider.sort();
  if (command.retry) fell(world, 'hurt');

  addGravity(world);
  addSprings(world);
  addFriction(world);
  addWind(world);
  addBuoyancy(world);
  addControl(world, command);
  applyForces(world);

  followTracks(world);
  moveBodies(world);

  pressPlates(world);
  meetHazards(world);
  touchTriggers(world);
  if (world.outcome === 'playing' && world.ticks >= ticksIn(world.tuning.timeLimit)) world.outcome = 'lost';
}

function remember({ shape }: Entity): void {
  shape.lastX = shape.x;
  shape.lastY = shape.y;
}
