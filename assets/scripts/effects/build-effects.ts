// Paints the atlas of flames, sparks, signs and marks.
import { FLAME_FRAMES, SPRITE_ATLAS, SPRITE } from '../../../src/labyrinth/view/actors/sprite-atlas.ts';
import { encodeWebp } from '../webp.ts';
import { flame, type Picture, PICTURES } from './pictures.ts';

export function buildEffects(): Record<string, Promise<Uint8Array>> {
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
  return { 'textures/effects.webp': encodeWebp(data, width, 3) };
}
