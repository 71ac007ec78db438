// Going into an arcade cabinet and coming out. The game inside is played elsewhere, and only its
// result comes back, in a command.
import type { Cabinet } from '../../../../maze-compiler/maze.ts';
import { openTile } from '../barriers.ts';
import type { Deed } from '../hunter/deed.ts';
import { pickUp } from '../pickups.ts';
import { centreOf } from '../space/grid.ts';
import type { World } from '../world.ts';

export const play: Deed<Cabinet> = {
  reach: 1.8,
  seconds: () => 0,
  targets: ({ cabinetsWon }, near) => near.cabinet.filter((cabinet) => !cabinetsWon.has(cabinet)),
  placeOf: centreOf,
  perform(world, cabinet) {
    world.cabinetInUse = cabinet;
    world.events.push({ type: 'cabinet-entered', cabinet });
  },
};

export function leaveCabinet(world: World, cabinet: Cabinet, won: boolean): void {
  world.cabinetInUse = undefined;
  world.events.push({ type: 'cabinet-left', cabinet, won });
  if (!won) return;
  world.cabinetsWon.add(cabinet);
  const { prize } = cabinet;
  const place = centreOf(cabinet);
  if (prize === 'medkit') pickUp(world, { kind: 'medkit', ...place });
  else if (prize === 'crossbow' || prize === 'scattergun' || prize === 'lance') {
    pickUp(world, { kind: 'weapon', weapon: prize, ...place });
  } else for (const door of world.maze.doors) if (door.lock === prize) openTile(world, door, 'door');
}
