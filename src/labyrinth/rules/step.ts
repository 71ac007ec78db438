// One tick of the labyrinth, in order.
import { rememberPose } from './body.ts';
import type { Command } from './command.ts';
import { checkGoal } from './goal.ts';
import { rememberGuardians, updateGuardians } from './guardians/update.ts';
import { visitCabinet } from './hunter/cabinets.ts';
import { updateCondition } from './hunter/condition.ts';
import { moveHunter } from './hunter/move.ts';
import { flyPebbles, throwPebble } from './hunter/pebbles.ts';
import { reachThings } from './hunter/interact.ts';
import { useWeapon } from './hunter/weapons.ts';
import type { World } from './world.ts';

export function step(world: World, command: Command): void {
  if (world.events.length > 0) world.events.length = 0;
  rememberPose(world.hunter);
  rememberGuardians(world);
  if (visitCabinet(world, command)) return;

  // After the end the guardians carry on, behind the tally.
  const playing = world.outcome === 'playing';
  world.tick++;
  if (playing) {
    world.tally.ticks++;
    moveHunter(world, command);
    useWeapon(world, command);
    if (command.throwPebble) throwPebble(world);
    reachThings(world);
    updateCondition(world);
  }
  flyPebbles(world);
  updateGuardians(world);
  if (playing) checkGoal(world);
}
