// The colours of light and air in each theme. Like the textures, they are in screen (gamma) terms.
import type { Theme } from '../../../maze-compiler/maze.ts';

/** Red, green and blue, where 1 is full. */
export type Colour = [number, number, number];

export interface Palette {
  /** The light where no torch reaches. */
  readonly ambient: Readonly<Colour>;
  /** What a torch adds at full strength. */
  readonly torch: Readonly<Colour>;
  /** The colour of the flames themselves. */
  readonly flame: Readonly<Colour>;
  /** What distance fades into. */
  readonly fog: Readonly<Colour>;
}

export const PALETTES: Readonly<Record<Theme, Palette>> = {
  palace: {
    ambient: [0.3, 0.28, 0.45],
    torch: [1.04, 0.8, 0.52],
    flame: [1, 0.62, 0.2],
    fog: [0.1, 0.1, 0.19],
  },
  cistern: {
    ambient: [0.27, 0.35, 0.52],
    torch: [0.7, 1, 0.92],
    flame: [0.3, 1, 0.85],
    fog: [0.04, 0.13, 0.2],
  },
  forge: {
    ambient: [0.38, 0.37, 0.5],
    torch: [1.2, 0.8, 0.48],
    flame: [1, 0.45, 0.1],
    fog: [0.22, 0.08, 0.06],
  },
};
