// Where the light sources of a maze stand. Each cell beside a wall draws a rank from its place, and
// gets a torch if no better-ranked cell nearby can see it, which spaces torches along any shape of wall.
// Halls get rows of lamps. All depends on the drawing alone, not on the order in which it is asked for.
import { type Maze, ROW_SYMBOL } from '../../../../maze-compiler/maze.ts';
import { buildTerrain, type Terrain, TILE } from '../../../../maze-compiler/terrain.ts';
import { distance, TURN } from '../../../core/math.ts';
import { scramble } from '../../../core/random.ts';
import { CEILING, FLAME } from '../dimensions.ts';
import { SIDES } from '../space/grid.ts';
import { isClear } from '../space/sight.ts';
import type { Things } from '../things.ts';
import { type LightSource, MAX_LIGHT_RADIUS } from './source.ts';

/** The side of the squares by which sources are placed, in cells. */
export const REGION = 8;

/** The least distance between two added wall torches in sight of each other, in cells. */
const SPACING = { lit: 6, dim: 11 } as const;
/** Cells between the lamps of a hall, and between those and any wall. */
const HALL_PITCH = { lit: 8, dim: 16 } as const;
const CLEARANCE = 3;

const GLOW = {
  'wall-torch': { z: FLAME.height, radius: 6, strength: 1.2 },
  'hanging-torch': { z: FLAME.height, radius: 5.5, strength: 1.2 },
  shaft: { z: CEILING.hall, radius: 4, strength: 1 },
  treasure: { z: 0.7, radius: MAX_LIGHT_RADIUS, strength: 1.2 },
} as const;

/** By maze, and then by region: what has been placed so far. Each game takes copies, which it may put out. */
const PLACED = new WeakMap<Maze, Map<number, readonly LightSource[]>>();

export class LightPlacer {
  readonly treasure: LightSource;
  private readonly maze: Maze;
  /** The maze as drawn: walls that fall later must not move the torches. */
  private readonly terrain: Terrain;
  private readonly things: Things;

  constructor(maze: Maze, things: Things) {
    this.maze = maze;
    this.terrain = buildTerrain(maze);
    this.things = things;
    this.treasure = createSource('treasure', maze.treasure.x + 0.5, maze.treasure.y + 0.5);
  }

  /** The sources that stand in one region. */
  place(column: number, row: number): LightSource[] {
    const regions = PLACED.get(this.maze) ?? new Map<number, readonly LightSource[]>();
    const region = row * this.maze.width + column;
    const sources = regions.get(region) ?? this.survey(column, row);
    PLACED.set(this.maze, regions.set(region, sources));
    return sources.map((source) =>
      source.kind === 'treasure'
        ? this.treasure
        : createSource(source.kind, source.x, source.y, source.facing),
    );
  }

  private survey(column: number, row: number): LightSource[] {
    const { width, height, treasure, lighting } = this.maze;
    const sources: LightSource[] = [];
    for (let y = row * REGION; y < Math.min(height, (row + 1) * REGION); y++) {
      for (let x = column * REGION; x < Math.min(width, (column + 1) * REGION); x++) {
        if (x === treasure.x && y === treasure.y) sources.push(this.treasure);
        else if (this.things.at('torch', x, y)) sources.push(this.torch(x, y));
        else if (lighting === 'drawn') continue;
        else if (this.canHoldTorch(x, y)) {
          if (this.wins(x, y, SPACING[lighting])) sources.push(this.torch(x, y));
        } else {
          const kind = hangingAt(x, y, HALL_PITCH[lighting]);
          if (kind && this.isInHall(x, y)) sources.push(createSource(kind, x + 0.5, y + 0.5));
        }
      }
    }
    return sources;
  }

  /** A torch on a wall of this cell, or hanging if it has none. */
  private torch(x: number, y: number): LightSource {
    const side = this.bareSide(x, y);
    if (side < 0) return createSource('hanging-torch', x + 0.5, y + 0.5);
    const reach = 0.5 - FLAME.fromWall;
    const facing = ((side + 2) % 4) * (TURN / 4);
    return createSource(
      'wall-torch',
      x + 0.5 + SIDES[side].x * reach,
      y + 0.5 + SIDES[side].y * reach,
      facing,
    );
  }

  /** The index in `SIDES` of a plain wall beside a cell, or -1. */
  private bareSide(x: number, y: number): number {
    const { rows } = this.maze;
    for (let side = 0; side < SIDES.length; side++) {
      const wallX = x + SIDES[side].x;
      const wallY = y + SIDES[side].y;
      if (rows[wallY][wallX] === ROW_SYMBOL.wall && !this.things.at('poster', wallX, wallY)) return side;
    }
    return -1;
  }

  private canHoldTorch(x: number, y: number): boolean {
    const isFloor = this.terrain.tiles[y * this.terrain.width + x] === TILE.floor;
    // An alarm's gate is floor until it drops.
    return isFloor && this.bareSide(x, y) >= 0 && this.maze.rows[y][x] === ROW_SYMBOL.floor;
  }

  /** Whether a cell is well clear of walls and the treasure. Pillars may stand a little closer. */
  private isInHall(x: number, y: number): boolean {
    const { rows, treasure, width } = this.maze;
    if (this.terrain.tiles[y * width + x] !== TILE.floor || distance(treasure, { x, y }) <= CLEARANCE)
      return false;
    for (let down = -CLEARANCE; down <= CLEARANCE; down++) {
      for (let across = -CLEARANCE; across <= CLEARANCE; across++) {
        const symbol = rows[y + down]?.[x + across];
        const isClose = Math.max(Math.abs(down), Math.abs(across)) < CLEARANCE - 1;
        if (symbol !== ROW_SYMBOL.floor && (symbol !== ROW_SYMBOL.post || isClose)) return false;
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
          (scramble(nearX, nearY) > rank && this.canHoldTorch(nearX, nearY)) ||
          (nearX === treasure.x && nearY === treasure.y) ||
          this.things.at('torch', nearX, nearY);
        if (outranks && isClear(this.terrain, x + 0.5, y + 0.5, nearX + 0.5, nearY + 0.5)) return false;
      }
    }
    return true;
  }
}

function createSource(kind: LightSource['kind'], x: number, y: number, facing = 0): LightSource {
  const { z, radius, strength } = GLOW[kind];
  return { kind, x, y, z, facing, radius, strength, lit: true };
}

/** What a hall has at a cell: lamps in rows, and a shaft of daylight between some of them. */
function hangingAt(x: number, y: number, pitch: number): LightSource['kind'] | undefined {
  if (x % pitch === 0 && y % pitch === 0) return 'hanging-torch';
  return x % pitch === pitch / 2 && y % pitch === pitch / 2 && scramble(x, y) % 5 < 2 ? 'shaft' : undefined;
}
