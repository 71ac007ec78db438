// What can be walked through. The compiler's checks and the game's rules both start from this grid,
// so a maze that compiles can be won.
import { type Maze, ROW_SYMBOL } from './maze.ts';
import { type Passage, PASSAGES, PIECES } from './pieces.ts';
import { type Lists, piecesWith, type PieceWith, rowOf, thingsOf } from './things.ts';

/** The pieces that fill a cell, by their `TILE`. Floor is 0 and wall 1. */
export const TILE_NAMES = piecesWith('blocks');
export const TILE = Object.fromEntries(TILE_NAMES.map((name, tile) => [name, tile])) as Readonly<
  Record<PieceWith<'blocks'>, number>
>;

/** By passage and then by `TILE`: 1 where the tile stands in the way. */
export const BLOCKS = Object.fromEntries(
  PASSAGES.map((passage) => [
    passage,
    Uint8Array.from(TILE_NAMES, (name) => Number(rowOf(name).blocks?.includes(passage))),
  ]),
) as Readonly<Record<Passage, Uint8Array>>;

export interface Terrain {
  readonly width: number;
  readonly height: number;
  /** One `TILE` per cell, at index `y * width + x`. */
  readonly tiles: Uint8Array;
}

const TILE_OF_CHARACTER = new Uint8Array(128).fill(TILE.wall);
for (const name of TILE_NAMES)
  if (PIECES[name].ground === name)
    TILE_OF_CHARACTER[ROW_SYMBOL[PIECES[name].ground].charCodeAt(0)] = TILE[name];

/** The tiles of a maze as play begins. */
export function buildTerrain(maze: Pick<Maze, 'width' | 'height' | 'rows'> & Partial<Lists>): Terrain {
  const { width, height } = maze;
  const tiles = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    const row = maze.rows[y];
    for (let x = 0; x < width; x++) tiles[y * width + x] = TILE_OF_CHARACTER[row.charCodeAt(x)];
  }
  for (const name of TILE_NAMES)
    for (const { x, y } of thingsOf(maze, name)) tiles[y * width + x] = TILE[name];
  for (const { x, y, lock } of maze.gates ?? []) if (lock === 'alarm') tiles[y * width + x] = TILE.floor;
  return { width, height, tiles };
}
