// Builds the four-cornered faces of one cell.
//
// Pieces are described from inside the cell, facing one of its sides: `along` runs from 0 at the left
// of that side to 1 at its right, `out` from 0 at that side toward the cell's middle, and z is height.
// So one description serves all four sides.
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { SIDES } from '../../rules/space/grid.ts';
import type { Colour } from '../palette.ts';
import { LAYER_SIZE, type Patch } from './texture-atlas.ts';

/** The floats of a vertex. */
export const ATTRIBUTES = { position: 3, normal: 3, uvAndLayer: 3, dyeAndShade: 4 } as const;
export const VERTEX_SIZE = 13;

/** Facing this side, `along` is the plan's x and `out` its y. */
export const NORTH = 3;

type Pair = readonly [number, number];

const WHOLE: Pair = [0, 1];
const NOTHING = new Float32Array(0);
/** The busiest cell needs about 250. */
const MOST_QUADS = 400;
const [a, b, c, d] = Array.from({ length: 4 }, () => new Vector3());

/** A patch that shares its layer is read a little inside its edges, so that no neighbour bleeds in. */
function uvAt(start: number, size: number, share: number): number {
  const inset = size < LAYER_SIZE ? 0.5 : 0;
  return (start + inset + share * (size - 2 * inset)) / LAYER_SIZE;
}

/** The vertices of faces under construction. */
class Quads {
  readonly floats = new Float32Array(MOST_QUADS * 4 * VERTEX_SIZE);
  filled = 0;

  /** Hands over the faces built since the last call. */
  take(): Float32Array {
    const faces = this.filled === 0 ? NOTHING : this.floats.slice(0, this.filled);
    this.filled = 0;
    return faces;
  }
}

/** The cross product of the diagonals, which also suits a face with a side of no length. */
function writeLastNormal({ floats, filled }: Quads): void {
  const first = filled - 4 * VERTEX_SIZE;
  c.fromArray(floats, first + 2 * VERTEX_SIZE).subtractInPlace(a.fromArray(floats, first));
  d.fromArray(floats, first + 3 * VERTEX_SIZE).subtractInPlace(b.fromArray(floats, first + VERTEX_SIZE));
  Vector3.CrossToRef(d, c, a).normalize();
  for (let at = first; at < filled; at += VERTEX_SIZE) a.toArray(floats, at + ATTRIBUTES.position);
}

export class CellMeshBuilder {
  /** Most faces are plain. Those that are `sharp` or show one of the `cutOuts` are fine: see shaders.ts. */
  readonly plain = new Quads();
  readonly fine = new Quads();
  cutOuts: ReadonlySet<Patch> = new Set();
  /** The colour of the dyed texels of the faces that follow. */
  dye: Readonly<Colour> = [1, 1, 1];
  /** Multiplies the light on the corners that follow. */
  shade = 1;
  /** Whether the faces that follow are lit pixel by pixel, and not just at their corners. `face` clears it. */
  sharp = false;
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
    const { right, dye } = this;
    const quads = this.sharp || this.cutOuts.has(patch) ? this.fine : this.plain;
    const { floats, filled: at } = quads;
    const x = this.originX + along * right.x - out * right.y;
    const y = this.originY + along * right.y + out * right.x;
    a.set(x, z, -y).toArray(floats, at);
    floats[at + 6] = uvAt(patch.x, patch.width, u);
    floats[at + 7] = uvAt(patch.y, patch.height, 1 - v);
    floats[at + 8] = patch.layer;
    a.fromArray(dye).toArray(floats, at + 9);
    floats[at + 12] = this.shade;
    quads.filled += VERTEX_SIZE;
    if (quads.filled % (4 * VERTEX_SIZE) === 0) writeLastNormal(quads);
  }

  /** A vertical face. Its ends are each `along` and `out`, and the last two choose a part of the patch. */
  upright(patch: Patch, left: Pair, right: Pair, [bottom, top]: Pair, us = WHOLE, vs = WHOLE): void {
    this.corner(patch, left[0], left[1], bottom, us[0], vs[0]);
    this.corner(patch, right[0], right[1], bottom, us[1], vs[0]);
    this.corner(patch, right[0], right[1], top, us[1], vs[1]);
    this.corner(patch, left[0], left[1], top, us[0], vs[1]);
  }

  /** A horizontal face. It looks up when `near` is farther `out` than `far`, and down otherwise. */
  level(patch: Patch, [left, right]: Pair, [near, far]: Pair, z: number, us = WHOLE, vs = WHOLE): void {
    this.corner(patch, left, near, z, us[0], vs[0]);
    this.corner(patch, right, near, z, us[1], vs[0]);
    this.corner(patch, right, far, z, us[1], vs[1]);
    this.corner(patch, left, far, z, us[0], vs[1]);
  }

  /**
   * Turns a profile about a vertical axis, between two angles: 0 is toward the left, a quarter turn is
   * straight out. Each point of the profile is a radius, a height and a `v`, from the bottom up.
   */
  lathe(
    patch: Patch,
    [along, out]: Pair,
    profile: readonly (readonly [number, number, number])[],
    [from, to]: Pair,
    facets: number,
  ): void {
    const turned = (facet: number, point: number): void => {
      const angle = from + ((to - from) * facet) / facets;
      const [radius, z, v] = profile[point];
      const [aside, ahead] = [radius * Math.cos(angle), radius * Math.sin(angle)];
      this.corner(patch, along - aside, out + ahead, z, angle / Math.PI, v);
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
}
