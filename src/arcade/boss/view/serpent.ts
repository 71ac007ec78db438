// Draws a minion: a crested serpent, as a chain of coils along a wave that rears at the front.
import { clamp } from '../../../core/math.ts';
import type { Minion } from '../rules/duel.ts';
import type { Props } from './art/props.ts';
import { showHurt } from './fighters.ts';

const COILS = 18;
/** The share of the body, from the head, that is off the ground. */
const NECK = 0.35;
/** Body length, height of the head, and width of the wave, in pixels. */
const SHAPES = {
  rise: [40, 30, 7],
  crawl: [58, 20, 7],
  coil: [30, 34, 12],
  lunge: [76, 10, 2],
  rest: [54, 10, 6],
} as const;

const look = { scale: 1, scaleX: 1, flash: 0, tint: 0xffffff };

export function drawSerpent(props: Props, minion: Minion, x: number, y: number, time: number): void {
  const [bodyLength, height, wave] = SHAPES[minion.state];
  const grown = minion.state === 'rise' ? clamp(minion.ticks / 20 - 0.8, 0, 1) : 1;
  const cos = Math.cos(minion.heading);
  const sin = Math.sin(minion.heading);
  const pace = minion.state === 'rest' ? 4 : 13;
  showHurt(look, minion);
  look.scaleX = 1;
  for (let coil = COILS; coil >= 0; coil--) {
    const along = coil / COILS;
    const back = (Math.max(along * 0.4, along - NECK * 0.6) * bodyLength * 1.25 - 8) * grown;
    const aside = Math.sin(along * 11 - time * pace) * wave * Math.min(1, along * 3) * grown;
    const up = Math.max(0, 1 - along / NECK) * height * grown;
    look.scale = coil === 0 ? grown : (0.85 - 0.6 * along * along) * grown;
    if (coil === 0 && cos < 0) look.scaleX = -1;
    (coil === 0 ? props.serpent : props.coil).draw(
      x - cos * back - sin * aside,
      y - sin * back + cos * aside - up,
      look,
    );
  }
}
