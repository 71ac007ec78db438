// Bare hands break a cracked wall, slowly and loudly, so that no maze needs ammunition.
import type { Cell } from '../../../../maze-compiler/maze.ts';
import { TILE } from '../../../../maze-compiler/terrain.ts';
import { damageCrack } from '../barriers.ts';
import { makeNoise } from '../guardians/alertness.ts';
import type { Deed } from '../hunter/deed.ts';
import { centreOf, indexOf, SIDES } from '../space/grid.ts';

/** One blow. */
export const batter: Deed<Cell> = {
  reach: 1.5,
  seconds: () => 0.8,
  repeats: true,
  targets({ hunter, terrain: { tiles, width } }) {
    const column = Math.floor(hunter.x);
    const row = Math.floor(hunter.y);
    const cracked = SIDES.filter(({ x, y }) => tiles[(row + y) * width + column + x] === TILE.cracked);
    return cracked.map(({ x, y }) => ({ x: column + x, y: row + y }));
  },
  placeOf: centreOf,
  perform(world, cell) {
    world.events.push({ type: 'battered', cell });
    makeNoise(world, world.hunter, world.parameters['hands.noise'], 'heard');
    damageCrack(world, indexOf(world.terrain, cell), world.parameters['hands.damage']);
  },
};
