// What the page asks of the rules, and the picture that comes back.
import type { Cell, GuardianKind } from '../../../maze-compiler/maze.ts';
import type { Area } from '../maze/area.ts';

/** How much of a game the slider covers, and the count of looks. */
export const REHEARSED_SECONDS = 120;

/** A layer covers at most so many cells, which bounds its cost on any maze. */
export const LARGEST_AREA = 320 * 320;

export const PACES = ['sneak', 'walk', 'run'] as const;

/** The parameter that gives the reach of each noise but a step. */
export const NOISE_PARAMETERS = {
  pebble: 'noise.pebble',
  crossbow: 'crossbow.noise',
  scattergun: 'scattergun.noise',
  lance: 'lance.noise',
  blow: 'hands.noise',
  blast: 'noise.blast',
  fall: 'noise.fall',
  shout: 'noise.shout',
  gong: 'noise.gong',
} as const;

export type NoiseName = (typeof PACES)[number] | keyof typeof NOISE_PARAMETERS;

export type Question =
  | { readonly overlay: 'light' }
  | { readonly overlay: 'cones'; readonly seconds: number }
  | { readonly overlay: 'watched' }
  | { readonly overlay: 'noise'; readonly noise: NoiseName; readonly from?: Cell };

export type OverlayName = Question['overlay'];

export const LIGHT_GRADES = 8;
export const NOISE_GRADES = 4;
export const CONE_GRADES = { ifLit: 1, seen: 2 } as const;
/** The share of the time up to which a cell has each grade. */
export const WATCHED_SHARES = [0, 0.05, 0.2, 0.5, 1] as const;

export interface Layer {
  readonly overlay: OverlayName;
  readonly area: Area;
  /** Samples to the side of a cell. */
  readonly detail: number;
  /** By sample, row after row: a place in the overlay's legend, from 1, or else 0. */
  readonly grades: Uint8Array;
  /** For cones, the guardians in the area. For a noise, those that hear it. */
  readonly guardians: readonly (Cell & { readonly kind: GuardianKind })[];
  /** How far a noise carries, in cells. It is left out where none can be made. */
  readonly range?: number;
}
