// Bakes the rules' light into a picture of the plan, a chunk at a time. Floors, walls and ceilings all
// read it at their own x and y. It wraps round, so one small picture follows the eye through any maze.
//
// Red, green and blue hold half of the light, with shadows and darkened corners. Alpha holds how near
// a flame is, from which the shader makes the hot spot on a wall and the flicker.
import { type Terrain, TILE } from '../../../../maze-compiler/terrain.ts';
import { clamp, lerp } from '../../../core/math.ts';
import { lightFrom, type LightSource } from '../../rules/light/source.ts';
import type { Colour, Palette } from '../palette.ts';
import { GOLD, type Style } from './style.ts';

/** Cells along the side of a chunk, and of the square after which chunks and the picture wrap round. */
export const CHUNK = 8;
export const WINDOW = 128;
export const TEXELS_PER_CELL = 4;
export const CHUNK_TEXELS = CHUNK * TEXELS_PER_CELL;
export const MAP_TEXELS = WINDOW * TEXELS_PER_CELL;
/** A flame's heat at `d` cells is 1 ÷ (1 + HEAT_FALLOFF × d²). */
const HEAT_FALLOFF = 1.6;

/** How much a wall darkens the floor at its foot, and over how many cells that fades. */
const CORNER = { darkness: 0.45, reach: 0.9 } as const;
/** Four points within a texel, in cells from its centre, that smooth the edges of shadows. */
const SAMPLES = [-0.11, -0.04, 0.04, -0.11, 0.11, 0.04, -0.04, 0.11];
/** Bends the rules' light into brightness: the less this is, the sooner it levels off. */
const KNEE = 1.6;
const HALF_TEXEL = 0.5 / TEXELS_PER_CELL;

export function colourOf(source: LightSource, palette: Palette, style: Style): Readonly<Colour> {
  return source.kind === 'treasure' ? GOLD : source.kind === 'shaft' ? style.daylight : palette.torch;
}

export class LightMap {
  /** The whole picture. */
  readonly texels = new Uint8ClampedArray(MAP_TEXELS * MAP_TEXELS * 4);
  /** The chunk baked last. */
  readonly chunk = new Uint8ClampedArray(CHUNK_TEXELS * CHUNK_TEXELS * 4);
  private readonly terrain: Terrain;
  private readonly palette: Palette;
  private readonly style: Style;
  /** The point of floor whose light the texel in hand takes. */
  private readonly spot = { x: 0, y: 0 };

  constructor(terrain: Terrain, palette: Palette, style: Style) {
    this.terrain = terrain;
    this.palette = palette;
    this.style = style;
  }

  /** Bakes the chunk whose first cell is given, from the sources that may reach it. */
  bake(left: number, top: number, sources: readonly LightSource[]): void {
    this.chunk.fill(0);
    for (let y = top; y < top + CHUNK; y++) {
      for (let x = left; x < left + CHUNK; x++) {
        if (this.touchesFloor(x, y)) this.bakeCell(x, y, sources);
      }
    }
    const rowBytes = CHUNK_TEXELS * 4;
    for (let row = 0; row < CHUNK_TEXELS; row++) {
      const start = ((top % WINDOW) * TEXELS_PER_CELL + row) * MAP_TEXELS + (left % WINDOW) * TEXELS_PER_CELL;
      this.texels.set(this.chunk.subarray(row * rowBytes, (row + 1) * rowBytes), start * 4);
    }
  }

  /** The baked light at a point, blended between the four nearest texels. */
  read(x: number, y: number, out: Colour): Colour {
    const column = x * TEXELS_PER_CELL - 0.5;
    const row = y * TEXELS_PER_CELL - 0.5;
    const left = (column & (MAP_TEXELS - 1)) * 4;
    const right = ((column + 1) & (MAP_TEXELS - 1)) * 4;
    const above = (row & (MAP_TEXELS - 1)) * MAP_TEXELS * 4;
    const below = ((row + 1) & (MAP_TEXELS - 1)) * MAP_TEXELS * 4;
    const { texels } = this;
    for (let channel = 0; channel < 3; channel++) {
      const upper = lerp(texels[above + left + channel], texels[above + right + channel], column % 1);
      const lower = lerp(texels[below + left + channel], texels[below + right + channel], column % 1);
      out[channel] = lerp(upper, lower, row % 1) / 127.5;
    }
    return out;
  }

  private bakeCell(x: number, y: number, around: readonly LightSource[]): void {
    const { chunk, spot, terrain, palette } = this;
    const sources = around.filter(
      (source) =>
        source.lit && (source.x - x - 0.5) ** 2 + (source.y - y - 0.5) ** 2 < (source.radius + 1) ** 2,
    );
    for (let texel = 0; texel < TEXELS_PER_CELL ** 2; texel++) {
      const column = x * TEXELS_PER_CELL + (texel % TEXELS_PER_CELL);
      const row = y * TEXELS_PER_CELL + Math.floor(texel / TEXELS_PER_CELL);
      this.findSpot((column + 0.5) / TEXELS_PER_CELL, (row + 0.5) / TEXELS_PER_CELL);
      let red = 0;
      let green = 0;
      let blue = 0;
      let total = 0;
      let heat = 0;
      for (const source of sources) {
        let light = 0;
        for (let at = 0; at < SAMPLES.length; at += 2) {
          light += lightFrom(terrain, source, spot.x + SAMPLES[at], spot.y + SAMPLES[at + 1]) / 4;
        }
        const colour = colourOf(source, palette, this.style);
        red += colour[0] * light;
        green += colour[1] * light;
        blue += colour[2] * light;
        total += light;
        if (colour !== palette.torch) continue;
        const square = (source.x - spot.x) ** 2 + (source.y - spot.y) ** 2;
        heat += Math.min(1, light * 2) / (1 + HEAT_FALLOFF * square);
      }
      const scale = 127.5 * this.openness();
      const at = ((row % CHUNK_TEXELS) * CHUNK_TEXELS + (column % CHUNK_TEXELS)) * 4;
      // The eye's response: faint light counts for much, and bright light never burns out.
      const response = (1 + KNEE) / (total + KNEE);
      const darkness = 1 - 0.7 * Math.min(1, total * response);
      chunk[at] = (palette.ambient[0] * darkness + red * response) * scale;
      chunk[at + 1] = (palette.ambient[1] * darkness + green * response) * scale;
      chunk[at + 2] = (palette.ambient[2] * darkness + blue * response) * scale;
      chunk[at + 3] = heat * 255;
    }
  }

  private isFloor(x: number, y: number): boolean {
    const { tiles, width } = this.terrain;
    return x >= 0 && x < width && tiles[y * width + x] === TILE.floor;
  }

  /** Texels deep in a wall are never read; those among crates light the ceiling above. */
  private touchesFloor(x: number, y: number): boolean {
    const { tiles, width } = this.terrain;
    for (let near = 0; near < 9; near++) {
      const column = x + (near % 3) - 1;
      const tile = tiles[(y + Math.floor(near / 3) - 1) * width + column];
      if (column >= 0 && column < width && tile !== undefined && tile !== TILE.wall) return true;
    }
    return false;
  }

  /** A texel inside something solid takes the light of the nearest floor, so that none leaks through. */
  private findSpot(x: number, y: number): void {
    const { spot } = this;
    spot.x = x;
    spot.y = y;
    if (this.isFloor(x | 0, y | 0)) return;
    let nearest = Infinity;
    for (let row = (y | 0) - 1; row <= (y | 0) + 1; row++) {
      for (let column = (x | 0) - 1; column <= (x | 0) + 1; column++) {
        if (!this.isFloor(column, row)) continue;
        const spotX = clamp(x, column + HALF_TEXEL, column + 1 - HALF_TEXEL);
        const spotY = clamp(y, row + HALF_TEXEL, row + 1 - HALF_TEXEL);
        const square = (spotX - x) ** 2 + (spotY - y) ** 2;
        if (square >= nearest) continue;
        nearest = square;
        spot.x = spotX;
        spot.y = spotY;
      }
    }
  }

  /** 1 in the open, less at the foot of a wall, and least in a corner. */
  private openness(): number {
    const { x, y } = this.spot;
    const column = x | 0;
    const row = y | 0;
    let open = 1;
    // Each of the four sides, then each corner that juts in between two open sides.
    for (let flip = -1; flip <= 1; flip += 2) {
      const gapX = flip < 0 ? x - column : column + 1 - x;
      const clearX = this.isFloor(column + flip, row);
      if (!clearX) open *= shadeAt(gapX);
      for (let flipY = -1; flipY <= 1; flipY += 2) {
        const gapY = flipY < 0 ? y - row : row + 1 - y;
        const clearY = this.isFloor(column, row + flipY);
        if (!clearY && flip < 0) open *= shadeAt(gapY);
        if (clearX && clearY && !this.isFloor(column + flip, row + flipY)) {
          open *= shadeAt(Math.sqrt(gapX * gapX + gapY * gapY));
        }
      }
    }
    return open;
  }
}

function shadeAt(gap: number): number {
  return 1 - CORNER.darkness * Math.max(0, 1 - gap / CORNER.reach) ** 2;
}
