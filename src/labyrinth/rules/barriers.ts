// The tiles that can give way: cracked walls, which fall to shots, and doors.
import type { Cell } from '../../../maze-compiler/maze.ts';
import { TILE } from '../../../maze-compiler/terrain.ts';
import { makeNoise } from './guardians/alertness.ts';
import { centreOf, indexOf } from './space/grid.ts';
import type { World } from './world.ts';

export function isShut({ terrain }: World, door: Cell): boolean {
  return terrain.tiles[indexOf(terrain, door)] === TILE.door;
}

export function openDoor(world: World, door: Cell): void {
  if (isShut(world, door)) openTile(world, door, 'door');
}

export function damageCrack(world: World, index: number, damage: number): void {
  const { width } = world.terrain;
  const total = (world.cracks.get(index) ?? 0) + damage;
  world.cracks.set(index, total);
  if (total < world.parameters['crack.health']) return;
  const cell = { x: index % width, y: Math.floor(index / width) };
  openTile(world, cell, 'cracked');
  makeNoise(world, centreOf(cell), world.parameters['noise.blast'], 'startled');
}

function openTile(world: World, cell: Cell, was: 'cracked' | 'door'): void {
  const index = indexOf(world.terrain, cell);
  world.terrain.tiles[index] = TILE.floor;
  world.paths.open(index);
  world.soundPaths.open(index);
  world.garrison.defence.field.opened(index);
  world.events.push({ type: 'tile-opened', cell, was });
}
