// How a model's surface takes the light. A vertex keeps the index of its finish in its colour's alpha.

/**
 * `metal` and `glow` run from 0 to 1, `tint` is how far the colour follows the one that the model is
 * drawn with (an eye's mood, a lock's colour), and `round` blends flat facets into smooth shading.
 */
export const FINISHES = {
  matte: { metal: 0, glow: 0, tint: 0, round: 0.25 },
  soft: { metal: 0.08, glow: 0, tint: 0, round: 0.85 },
  glazed: { metal: 0.35, glow: 0, tint: 0, round: 0.5 },
  metal: { metal: 1, glow: 0, tint: 0, round: 0.55 },
  treasure: { metal: 1, glow: 0.2, tint: 0, round: 0.55 },
  glow: { metal: 0, glow: 1, tint: 0, round: 0.5 },
  enamel: { metal: 0.4, glow: 0.15, tint: 1, round: 0.4 },
  lamp: { metal: 0, glow: 1, tint: 1, round: 0.5 },
} as const;

export type Finish = keyof typeof FINISHES;
