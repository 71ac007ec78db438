// Going into an arcade cabinet and coming out. The game inside is played elsewhere, and only its
// result comes back, in a command.
import type { Cabinet } from '../../../../maze-compiler/maze.ts';
import { openDoor } from '../barriers.ts';
import type { Command } from '../command.ts';
import { pickUp } from '../pickups.ts';
import { centreOf } from '../space/grid.ts';
import type { World } from '../world.ts';

/** Returns true if a cabinet takes up this tick, in which case nothing else may happen. */
export function visitCabinet(world: World, command: Command): boolean {
  const cabinet = world.cabinetInUse;
  if (cabinet) {
    if (command.cabinetResult) leave(world, cabinet, command.cabinetResult === 'won');
    return true;
  }
  if (!command.use || !world.cabinetInReach) return false;
  world.cabinetInUse = world.cabinetInReach;
  world.events.push({ type: 'cabinet-entered', cabinet: world.cabinetInUse });
  return true;
}

function leave(world: World, cabinet: Cabinet, won: boolean): void {
  world.cabinetInUse = undefined;
  world.events.push({ type: 'cabinet-left', cabinet, won });
  if (!won) return;
  world.cabinetsWon.add(cabinet);
  world.cabinetInReach = undefined;
  const { prize } = cabinet;
  const place = centreOf(cabinet);
  if (prize === 'medkit') pickUp(world, { kind: 'medkit', ...place });
  else if (prize === 'crossbow' || prize === 'scattergun' || prize === 'lance') {
    pickUp(world, { kind: 'weapon', weapon: prize, ...place });
  } else for (const door of world.maze.doors) if (door.lock === prize) openDoor(world, door);
}
