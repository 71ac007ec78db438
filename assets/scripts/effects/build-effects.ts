// Paints the atlas of flames, sparks, signs and marks.
import { encode } from 'fast-png';
import { FLAME_FRAMES, SPRITE_ATLAS, SPRITE } from '../../../src/labyrinth/view/actors/sprite-atlas.ts';
import { flame, type Picture, PICTURES } from './pictures.ts';

export function buildEffects(): Record<string, Uint8Array> {
  const { columns, rows, pixels } = SPRITE_ATLAS;
  const width = columns * pixels;
  const data = new Uint8Array(width * rows * pixels * 3);
  const paint = (cell: number, picture: Picture): void => {
    for (let y = 0; y < pixels; y++) {
      for (let x = 0; x < pixels; x++) {
        const texel = picture(((x + 0.5) * 2) / pixels - 1, 1 - ((y + 0.5) * 2) / pixels);
        const at = (Math.floor(cell / columns) * pixels + y) * width + (cell % columns) * pixels + x;
        // Fewer levels than a byte holds compress far better.
        data.set(
          texel.map((level) => Math.round(level * 51) * 5),
          at * 3,
        );
      }
    }
  };
  for (let frame = 0; frame < FLAME_FRAMES; frame++) paint(SPRITE.flame + frame, flame(frame / FLAME_FRAMES));
  for (const [name, picture] of Object.entries(PICTURES)) paint(SPRITE[name as keyof typeof SPRITE], picture);
  return {
    'textures/effects.png': encode(
      { width, height: rows * pixels, data, channels: 3 },
      { zlib: { level: 9 } },
    ),
  };
}
