// How the architecture differs from theme to theme, beyond its textures.
import type { Theme } from '../../../../maze-compiler/maze.ts';
import type { Colour } from '../palette.ts';

export interface Style {
  /** The landmark colours that regions wear on walls, floors and banners. */
  readonly dyes: readonly Readonly<Colour>[];
  /** The light of a shaft from above, at full strength. */
  readonly daylight: Readonly<Colour>;
  /** A column's radius at its foot and under its capital, in cells. */
  readonly column: { readonly foot: number; readonly neck: number };
  /** How much deeper a beam hangs at a share of the way from its middle to its end, from 0 to 1. */
  readonly haunch: (share: number) => number;
  /** How many straight pieces a cell's length of beam needs to follow that curve. */
  readonly beamPieces: number;
  /** Whether the middle of a room is under shallow water. */
  readonly flooded: boolean;
  /** How strongly the floor mirrors a flame, from 0 to 1. */
  readonly gloss: number;
  /** The paint on a door's panels. */
  readonly joinery: Readonly<Colour>;
  /** The share of wall cells that ivy, roots or chains hang over. */
  readonly creepers: number;
}

/** What the treasure's light adds at full strength, and the dye of its vault. */
export const GOLD: Readonly<Colour> = [1.1, 0.86, 0.42];
export const VAULT_DYE: Readonly<Colour> = [1, 0.76, 0.25];

export const STYLES: Readonly<Record<Theme, Style>> = {
  palace: {
    dyes: [
      [0.78, 0.22, 0.15],
      [0.2, 0.46, 0.82],
      [0.22, 0.62, 0.48],
      [0.55, 0.3, 0.55],
      [0.95, 0.88, 0.76],
    ],
    daylight: [0.72, 0.86, 1.05],
    column: { foot: 0.14, neck: 0.21 },
    haunch: () => 0,
    beamPieces: 1,
    flooded: false,
    gloss: 0.22,
    joinery: [0.5, 0.27, 0.16],
    creepers: 0.05,
  },
  cistern: {
    dyes: [
      [0.25, 0.65, 0.95],
      [0.98, 0.5, 0.32],
      [0.95, 0.85, 0.35],
      [0.75, 0.45, 0.95],
      [0.92, 0.95, 0.9],
    ],
    daylight: [0.95, 1, 0.8],
    column: { foot: 0.19, neck: 0.16 },
    haunch: (share) => 0.85 * (1 - Math.sqrt(1 - share * share)),
    beamPieces: 2,
    flooded: true,
    gloss: 0.5,
    joinery: [0.26, 0.42, 0.38],
    creepers: 0.2,
  },
  forge: {
    dyes: [
      [0.85, 0.22, 0.15],
      [0.25, 0.72, 0.65],
      [0.62, 0.36, 0.85],
      [0.35, 0.5, 0.95],
      [0.85, 0.85, 0.85],
    ],
    daylight: [0.62, 0.74, 1],
    column: { foot: 0.18, neck: 0.18 },
    haunch: (share) => Math.max(0, share * 2 - 1) * 0.7,
    beamPieces: 1,
    flooded: false,
    gloss: 0.3,
    joinery: [0.3, 0.3, 0.36],
    creepers: 0.08,
  },
};
