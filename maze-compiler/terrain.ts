// What can be walked through. The compiler's checks and the game's rules both start from this grid,
// so a maze that compiles can be won.
import { type Maze, ROW_SYMBOL } from './maze.ts';

/** Every tile but `floor` stops bodies, sight and shots. */
export const TILE = { floor: 0, wall: 1, crate: 2, cracked: 3, door: 4, cabinet: 5 } as const;

export interface Terrain {
  readonly width: number;
  readonly height: number;
  /** One `TILE` per cell, at index `y * width + x`. */
  readonly tiles: Uint8Array;
}

const TILE_OF_CHARACTER = new Uint8Array(128).fill(TILE.wall);
for (const name of ['floor', 'cracked', 'door', 'cabinet'] as const) {
  TILE_OF_CHARACTER[ROW_SYMBOL[name].charCodeAt(0)] = TILE[name];
}

/** The tiles of a maze as play begins. */
export function buildTerrain(maze: Pick<Maze, 'width' | 'height' | 'rows' | 'crates'>): Terrain {
  const { width, height } = maze;
  const tiles = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    const row = maze.rows[y];
    for (let x = 0; x < width; x++) tiles[y * width + x] = TILE_OF_CHARACTER[row.charCodeAt(x)];
  }
  for (const { x, y } of maze.crates) tiles[y * width + x] = TILE.crate;
  return { width, height, tiles };
}
