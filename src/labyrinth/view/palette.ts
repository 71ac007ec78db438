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
    ambient: [0.2, 0.22, 0.34],
    torch: [1.3, 0.92, 0.5],
    flame: [1, 0.62, 0.2],
    fog: [0.07, 0.07, 0.13],
  },
  cistern: {
    ambient: [0.17, 0.23, 0.32],
    torch: [0.55, 1.2, 1.05],
    flame: [0.3, 1, 0.85],
    fog: [0.03, 0.11, 0.14],
  },
  forge: {
    ambient: [0.27, 0.22, 0.3],
    torch: [1.55, 0.85, 0.36],
    flame: [1, 0.45, 0.1],
    fog: [0.15, 0.05, 0.04],
  },
};
