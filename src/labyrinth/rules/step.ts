// One tick of the labyrinth, in order.
import { truncate } from '../../core/lists.ts';
import { rememberPose } from './body.ts';
import type { Command } from './command.ts';
import { checkGoal } from './goal.ts';
import { rememberGuardians, updateGuardians } from './guardians/update.ts';
import { updateCondition } from './hunter/condition.ts';
import { useHands } from './hunter/hands.ts';
import { moveHunter } from './hunter/move.ts';
import { flyPebbles, throwPebble } from './hunter/pebbles.ts';
import { reachThings } from './hunter/interact.ts';
import { clearSmoke, throwSmoke } from './hunter/smoke.ts';
import { useWeapon } from './hunter/weapons.ts';
import { leaveCabinet } from './pieces/cabinets.ts';
import { resume } from './pieces/shrines.ts';
import type { World } from './world.ts';

export function step(world: World, command: Command): void {
  truncate(world.events, 0);
  rememberPose(world.hunter);
  rememberGuardians(world);
  if (!command.use) world.hunter.isUseSpent = false;
  if (world.cabinetInUse) {
    if (command.cabinetResult) leaveCabinet(world, world.cabinetInUse, command.cabinetResult === 'won');
    return;
  }
  if (command.resume) resume(world);

  // After the end the guardians carry on, behind the tally.
  const playing = world.outcome === 'playing';
  world.tick++;
  if (playing) {
    world.tally.ticks++;
    moveHunter(world, command);
    useHands(world, command.use);
    if (!world.hunter.hiding && !world.hunter.task) {
      useWeapon(world, command);
      if (command.throwPebble) throwPebble(world);
      if (command.throwSmoke) throwSmoke(world);
    }
    reachThings(world);
    updateCondition(world);
  }
  flyPebbles(world);
  clearSmoke(world);
  updateGuardians(world);
  if (playing) checkGoal(world);
  if (world.said.length > 0) for (const event of world.said.splice(0)) world.events.push(event);
}
