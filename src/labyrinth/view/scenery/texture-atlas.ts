// Where each picture lies in a theme's atlas of textures. The scripts that paint the atlases and the
// code that dresses the maze both read this. An atlas is a column of square layers; a layer covers
// 2 × 2 cells of wall or floor.

/** Texels along the side of a layer. */
export const LAYER_SIZE = 128;

export const THEME_LAYERS = [
  'wall',
  'wornWall',
  'ruinedWall',
  'emblemWall',
  'muralWall',
  'nicheWall',
  'vaultWall',
  'upperWall',
  'windowWall',
  'floor',
  'wornFloor',
  'hallFloor',
  'vaultFloor',
  'medallion',
  'ceiling',
  'trim',
  'uprights',
  'props',
  'hangings',
] as const;

/** These have an atlas of their own, which follows the theme's in every maze. */
export const FRESCOES = ['dolphins', 'bull', 'octopus', 'lilies', 'ship', 'seal'] as const;

/** Each theme has these in an atlas apart, which comes last, and is loaded only for a maze that shows them. */
export const PIECE_LAYERS = ['pithos', 'pavings', 'strips'] as const;
export const LAYERS = [...THEME_LAYERS, ...FRESCOES, ...PIECE_LAYERS] as const;

type Layer = (typeof LAYERS)[number];
export type ThemeLayer = (typeof THEME_LAYERS)[number];
export type Fresco = (typeof FRESCOES)[number];

/** What a texel's alpha says: cut it out, dye it in the region's colour, light it, or let it shine. */
export const FINISH = { hole: 0, dyed: 128, plain: 192, glowing: 254 } as const;

/** A rectangle of one layer, in texels from its top left. */
export interface Patch {
  readonly layer: number;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

function patch(name: Layer, x = 0, y = 0, width = LAYER_SIZE, height = LAYER_SIZE): Patch {
  return { layer: LAYERS.indexOf(name), x, y, width, height };
}

/** Each layer as a whole. */
export const LAYER = Object.fromEntries(LAYERS.map((name) => [name, patch(name)])) as Readonly<
  Record<Layer, Patch>
>;

/** The smaller pictures, which share layers. */
export const PATCH = {
  beamSide: patch('trim', 0, 0, 128, 64),
  beamUnderside: patch('trim', 0, 64, 128, 16),
  skirting: patch('trim', 0, 80, 128, 16),
  cornice: patch('trim', 0, 96, 128, 16),
  frame: patch('trim', 0, 112, 128, 16),
  column: patch('uprights', 0, 0, 32, 128),
  pilaster: patch('uprights', 32, 0, 32, 128),
  cracked: patch('uprights', 64, 0, 64, 128),
  crate: patch('props', 0, 0, 64, 64),
  chest: patch('props', 64, 0, 64, 64),
  mark: patch('props', 0, 64, 64, 64),
  sky: patch('props', 64, 64, 32, 32),
  jar: patch('props', 96, 64, 32, 32),
  nicheBack: patch('props', 64, 96, 32, 32),
  block: patch('props', 96, 96, 32, 32),
  banner: patch('hangings', 0, 0, 64, 128),
  creeper: patch('hangings', 64, 0, 64, 128),
  carpet: patch('pavings', 0, 0, 64, 64),
  gravel: patch('pavings', 64, 0, 64, 64),
  spikes: patch('pavings', 0, 64, 64, 64),
  bed: patch('pavings', 64, 64, 64, 64),
  trail: patch('strips', 0, 0, 32, 64),
  spill: patch('strips', 64, 0, 64, 16),
  pause: patch('strips', 0, 64, 64, 64),
  hem: patch('strips', 64, 64, 64, 16),
  lattice: patch('strips', 64, 96, 64, 32),
} as const;

/** Less alpha than this is a hole, even where filtering has blurred its edge. */
export const LEAST_ALPHA = FINISH.dyed - 30;

/** The pictures that have holes, in the RGBA texels of a whole atlas. */
export function cutOutsIn(texels: Uint8Array): Set<Patch> {
  const hasHoles = ({ layer, x, y, width, height }: Patch): boolean => {
    for (let row = layer * LAYER_SIZE + y; row < layer * LAYER_SIZE + y + height; row++)
      for (let column = x; column < x + width; column++)
        if (texels[(row * LAYER_SIZE + column) * 4 + 3] < LEAST_ALPHA) return true;
    return false;
  };
  return new Set([...Object.values(LAYER), ...Object.values(PATCH)].filter(hasHoles));
}

/** The opening of a niche within its cell of wall, in cells. `nicheWall` has its surround painted on. */
export const NICHE = { left: 0.1875, right: 0.8125, bottom: 0.625, top: 1.375 } as const;
