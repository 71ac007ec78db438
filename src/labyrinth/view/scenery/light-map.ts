// Bakes the rules' light into a picture of the plan, a chunk at a time. Floors, walls and ceilings all
// read it at their own x and y. It wraps round, so one small picture follows the eye through any maze.
//
// Red, green and blue hold half of the light, with shadows and darkened corners. Alpha holds how near
// a flame is, from which the shader makes the hot spot on a wall and the flicker.
import type { Theme } from '../../../../maze-compiler/maze.ts';
import type { Terrain } from '../../../../maze-compiler/terrain.ts';
import { lerp } from '../../../core/math.ts';
import { emberLight } from '../../rules/light/embers.ts';
import { lightFrom, type LightSource } from '../../rules/light/source.ts';
import { SIDES } from '../../rules/space/grid.ts';
import { isClear } from '../../rules/space/sight.ts';
import { type Colour, type Palette, PALETTES } from '../palette.ts';
import { isFloor, occlusionOf, TEXELS_PER_CELL } from './ambient-occlusion.ts';
import { GOLD, type Style, STYLES } from './style.ts';

/** Cells along the side of a chunk, and of the square after which chunks and the picture wrap round. */
export const CHUNK = 8;
export const WINDOW = 128;

export const CHUNK_TEXELS = CHUNK * TEXELS_PER_CELL;
export const MAP_TEXELS = WINDOW * TEXELS_PER_CELL;
/** A flame's heat at `d` cells is 1 ÷ (1 + HEAT_FALLOFF × d²). */
const HEAT_FALLOFF = 1.6;

/** Four points within a texel, in cells from its centre, that smooth the edges of shadows. */
const SAMPLES = [-0.11, -0.04, 0.04, -0.11, 0.11, 0.04, -0.04, 0.11];
/** Bends the rules' light into brightness: the less this is, the sooner it levels off. */
const KNEE = 1.6;
/** The corners of a cell, a hair inside it. */
const CORNERS = [0.01, 0.01, 0.99, 0.01, 0.01, 0.99, 0.99, 0.99];
/** The byte that stands for a light of 1. */
const FULL = 127.5;
/** A bend in the light of up to this many steps of a byte goes unnoticed. */
const UNSEEN_BEND = 4;
const CELL_TEXELS = TEXELS_PER_CELL ** 2;
/** What is summed for each texel over all sources. */
const SUM = { red: 0, green: 1, blue: 2, light: 3, heat: 4, size: 5 } as const;

/** Where the centre of a texel is in its cell, from 0 to 1. */
const acrossCell = (texel: number): number => ((texel % TEXELS_PER_CELL) + 0.5) / TEXELS_PER_CELL;
const downCell = (texel: number): number => (Math.floor(texel / TEXELS_PER_CELL) + 0.5) / TEXELS_PER_CELL;

export function colourOf(source: LightSource, palette: Palette, style: Style): Readonly<Colour> {
  return source.kind === 'treasure' ? GOLD : source.kind === 'shaft' ? style.daylight : palette.torch;
}

export class LightMap {
  /** The whole picture. */
  readonly texels = new Uint8ClampedArray(MAP_TEXELS * MAP_TEXELS * 4);
  /** Told of each chunk's texels once they are baked, and where in the picture they start. */
  onBaked?: (chunk: Uint8Array, x: number, y: number) => void;
  private readonly terrain: Terrain;
  private readonly palette: Palette;
  private readonly theme: Theme;
  /** A texel of ambient light alone, for the ceiling over a heap of crates. */
  private readonly darkness: number;
  private readonly sums = new Float32Array(CELL_TEXELS * SUM.size);
  private readonly atCorners = new Float32Array(4);

  constructor(terrain: Terrain, theme: Theme) {
    const palette = (this.palette = PALETTES[theme]);
    this.terrain = terrain;
    this.theme = theme;
    [this.darkness] = new Uint32Array(Uint8Array.from([...palette.ambient, 0], (part) => part * FULL).buffer);
  }

  /** Bakes the chunk whose first cell is given, from the sources that may reach it. */
  bake(left: number, top: number, sources: readonly LightSource[]): void {
    const { terrain } = this;
    const chunk = new Uint32Array(CHUNK_TEXELS * CHUNK_TEXELS);
    const whole = new Uint32Array(this.texels.buffer);
    const baked: Uint32Array[] = [];
    // The cells in the chunk, and in a margin of one around it.
    const floorAt = (column: number, row: number): Uint32Array =>
      (baked[(row + 1) * (CHUNK + 2) + column + 1] ??= this.bakeCell(left + column, top + row, sources));
    const [originX, originY] = [left, top].map((cell) => (cell % WINDOW) * TEXELS_PER_CELL);
    for (let row = 0; row < CHUNK; row++) {
      for (let column = 0; column < CHUNK; column++) {
        const own = isFloor(terrain, left + column, top + row) ? floorAt(column, row) : undefined;
        const { nearestFloor } = occlusionOf(terrain, left + column, top + row);
        for (let texel = 0; texel < CELL_TEXELS; texel++) {
          // A texel inside something solid takes the light of the nearest floor, so that none leaks through.
          const near = nearestFloor[texel];
          const x = column * TEXELS_PER_CELL + (texel % TEXELS_PER_CELL);
          const y = row * TEXELS_PER_CELL + Math.floor(texel / TEXELS_PER_CELL);
          whole[(originY + y) * MAP_TEXELS + originX + x] = chunk[y * CHUNK_TEXELS + x] =
            own?.[texel] ?? (near ? floorAt(column + near.x, row + near.y)[near.texel] : this.darkness);
        }
      }
    }
    this.onBaked?.(new Uint8Array(chunk.buffer), originX, originY);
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
      out[channel] = lerp(upper, lower, row % 1) / FULL;
    }
    return out;
  }

  /**
   * Whether the light bends along one of a cell's `SIDES`, as in a corner or at a shadow's edge. Where it
   * does not, lighting a face at its corners alone looks the same.
   */
  bendsAlong(x: number, y: number, side: number): boolean {
    const { texels } = this;
    const last = TEXELS_PER_CELL - 1;
    const column = (x % WINDOW) * TEXELS_PER_CELL + Math.max(SIDES[side].x, 0) * last;
    const row = (y % WINDOW) * TEXELS_PER_CELL + Math.max(SIDES[side].y, 0) * last;
    const step = SIDES[side].x === 0 ? 4 : MAP_TEXELS * 4;
    const bend = (at: number): number =>
      Math.abs(texels[at] - texels[at + step] - texels[at + 2 * step] + texels[at + 3 * step]);
    const first = (row * MAP_TEXELS + column) * 4;
    return bend(first + 1) + bend(first + 3) / 4 > UNSEEN_BEND;
  }

  bendsIn(x: number, y: number): boolean {
    return SIDES.some((_, side) => this.bendsAlong(x, y, side));
  }

  /** The texels of a cell of floor, a word each. */
  private bakeCell(x: number, y: number, sources: readonly LightSource[]): Uint32Array {
    const { sums } = this;
    const bytes = new Uint8ClampedArray(CELL_TEXELS * 4);
    const { ambient, torch } = this.palette;
    const { openness } = occlusionOf(this.terrain, x, y);
    sums.fill(0);
    for (const source of sources) {
      if (source.lit && (source.x - x - 0.5) ** 2 + (source.y - y - 0.5) ** 2 < source.radius ** 2)
        this.shine(source, x, y);
    }
    for (let texel = 0; texel < CELL_TEXELS; texel++) {
      const at = texel * SUM.size;
      const embers = emberLight(this.terrain, this.theme, x + acrossCell(texel), y + downCell(texel));
      const light = sums[at + SUM.light] + embers;
      // As in the eye, faint light counts for much, and bright light never burns out.
      const response = (1 + KNEE) / (light + KNEE);
      const darkness = 1 - 0.7 * Math.min(1, light * response);
      for (let channel = 0; channel < 3; channel++) {
        const lit = (sums[at + channel] + torch[channel] * embers) * response;
        bytes[texel * 4 + channel] = (ambient[channel] * darkness + lit) * openness[texel] * FULL;
      }
      bytes[texel * 4 + 3] = sums[at + SUM.heat] * 255;
    }
    return new Uint32Array(bytes.buffer);
  }

  /** Adds one source's light to the sums. Only a cell that a shadow's edge crosses needs rays for each texel. */
  private shine(source: LightSource, x: number, y: number): void {
    const { terrain, sums, atCorners } = this;
    let cornersInSight = 0;
    for (let corner = 0; corner < 4; corner++) {
      const cornerX = x + CORNERS[corner * 2];
      const cornerY = y + CORNERS[corner * 2 + 1];
      atCorners[corner] = lightFrom(terrain, source, cornerX, cornerY);
      if (atCorners[corner] > 0 || isClear(terrain, source.x, source.y, cornerX, cornerY)) cornersInSight++;
    }
    if (cornersInSight === 0 && !isClear(terrain, source.x, source.y, x + 0.5, y + 0.5)) return;
    const colour = colourOf(source, this.palette, STYLES[this.theme]);
    const isFlame = colour === this.palette.torch;
    for (let texel = 0; texel < CELL_TEXELS; texel++) {
      const u = acrossCell(texel);
      const v = downCell(texel);
      let light = 0;
      if (cornersInSight === 4)
        light = lerp(lerp(atCorners[0], atCorners[1], u), lerp(atCorners[2], atCorners[3], u), v);
      else {
        for (let at = 0; at < SAMPLES.length; at += 2)
          light += lightFrom(terrain, source, x + u + SAMPLES[at], y + v + SAMPLES[at + 1]) / 4;
      }
      const at = texel * SUM.size;
      sums[at + SUM.red] += colour[0] * light;
      sums[at + SUM.green] += colour[1] * light;
      sums[at + SUM.blue] += colour[2] * light;
      sums[at + SUM.light] += light;
      const square = (source.x - x - u) ** 2 + (source.y - y - v) ** 2;
      if (isFlame) sums[at + SUM.heat] += Math.min(1, light * 2) / (1 + HEAT_FALLOFF * square);
    }
  }
}
