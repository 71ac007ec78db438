// The bar of fuel along the bottom edge, fed by a sun that turns faster while it has work to do.
import { mix } from '../../kit/drawing.ts';
import type { State } from '../rules/state.ts';
import { FIELD } from '../rules/tuning.ts';
import type { Art } from './art.ts';
import { EMBER, GOLD, HOSTILE, IVORY, NIGHT } from './palette.ts';

const [LEFT, TOP, WIDTH, HEIGHT] = [190, FIELD - 20, 440, 10];
/** Below this share of the tank, the bar turns red. */
const LOW = 0.2;

export function drawFuelBar(art: Art, { ship, tuning }: State, time: number): void {
  const share = ship.fuel / tuning.tank;
  art.square.fill(LEFT - 4, TOP - 4, WIDTH + 8, HEIGHT + 8, { tint: share < LOW ? HOSTILE : 0xb98638 });
  art.square.fill(LEFT - 2.5, TOP - 2.5, WIDTH + 5, HEIGHT + 5, { tint: NIGHT });
  art.square.fill(LEFT, TOP, WIDTH * share, HEIGHT, {
    tint: share < LOW ? HOSTILE : mix(EMBER, GOLD, share),
    alpha: 0.8,
  });
  art.square.fill(LEFT, TOP, WIDTH * share, 2.5, { tint: IVORY, alpha: 0.6 });
  for (let second = 1; second < tuning.tank; second++) {
    art.square.fill(LEFT + (WIDTH * second) / tuning.tank - 1.5, TOP, 3, HEIGHT, { tint: NIGHT });
  }
  art.sun.draw(LEFT - 18, TOP, { angle: share < 1 ? time * 1.2 : 0, scale: 0.85 });
}
