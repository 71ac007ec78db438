// Draws the landscape with parallax, and the swallows that cross it.
import type { Vector } from '../../../core/math.ts';
import type { Layer } from '../../kit/layer.ts';
import { paintLandscape } from './art/landscape.ts';
import type { Theme } from './art/pigments.ts';
import type { Things } from './art/things.ts';
import { FIELD } from './camera.ts';

/** Drawn beyond each edge of the view, so that a shake shows no gap. */
const BLEED = 12;

/** Returns what draws it. `climb` is how far the camera is above the foot of the level. */
export function createBackdrop(wall: Layer, theme: Theme): (camera: Readonly<Vector>, climb: number) => void {
  const strips = paintLandscape(theme).map((strip) => ({ ...strip, sprite: wall.add(strip.drawing) }));
  return (camera, climb) => {
    let bottom = FIELD.height;
    for (let depth = strips.length - 1; depth >= 0; depth--) {
      const { sprite, parallax, top: lowTop } = strips[depth];
      const top = depth === 0 ? 0 : Math.round(lowTop + climb * parallax);
      const height = Math.min(sprite.height, bottom - top);
      const width = FIELD.width + 2 * BLEED;
      const from = (camera.x * parallax) % sprite.width;
      const first = Math.min(width, sprite.width - from);
      sprite.crop(camera.x - BLEED, camera.y + top, first, height, from, 0);
      if (first < width) sprite.crop(camera.x - BLEED + first, camera.y + top, width - first, height, 0, 0);
      bottom = top;
    }
  };
}

const SWALLOWS = 3;
const FLIGHT = FIELD.width + 300;

export function drawSwallows(things: Things, camera: Readonly<Vector>, time: number): void {
  for (let bird = 0; bird < SWALLOWS; bird++) {
    const flown = camera.x * 0.25 + time * (46 + bird * 5) + bird * 70 + 300;
    const x = camera.x + FLIGHT - 150 - (flown % FLIGHT);
    const y = camera.y + 84 + bird * 21 + Math.sin(time * 1.3 + bird * 2) * 16;
    things.swallow.draw(x, y, { scaleX: -1, scale: 0.8 });
    things.swallowWing.draw(x, y, { scaleX: -1, scale: 0.8, scaleY: Math.sin(time * 9 + bird * 2) });
  }
}
