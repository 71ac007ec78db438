// Where the light sources of a maze stand. Each cell that could hold one draws a rank from its place,
// and gets it if no better-ranked cell nearby can see it. That spaces torches evenly in halls and
// corridors alike, and depends on the drawing alone, not on the order in which regions are asked for.
import { type Cell, type Maze, ROW_SYMBOL } from '../../../../maze-compiler/maze.ts';
import { buildTerrain, type Terrain, TILE } from '../../../../maze-compiler/terrain.ts';
import { TURN } from '../../../core/math.ts';
import { CEILING, FLAME } from '../dimensions.ts';
import { centreOf, indexOf, SIDES } from '../space/grid.ts';
import { isClear } from '../space/sight.ts';
import { type LightSource, MAX_LIGHT_RADIUS } from './source.ts';

/** The side of the squares by which sources are placed, in cells. */
export const REGION = 8;

/** The least distance between two added sources in sight of each other, in cells. */
const SPACING = { lit: 6, dim: 11 } as const;
/** Sources that hang keep this many cells from every wall, on a grid of this pitch. */
const HANGING = { clearance: 3, pitch: 4 } as const;

const GLOW = {
  'wall-torch': { z: FLAME.height, radius: 6, strength: 1.2 },
  'hanging-torch': { z: FLAME.height, radius: 6, strength: 1.2 },
  shaft: { z: CEILING, radius: 4, strength: 1 },
  treasure: { z: 0.7, radius: MAX_LIGHT_RADIUS, strength: 1.2 },
} as const;

export class LightPlacer {
  readonly treasure: LightSource;
  private readonly maze: Maze;
  /** The maze as drawn: walls that fall later must not move the torches. */
  private readonly terrain: Terrain;
  private readonly drawn: ReadonlySet<number>;
  private readonly posters: ReadonlySet<number>;

  constructor(maze: Maze) {
    this.maze = maze;
    this.terrain = buildTerrain(maze);
    this.drawn = new Set(maze.torches.map((cell) => indexOf(maze, cell)));
    this.posters = new Set(maze.posters.map((cell) => indexOf(maze, cell)));
    this.treasure = { kind: 'treasure', ...centreOf(maze.treasure), facing: 0, ...GLOW.treasure, lit: true };
  }

  /** The sources that stand in one region. */
  place(column: number, row: number): LightSource[] {
    const { width, height, treasure, lighting } = this.maze;
    const sources: LightSource[] = [];
    for (let y = row * REGION; y < Math.min(height, (row + 1) * REGION); y++) {
      for (let x = column * REGION; x < Math.min(width, (column + 1) * REGION); x++) {
        if (x === treasure.x && y === treasure.y) sources.push(this.treasure);
        else if (this.drawn.has(y * width + x)) sources.push(this.source(x, y, 'hanging-torch'));
        else if (lighting !== 'drawn' && this.canHold(x, y) && this.wins(x, y, SPACING[lighting])) {
          sources.push(this.source(x, y, scramble(y, x) % 2 === 0 ? 'shaft' : 'hanging-torch'));
        }
      }
    }
    return sources;
  }

  private source(x: number, y: number, withoutWall: 'hanging-torch' | 'shaft'): LightSource {
    const side = this.bareSide(x, y);
    const kind = side < 0 ? withoutWall : 'wall-torch';
    const offset: Cell = side < 0 ? { x: 0, y: 0 } : SIDES[side];
    const reach = 0.5 - FLAME.fromWall;
    const facing = side < 0 ? 0 : ((side + 2) % 4) * (TURN / 4);
    return {
      kind,
      x: x + 0.5 + offset.x * reach,
      y: y + 0.5 + offset.y * reach,
      facing,
      ...GLOW[kind],
      lit: true,
    };
  }

  /** The index in `SIDES` of a plain wall beside a cell, or -1. */
  private bareSide(x: number, y: number): number {
    const { rows, width } = this.maze;
    for (let side = 0; side < SIDES.length; side++) {
      const wallX = x + SIDES[side].x;
      const wallY = y + SIDES[side].y;
      if (rows[wallY][wallX] === ROW_SYMBOL.wall && !this.posters.has(wallY * width + wallX)) return side;
    }
    return -1;
  }

  private canHold(x: number, y: number): boolean {
    const { tiles, width } = this.terrain;
    if (tiles[y * width + x] !== TILE.floor) return false;
    if (this.bareSide(x, y) >= 0) return true;
    if (x % HANGING.pitch !== 0 || y % HANGING.pitch !== 0) return false;
    for (let nearY = y - HANGING.clearance; nearY <= y + HANGING.clearance; nearY++) {
      for (let nearX = x - HANGING.clearance; nearX <= x + HANGING.clearance; nearX++) {
        if (tiles[nearY * width + nearX] === TILE.wall) return false;
      }
    }
    return true;
  }

  /** Whether a cell outranks all that it can see within `spacing`. Drawn sources outrank any. */
  private wins(x: number, y: number, spacing: number): boolean {
    const { width, height, treasure } = this.maze;
    const rank = scramble(x, y);
    for (let nearY = Math.max(1, y - spacing); nearY <= Math.min(height - 2, y + spacing); nearY++) {
      for (let nearX = Math.max(1, x - spacing); nearX <= Math.min(width - 2, x + spacing); nearX++) {
        if ((nearX - x) ** 2 + (nearY - y) ** 2 > spacing ** 2) continue;
        const outranks =
          (scramble(nearX, nearY) > rank && this.canHold(nearX, nearY)) ||
          (nearX === treasure.x && nearY === treasure.y) ||
          this.drawn.has(nearY * width + nearX);
        if (outranks && isClear(this.terrain, x + 0.5, y + 0.5, nearX + 0.5, nearY + 0.5)) return false;
      }
    }
    return true;
  }
}

/** A number that looks random but depends only on a cell's place. */
function scramble(x: number, y: number): number {
  const mixed = Math.imul(x * 2003 + y, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 8;
}
