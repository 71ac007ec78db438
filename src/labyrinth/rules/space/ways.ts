// The maze as a walker plans over it: open floor, solid cells, and the teleporters that join them.
import type { Maze } from '../../../../maze-compiler/maze.ts';
import { type Terrain, TILE } from '../../../../maze-compiler/terrain.ts';
import type { Vector } from '../../../core/math.ts';
import { indexOf } from './grid.ts';
import { isClear } from './sight.ts';

/** A route may enter a teleporter's pad, or a barrier that can be opened, but no short cut grazes one. */
export const WAY = { open: TILE.floor, solid: 1, pad: 2, barrier: 3 } as const;

export class Ways implements Terrain {
  readonly width: number;
  readonly height: number;
  /** One `WAY` per cell. */
  readonly tiles: Uint8Array;
  /** For each pad's cell, the cell of the other pad. */
  readonly partners = new Map<number, number>();

  constructor(terrain: Terrain, teleporters: Maze['teleporters'] = []) {
    this.width = terrain.width;
    this.height = terrain.height;
    const tiles = (this.tiles = terrain.tiles.slice());
    for (let cell = 0; cell < tiles.length; cell++) if (tiles[cell] > WAY.solid) tiles[cell] = WAY.solid;
    for (const pair of teleporters) {
      const [one, other] = pair.map((pad) => indexOf(terrain, pad));
      this.partners.set(one, other).set(other, one);
      tiles[one] = tiles[other] = WAY.pad;
    }
  }

  /** Where a walker stands after entering a cell. A teleporter to a shut-in pad leads only back. */
  landing(cell: number): number {
    const partner = this.tiles[cell] === WAY.pad ? this.partners.get(cell) : undefined;
    return partner === undefined || this.isShutIn(partner) ? cell : partner;
  }

  /** Whether a pad has nowhere to step off to, but for its own partner. */
  isShutIn(pad: number): boolean {
    const partner = this.partners.get(pad);
    const isNoWayOff = (cell: number): boolean => this.tiles[cell] === WAY.solid || cell === partner;
    return (
      isNoWayOff(pad - 1) &&
      isNoWayOff(pad + 1) &&
      isNoWayOff(pad - this.width) &&
      isNoWayOff(pad + this.width)
    );
  }

  /** Whether a body can walk a straight line with `clearance` cells to spare on each side. */
  isStraight(from: Readonly<Vector>, to: Readonly<Vector>, clearance: number): boolean {
    const scale = clearance / (Math.sqrt((to.x - from.x) ** 2 + (to.y - from.y) ** 2) || 1);
    const sideX = (from.y - to.y) * scale;
    const sideY = (to.x - from.x) * scale;
    return (
      isClear(this, from.x, from.y, to.x, to.y) &&
      isClear(this, from.x + sideX, from.y + sideY, to.x + sideX, to.y + sideY) &&
      isClear(this, from.x - sideX, from.y - sideY, to.x - sideX, to.y - sideY)
    );
  }
}
