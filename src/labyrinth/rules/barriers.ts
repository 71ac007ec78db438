// The tiles that open and shut in play: cracked walls, doors and gates. Every map of ways is told of a change.
import type { Cell } from '../../../maze-compiler/maze.ts';
import { BLOCKS, TILE } from '../../../maze-compiler/terrain.ts';
import { makeNoise } from './guardians/alertness.ts';
import type { Guardian } from './guardians/guardian.ts';
import { centreOf, indexOf } from './space/grid.ts';
import { WAY, wayOf } from './space/ways.ts';
import type { World } from './world.ts';

export type Barrier = 'cracked' | 'door' | 'plainDoor' | 'gate';

export function isShut({ terrain }: World, barrier: Cell): boolean {
  return terrain.tiles[indexOf(terrain, barrier)] !== TILE.floor;
}

/** `by` is left out unless a guardian does it. */
export function openTile(world: World, cell: Cell, was: Barrier, by?: Guardian): void {
  if (!isShut(world, cell)) return;
  setTile(world, cell, was, TILE.floor);
  world.events.push({ type: 'tile-opened', cell, was, by });
}

/** Whoever calls this has seen to it that no body is in the way. */
export function shutTile(world: World, cell: Cell, is: Barrier, by?: Guardian): void {
  setTile(world, cell, is, TILE[is]);
  world.events.push({ type: 'tile-shut', cell, is, by });
}

function setTile(world: World, cell: Cell, barrier: Barrier, tile: number): void {
  const index = indexOf(world.terrain, cell);
  world.terrain.tiles[index] = tile;
  if (BLOCKS.sound[TILE[barrier]]) world.soundPaths.set(index, wayOf(tile, 'sound'));
  // A walk goes through a plain door, open or shut.
  if (barrier === 'plainDoor') return;
  world.paths.set(index, tile === TILE.floor ? WAY.open : WAY.solid);
  if (barrier === 'gate') world.garrison.gatesMovedAt = world.tick;
  if (tile === TILE.floor) world.garrison.defence.field.opened(index);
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
