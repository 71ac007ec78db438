// A canvas that shows part of a maze from above, north up as in its text. Once it is framed, whoever
// draws on it works in cells. Its cost follows the cells in the frame, never the size of the maze.
import { type Terrain, TILE, TILE_NAMES } from '../../../../maze-compiler/terrain.ts';
import { clamp, TURN, type Vector } from '../../../core/math.ts';
import type { Explored } from './explored.ts';
import { FLOOR_INK, INK, TILE_INK } from './inks.ts';

/** By `TILE`, as the four bytes of a pixel. Doors and cabinets are floor with a symbol on it. */
const TILE_PIXELS = new Uint32Array(
  Uint8Array.from(TILE_NAMES.flatMap((name) => bytesOf(TILE_INK[name] ?? FLOOR_INK))).buffer,
);
const COLOUR_BITS = 0xffffff;
const SYMBOL_REM = 0.3;
/** Where cells are large, a symbol grows toward this radius in cells, by at most so many times. */
const [SYMBOL_IN_CELL, MOST_GROWTH] = [0.45, 1.6];
/** Cells of blank paper around the maze. */
const BORDER = 2;

export class MapCanvas {
  readonly pen: CanvasRenderingContext2D;
  /** The frame, in cells. */
  left = 0;
  top = 0;
  across = 1;
  down = 1;
  /** The usual radius of a symbol, in cells. On the screen it is the same at any scale, until cells outgrow it. */
  symbolSize = 1;
  private symbolPixels = 1;
  private readonly shapes = new Map<string, Path2D>();
  /** The tiles, at one pixel a cell. */
  private readonly tiles = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;
  private image = new ImageData(1, 1);
  private pixels = new Uint32Array(this.image.data.buffer);

  constructor(canvas: HTMLCanvasElement) {
    this.pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  }

  /** Gives the canvas the pixels to be sharp at this size, in CSS pixels. */
  resize(width: number, height: number): void {
    this.pen.canvas.width = Math.ceil(width * devicePixelRatio);
    this.pen.canvas.height = Math.ceil(height * devicePixelRatio);
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    this.symbolPixels = SYMBOL_REM * rem * devicePixelRatio;
  }

  /**
   * Clears the map, and shows at least `across` by `down` cells about `centre`. The frame slides and
   * closes in so as to waste no room beyond the maze's edges.
   */
  frame({ width, height }: Terrain, centre: Readonly<Vector>, across: number, down: number): void {
    const { pen } = this;
    const scale = Math.min(
      pen.canvas.width / Math.min(across, width + 2 * BORDER),
      pen.canvas.height / Math.min(down, height + 2 * BORDER),
    );
    this.across = pen.canvas.width / scale;
    this.down = pen.canvas.height / scale;
    this.left = frameStart(centre.x, this.across, width);
    this.top = frameStart(centre.y, this.down, height);
    this.symbolSize = clamp(
      SYMBOL_IN_CELL,
      this.symbolPixels / scale,
      (MOST_GROWTH * this.symbolPixels) / scale,
    );
    pen.setTransform(scale, 0, 0, scale, -this.left * scale, -this.top * scale);
    pen.clearRect(this.left, this.top, this.across, this.down);
    pen.lineJoin = pen.lineCap = 'round';
  }

  /** Draws the tiles in the frame. Those not yet explored show at `unexplored` strength, from 0 to 1. */
  drawTiles(terrain: Terrain, explored: Pick<Explored, 'has'>, unexplored: number): void {
    const { tiles, width, height } = terrain;
    const left = Math.floor(this.left);
    const top = Math.floor(this.top);
    const columns = Math.ceil(this.across) + 1;
    const rows = Math.ceil(this.down) + 1;
    const pixels = this.blankPixels(columns, rows);
    const faint = Math.round(unexplored * 255) << 24;
    for (let y = Math.max(top, 0); y < Math.min(top + rows, height); y++) {
      for (let x = Math.max(left, 0); x < Math.min(left + columns, width); x++) {
        const cell = y * width + x;
        const at = (y - top) * columns + x - left;
        if (explored.has(cell)) pixels[at] = TILE_PIXELS[tiles[cell]];
        else if (faint !== 0 && touchesFloor(terrain, cell))
          pixels[at] = (TILE_PIXELS[tiles[cell]] & COLOUR_BITS) | faint;
      }
    }
    this.tiles.putImageData(this.image, 0, 0);
    this.pen.imageSmoothingEnabled = false;
    this.pen.drawImage(this.tiles.canvas, left, top);
  }

  get centre(): Vector {
    return { x: this.left + this.across / 2, y: this.top + this.down / 2 };
  }

  shows(at: Readonly<Vector>): boolean {
    return (
      at.x > this.left && at.x < this.left + this.across && at.y > this.top && at.y < this.top + this.down
    );
  }

  /** `width` is in symbol sizes. */
  line(points: readonly Readonly<Vector>[], ink: string, width: number): void {
    this.pen.beginPath();
    for (const { x, y } of points) this.pen.lineTo(x, y);
    this.stroke(ink, width);
  }

  /** Strokes the pen's path. `width` is in symbol sizes. */
  stroke(ink: string, width: number): void {
    this.pen.strokeStyle = ink;
    this.pen.lineWidth = width * this.symbolSize;
    this.pen.stroke();
  }

  /** `radius` is in cells. */
  ring(at: Readonly<Vector>, ink: string, radius: number): void {
    this.pen.beginPath();
    this.pen.arc(at.x, at.y, radius, 0, TURN);
    this.stroke(ink, 0.25);
  }

  /** Colours the cells that hold these places. */
  tint(places: readonly Readonly<Vector>[], ink: string): void {
    this.pen.beginPath();
    for (const { x, y } of places) this.pen.rect(Math.floor(x), Math.floor(y), 1, 1);
    this.pen.fillStyle = ink;
    this.pen.fill();
  }

  /** `radius` is in symbol sizes. */
  disc(at: Readonly<Vector>, ink: string, radius: number): void {
    this.pen.beginPath();
    this.pen.arc(at.x, at.y, radius * this.symbolSize, 0, TURN);
    this.pen.fillStyle = ink;
    this.pen.fill();
  }

  /** Draws an SVG path on a 24 × 24 grid, outlined so that it stands out from any tile. */
  stamp(glyph: string, x: number, y: number, ink: string, size = 1, heading = 0): void {
    const { pen } = this;
    const shape = this.shapes.get(glyph) ?? new Path2D(glyph);
    this.shapes.set(glyph, shape);
    pen.save();
    pen.translate(x, y);
    pen.rotate(heading);
    pen.scale((size * this.symbolSize) / 10, (size * this.symbolSize) / 10);
    pen.translate(-12, -12);
    pen.lineWidth = 4.5;
    pen.strokeStyle = INK.paper;
    pen.stroke(shape);
    pen.fillStyle = ink;
    pen.fill(shape, 'evenodd');
    pen.restore();
  }

  /** A letter or a number, on a symbol. */
  write(text: string, { x, y }: Readonly<Vector>): void {
    const { pen } = this;
    // Text is laid out at its own size and then scaled, since a font of a fraction of a pixel is ragged.
    pen.save();
    pen.translate(x, y);
    pen.scale(this.symbolSize / 4, this.symbolSize / 4);
    pen.font = '700 10px system-ui, sans-serif';
    pen.textAlign = 'center';
    pen.fillStyle = INK.paper;
    pen.fillText(text, 0, 3.5, 12);
    pen.restore();
  }

  private blankPixels(columns: number, rows: number): Uint32Array {
    if (this.image.width !== columns || this.image.height !== rows) {
      this.image = new ImageData(columns, rows);
      this.pixels = new Uint32Array(this.image.data.buffer);
      Object.assign(this.tiles.canvas, { width: columns, height: rows });
    }
    return this.pixels.fill(0);
  }
}

/** The red, green, blue and alpha of `#rrggbb`. */
function bytesOf(ink: string): number[] {
  return [...[1, 3, 5].map((at) => parseInt(ink.slice(at, at + 2), 16)), 255];
}

/** Where a frame `shown` cells long starts, along a side of the maze that is `whole` cells long. */
function frameStart(centre: number, shown: number, whole: number): number {
  const slack = whole + 2 * BORDER - shown;
  return slack > 0 ? clamp(centre - shown / 2, -BORDER, slack - BORDER) : (whole - shown) / 2;
}

/** Stone that borders no floor is left blank, so that walls read as lines. */
function touchesFloor({ tiles, width }: Terrain, cell: number): boolean {
  for (let row = cell - width; row <= cell + width; row += width) {
    if (tiles[row - 1] === TILE.floor || tiles[row] === TILE.floor || tiles[row + 1] === TILE.floor)
      return true;
  }
  return false;
}
