// Bakes the rules' light into a picture of the plan, a chunk at a time. Floors, walls and ceilings all
// read it at their own x and y. It wraps round, so one small picture follows the eye through any maze.
//
// Red, green and blue hold half of the colour that pools.ts gives a place, with darkened corners. Alpha holds
// its depth in a pool, from which the shader makes the pool's edge, the hot spot on a wall and the flicker.
import type { Theme } from '../../../../maze-compiler/maze.ts';
import type { Terrain } from '../../../../maze-compiler/terrain.ts';
import { lerp } from '../../../core/math.ts';
import { emberLight } from '../../rules/light/embers.ts';
import { lightFrom, type LightSource } from '../../rules/light/source.ts';
import { SIDES } from '../../rules/space/grid.ts';
import { isClear } from '../../rules/space/sight.ts';
import { type Colour, type Palette, PALETTES } from '../palette.ts';
import { isFloor, occlusionOf, TEXELS_PER_CELL } from './ambient-occlusion.ts';
import { DEPTH, depthOf, dimmingOf, poolColour, shareAt } from './pools.ts';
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
/** Light much fainter than this has a torch's hue whatever its source, so that all darkness is alike. */
const HUELESS = 0.2;
/** The corners of a cell, a hair inside it. */
const CORNERS = [0.01, 0.01, 0.99, 0.01, 0.01, 0.99, 0.99, 0.99];
/** The byte that stands for a light of 1. */
const FULL = 127.5;
/** A bend in the light of up to this many steps of a byte goes unnoticed. */
const UNSEEN_BEND = 4;
/** Nor does an error of this much in the depth, at a pool's edge. */
const UNSEEN_DEPTH = 0.035;
const CELL_TEXELS = TEXELS_PER_CELL ** 2;
/** What is summed for each texel over all sources. The light is kept for each of the four samples. */
const SUM = { red: 0, green: 1, blue: 2, heat: 3, light: 4, size: 8 } as const;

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
  private readonly dimming: Colour;
  private readonly sums = new Float32Array(CELL_TEXELS * SUM.size);
  private readonly atCorners = new Float32Array(4);

  constructor(terrain: Terrain, theme: Theme) {
    const palette = (this.palette = PALETTES[theme]);
    this.terrain = terrain;
    this.theme = theme;
    this.dimming = dimmingOf(palette);
    const unlit = palette.ambient.map((part, channel) => poolColour(part, palette.torch[channel], 0) * FULL);
    [this.darkness] = new Uint32Array(Uint8Array.of(...unlit, DEPTH.least * 255).buffer);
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

  /** The light at a point. `lift`, from 0 to 1, is how far some other light makes a pool of it. */
  read(x: number, y: number, out: Colour, lift = 0): Colour {
    const depth = this.blend(x, y, 3) / 255;
    for (let channel = 0; channel < 3; channel++)
      out[channel] =
        (this.blend(x, y, channel) / FULL) * shareAt(depth, lerp(this.dimming[channel], 1, lift));
    return out;
  }

  /**
   * Whether the light bends along one of a cell's `SIDES`, as in a corner or at a shadow's edge. Where it
   * does not, lighting a face at its corners alone looks the same. A wall reads it `inset` from the side.
   */
  bendsAlong(x: number, y: number, side: number, inset = 0.5 / TEXELS_PER_CELL): boolean {
    const [ahead, right] = [SIDES[side], SIDES[(side + 1) % 4]];
    const at = (along: number, out: number, channel: number): number =>
      this.blend(
        x + 0.5 + ahead.x * (0.5 - out) + right.x * along,
        y + 0.5 + ahead.y * (0.5 - out) + right.y * along,
        channel,
      );
    const green = (along: number): number => at(along, 0.5 / TEXELS_PER_CELL, 1);
    const [first, last] = [at(-0.5, inset, 3) / 255, at(0.5, inset, 3) / 255];
    const bend = Math.abs(green(-3 / 8) - green(-1 / 8) - green(1 / 8) + green(3 / 8));
    if (bend * shareAt(Math.max(first, last), this.dimming[1]) > UNSEEN_BEND) return true;
    for (let along = -0.25; along < 0.5; along += 0.25) {
      const [depth, guess] = [at(along, inset, 3) / 255, lerp(first, last, along + 0.5)];
      const isAtEdge =
        Math.min(depth, first, last) < DEPTH.most - UNSEEN_DEPTH && Math.max(depth, first, last) > DEPTH.edge;
      if (isAtEdge && Math.abs(depth - guess) > UNSEEN_DEPTH) return true;
    }
    return false;
  }

  /** The same for a floor. */
  bendsIn(x: number, y: number): boolean {
    return SIDES.some((_, side) => this.bendsAlong(x, y, side, 0));
  }

  /** One byte of the picture at a point, blended between the four nearest texels. */
  private blend(x: number, y: number, channel: number): number {
    const column = x * TEXELS_PER_CELL - 0.5;
    const row = y * TEXELS_PER_CELL - 0.5;
    const left = (column & (MAP_TEXELS - 1)) * 4 + channel;
    const right = ((column + 1) & (MAP_TEXELS - 1)) * 4 + channel;
    const above = (row & (MAP_TEXELS - 1)) * MAP_TEXELS * 4;
    const below = ((row + 1) & (MAP_TEXELS - 1)) * MAP_TEXELS * 4;
    const { texels } = this;
    const upper = lerp(texels[above + left], texels[above + right], column % 1);
    return lerp(upper, lerp(texels[below + left], texels[below + right], column % 1), row % 1);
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
      let light = embers;
      let depth = 0;
      for (let sample = at + SUM.light; sample < at + SUM.size; sample++) {
        light += sums[sample] / 4;
        depth += depthOf(sums[sample] + embers) / 4;
      }
      for (let channel = 0; channel < 3; channel++) {
        const hue = (sums[at + channel] + torch[channel] * (embers + HUELESS)) / (light + HUELESS);
        bytes[texel * 4 + channel] = poolColour(ambient[channel], hue, light) * openness[texel] * FULL;
      }
      bytes[texel * 4 + 3] = (depth + sums[at + SUM.heat] * (1 - DEPTH.most)) * 255;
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
      const at = texel * SUM.size;
      const even = lerp(lerp(atCorners[0], atCorners[1], u), lerp(atCorners[2], atCorners[3], u), v);
      let light = 0;
      for (let sample = 0; sample < 4; sample++) {
        const here =
          cornersInSight === 4
            ? even
            : lightFrom(terrain, source, x + u + SAMPLES[2 * sample], y + v + SAMPLES[2 * sample + 1]);
        sums[at + SUM.light + sample] += here;
        light += here / 4;
      }
      sums[at + SUM.red] += colour[0] * light;
      sums[at + SUM.green] += colour[1] * light;
      sums[at + SUM.blue] += colour[2] * light;
      const square = (source.x - x - u) ** 2 + (source.y - y - v) ** 2;
      if (isFlame) sums[at + SUM.heat] += Math.min(1, light * 2) / (1 + HEAT_FALLOFF * square);
    }
  }
}
