// The layout of assets/textures/effects.webp, shared with the script that paints it. In each picture,
// red takes the sprite's colour, green is white heat, and blue hides what lies behind.

export const SPRITE_ATLAS = { columns: 8, rows: 4, pixels: 64 } as const;
export const FLAME_FRAMES = 8;

/** The cell of each picture. The flame's frames follow one another. */
export const SPRITE = {
  flame: 0,
  glow: 8,
  disc: 9,
  square: 10,
  ring: 11,
  burst: 12,
  streak: 13,
  smoke: 14,
  scorch: 15,
  calm: 16,
  suspicious: 17,
  searching: 18,
  fighting: 19,
  chip: 20,
  glint: 21,
  rays: 22,
  shadow: 23,
  rock: 24,
  ship: 25,
  starfish: 26,
  turtle: 27,
  minotaur: 28,
  runner: 29,
  leaper: 30,
  asleep: 31,
} as const;
