// Builds the four-cornered faces of one cell, packed as the graphics card reads them.
//
// Pieces are described from inside the cell, facing one of its sides: `along` runs from 0 at the left
// of that side to 1 at its right, `out` from 0 at that side toward the cell's middle, and z is height.
// So one description serves all four sides.
import { SIDES } from '../../rules/space/grid.ts';
import type { Colour } from '../palette.ts';
import { LAYER_SIZE, type Patch } from './texture-atlas.ts';

/** Bytes: place (3 floats), texel (2 shorts), normal and layer (4 bytes), dye and shade (4 bytes). */
export const VERTEX = { place: 0, texel: 12, normalAndLayer: 16, dyeAndShade: 20, bytes: 24 } as const;
/** Four-byte words in the four vertices of a face. */
export const QUAD_WORDS = VERTEX.bytes;
/** Texel coordinates are stored in these fractions of a texel. */
export const TEXEL_STEPS = 16;

/** Added to the layer of a face that is lit pixel by pixel. */
export const SHARP = 64;

/** Facing this side, `along` is the plan's x and `out` its y. */
export const NORTH = 3;

/** Cells share one block of memory, since blocks are slow to allocate. The busiest cell needs about 250 quads. */
const QUADS = { block: 2048, cell: 400 } as const;
const NOTHING = new Uint32Array(0);

/** A patch that shares its layer is read a little inside its edges, so that no neighbour bleeds in. */
function texelAt(start: number, size: number, share: number): number {
  const inset = size < LAYER_SIZE ? 0.5 : 0;
  return (start + inset + share * (size - 2 * inset)) * TEXEL_STEPS;
}

export class CellMeshBuilder {
  /** The colour of the dyed texels of the faces that follow. */
  dye: Readonly<Colour> = [1, 1, 1];
  /** Multiplies the light on the corners that follow, up to 2. */
  shade = 1;
  /** Whether the faces that follow are lit pixel by pixel, and not just at their corners. `face` clears it. */
  sharp = false;
  private words = NOTHING;
  private floats = new Float32Array(0);
  private shorts = new Int16Array(0);
  private bytes = new Uint8Array(0);
  /** Corners in the block so far, and how many of those have been handed over. */
  private corners = 0;
  private finished = 0;
  private originX = 0;
  private originY = 0;
  private right = SIDES[0];

  /** Stands in a cell and turns to one of its `SIDES`. */
  face(x: number, y: number, side: number): void {
    this.sharp = false;
    this.right = SIDES[(side + 1) % 4];
    this.originX = x + (1 + SIDES[side].x - this.right.x) / 2;
    this.originY = y + (1 + SIDES[side].y - this.right.y) / 2;
  }

  /**
   * Adds a corner. Four make a face: bottom left, bottom right, top right and top left, seen from its
   * front. `u` and `v` run from 0 to 1 across the patch and up it.
   */
  corner(patch: Patch, along: number, out: number, z: number, u: number, v: number): void {
    if (this.corners === this.finished) this.makeRoom();
    const { floats, shorts, bytes, right, dye } = this;
    const at = this.corners * VERTEX.bytes;
    floats[at / 4] = this.originX + along * right.x - out * right.y;
    floats[at / 4 + 1] = z;
    floats[at / 4 + 2] = -(this.originY + along * right.y + out * right.x);
    shorts[(at + VERTEX.texel) / 2] = texelAt(patch.x, patch.width, u);
    shorts[(at + VERTEX.texel) / 2 + 1] = texelAt(patch.y, patch.height, 1 - v);
    bytes[at + VERTEX.normalAndLayer + 3] = patch.layer + (this.sharp ? SHARP : 0);
    for (let channel = 0; channel < 3; channel++)
      bytes[at + VERTEX.dyeAndShade + channel] = dye[channel] * 255;
    bytes[at + VERTEX.dyeAndShade + 3] = this.shade * 127;
    if (++this.corners % 4 === 0) this.writeNormal(this.corners - 4);
  }

  /** A vertical face, from its left end to its right. */
  upright(
    patch: Patch,
    leftAlong: number,
    leftOut: number,
    rightAlong: number,
    rightOut: number,
    bottom: number,
    top: number,
    u0 = 0,
    u1 = 1,
    v0 = 0,
    v1 = 1,
  ): void {
    this.corner(patch, leftAlong, leftOut, bottom, u0, v0);
    this.corner(patch, rightAlong, rightOut, bottom, u1, v0);
    this.corner(patch, rightAlong, rightOut, top, u1, v1);
    this.corner(patch, leftAlong, leftOut, top, u0, v1);
  }

  /** A horizontal face. It looks up when `nearOut` is greater than `farOut`, and down otherwise. */
  level(
    patch: Patch,
    left: number,
    right: number,
    nearOut: number,
    farOut: number,
    z: number,
    u0 = 0,
    u1 = 1,
    v0 = 0,
    v1 = 1,
  ): void {
    this.corner(patch, left, nearOut, z, u0, v0);
    this.corner(patch, right, nearOut, z, u1, v0);
    this.corner(patch, right, farOut, z, u1, v1);
    this.corner(patch, left, farOut, z, u0, v1);
  }

  /**
   * Turns a profile about a vertical axis, between two angles: 0 is toward the left, a quarter turn is
   * straight out. Each point of the profile is a radius, a height and a `v`, from the bottom up.
   */
  lathe(
    patch: Patch,
    along: number,
    out: number,
    profile: readonly (readonly [number, number, number])[],
    from: number,
    to: number,
    facets: number,
  ): void {
    const turned = (facet: number, point: number): void => {
      const angle = from + ((to - from) * facet) / facets;
      const [radius, z, v] = profile[point];
      this.corner(
        patch,
        along - radius * Math.cos(angle),
        out + radius * Math.sin(angle),
        z,
        angle / Math.PI,
        v,
      );
    };
    for (let facet = 0; facet < facets; facet++) {
      for (let point = 1; point < profile.length; point++) {
        turned(facet, point - 1);
        turned(facet + 1, point - 1);
        turned(facet + 1, point);
        turned(facet, point);
      }
    }
  }

  /** Hands over the faces built since the last call. */
  finish(): Uint32Array {
    const from = this.finished;
    this.finished = this.corners;
    return from === this.corners
      ? NOTHING
      : this.words.subarray((from / 4) * QUAD_WORDS, (this.corners / 4) * QUAD_WORDS);
  }

  private makeRoom(): void {
    if ((this.corners / 4 + QUADS.cell) * QUAD_WORDS <= this.words.length) return;
    this.words = new Uint32Array(QUADS.block * QUAD_WORDS);
    this.floats = new Float32Array(this.words.buffer);
    this.shorts = new Int16Array(this.words.buffer);
    this.bytes = new Uint8Array(this.words.buffer);
    this.corners = this.finished = 0;
  }

  /** The cross product of the diagonals, which also suits a face with a side of no length. */
  private writeNormal(first: number): void {
    const { floats, bytes } = this;
    const step = VERTEX.bytes / 4;
    const at = first * step;
    const ax = floats[at + 3 * step] - floats[at + step];
    const ay = floats[at + 3 * step + 1] - floats[at + step + 1];
    const az = floats[at + 3 * step + 2] - floats[at + step + 2];
    const bx = floats[at + 2 * step] - floats[at];
    const by = floats[at + 2 * step + 1] - floats[at + 1];
    const bz = floats[at + 2 * step + 2] - floats[at + 2];
    const x = ay * bz - az * by;
    const y = az * bx - ax * bz;
    const z = ax * by - ay * bx;
    const scale = 127 / Math.sqrt(x * x + y * y + z * z);
    for (let corner = first; corner < first + 4; corner++) {
      const normal = corner * VERTEX.bytes + VERTEX.normalAndLayer;
      bytes[normal] = x * scale;
      bytes[normal + 1] = y * scale;
      bytes[normal + 2] = z * scale;
    }
  }
}
