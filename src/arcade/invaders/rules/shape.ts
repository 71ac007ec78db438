// Sprites as the rules know them, and how two of them collide: by their boxes first, then pixel by
// pixel. A sprite's pixel is one tile of the mosaic, `TILE` playfield pixels square.
import type { Vector } from '../../../core/math.ts';
import { TILE } from './tuning.ts';

export interface Shape {
  readonly columns: number;
  readonly rows: number;
  /** Row by row: the character code of the pixel's colour, or 0 where it is clear. */
  readonly pixels: Uint8Array;
}

/** A shape centred on a point of the playfield. */
export interface Placed extends Vector {
  shape: Shape;
}

/** Reads rows of letters, parted by white space. A dot is a clear pixel. */
export function readShape(text: string): Shape {
  const rows = text.trim().split(/\s+/);
  const pixels = Uint8Array.from(rows.join(''), (letter) => (letter === '.' ? 0 : letter.charCodeAt(0)));
  return { columns: rows[0].length, rows: rows.length, pixels };
}

export const halfWidth = ({ shape }: Placed): number => (shape.columns * TILE) / 2;
export const halfHeight = ({ shape }: Placed): number => (shape.rows * TILE) / 2;

export function boxesMeet(a: Placed, b: Placed): boolean {
  return (
    Math.abs(a.y - b.y) < halfHeight(a) + halfHeight(b) && Math.abs(a.x - b.x) < halfWidth(a) + halfWidth(b)
  );
}

/** Whether an opaque pixel of one overlaps an opaque pixel of the other. */
export function touches(a: Placed, b: Placed): boolean {
  return boxesMeet(a, b) && findTouching(a, b, stop);
}

const stop = (): boolean => true;

/** Clears each pixel of `target` that `other` touches, telling `onErased` just before. */
export function erode(target: Placed, other: Placed, onErased: (index: number) => void): void {
  findTouching(target, other, (index) => {
    onErased(index);
    target.shape.pixels[index] = 0;
    return false;
  });
}

/** Visits each opaque pixel of `a` that an opaque pixel of `b` overlaps, until `visit` returns true. */
function findTouching(a: Placed, b: Placed, visit: (index: number) => boolean): boolean {
  // The top left corner of `a`, in pixels of `b`. Unless it is whole, a pixel straddles up to four.
  const x = (a.x - halfWidth(a) - b.x + halfWidth(b)) / TILE;
  const y = (a.y - halfHeight(a) - b.y + halfHeight(b)) / TILE;
  const { columns, rows, pixels } = a.shape;
  for (let row = Math.max(0, Math.floor(-y)); row < Math.min(rows, b.shape.rows - y); row++) {
    for (
      let column = Math.max(0, Math.floor(-x));
      column < Math.min(columns, b.shape.columns - x);
      column++
    ) {
      const index = row * columns + column;
      if (pixels[index] && covers(b.shape, x + column, y + row) && visit(index)) return true;
    }
  }
  return false;
}

/** Whether any opaque pixel lies under a square of one pixel whose top left corner is (x, y). */
function covers({ columns, rows, pixels }: Shape, x: number, y: number): boolean {
  for (let row = Math.max(0, Math.floor(y)); row < Math.min(rows, y + 1); row++) {
    for (let column = Math.max(0, Math.floor(x)); column < Math.min(columns, x + 1); column++) {
      if (pixels[row * columns + column]) return true;
    }
  }
  return false;
}
