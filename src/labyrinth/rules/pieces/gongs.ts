// The hunter's side of a gong: once it is unhooked, nobody can ring it.
import type { Cell } from '../../../../maze-compiler/maze.ts';
import type { Deed } from '../hunter/deed.ts';
import { centreOf } from '../space/grid.ts';

export const unhook: Deed<Cell> = {
  reach: 1.5,
  seconds: () => 1.2,
  targets: ({ unhookedGongs }, near) => near.gong.filter((gong) => !unhookedGongs.has(gong)),
  placeOf: centreOf,
  perform(world, gong) {
    world.unhookedGongs.add(gong);
    world.events.push({ type: 'gong-unhooked', gong });
  },
};
