// The faint light of what glows in a wall: the seams of a cracked one, and in the forge the molten
// channel at the foot of every one. Like a torch's, guardians see by it and the view bakes it.
import type { Theme } from '../../../../maze-compiler/maze.ts';
import { type Terrain, TILE } from '../../../../maze-compiler/terrain.ts';
import { SIDES } from '../space/grid.ts';

/** The light against the wall, where 1 is full light. It fades to nothing across the cell. */
const STRENGTH = 0.15;

export function emberLight({ tiles, width }: Terrain, theme: Theme, x: number, y: number): number {
  let light = 0;
  for (const side of SIDES) {
    const tile = tiles[((y | 0) + side.y) * width + (x | 0) + side.x];
    if (tile !== TILE.cracked && (tile !== TILE.wall || theme !== 'forge')) continue;
    const nearness = 0.5 + ((x % 1) - 0.5) * side.x + ((y % 1) - 0.5) * side.y;
    light = Math.max(light, STRENGTH * nearness * nearness);
  }
  return light;
}
