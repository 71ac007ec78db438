// The solid ground: painted ashlar under a frieze of spirals, ice, sand, and the open sea.
import { Random } from '../../../../core/random.ts';
import { type Drawing, mix } from '../../../kit/drawing.ts';
import { paintStrokes, repeat, round, type Stroke } from '../../../kit/strokes.ts';
import { isSolid, type Terrain } from '../../rules/level.ts';
import { TILE } from '../../rules/tuning.ts';
import { flat, line, PIGMENT, type Theme } from './pigments.ts';
import { weather } from './plaster.ts';

/** Which sides of a tile are open to the air. */
export const SIDE = { top: 1, left: 2, right: 4, bottom: 8 } as const;
export const VARIANTS = 4;

const { lime, soot, blue, deepBlue, paleBlue, ochre } = PIGMENT;
const WHOLE = 'M0 0H36V36H0Z';

function stone({ stone: colour, frieze }: Theme, sides: number, variant: number): Stroke[] {
  const shade = (amount: number): Stroke[0] => flat(mix(colour, amount > 0 ? lime : soot, Math.abs(amount)));
  // Blocks run across the joins between tiles, so only those wholly inside one may vary.
  const strokes: Stroke[] = [
    [shade(0), WHOLE],
    [shade([0.14, -0.1, 0.05, -0.17][variant]), 'M0 0H36V18H0Z'],
    [line(lime, 1.4, 0.3), 'M2 2H34M0 20H16M20 20H36'],
    [line(soot, 1.4, 0.42), 'M0 0H36M0 18H36M0 36H36M0 0V18M36 0V18M18 18V36'],
  ];
  if (variant === 3) strokes.push([line(lime, 1, 0.3), 'M5 15Q10 4 16 10T31 5M12 15Q18 12 22 14T32 10']);
  if (sides & SIDE.top) {
    const spiral = (x: number): string =>
      `M${x} 20c3 0 3 -11 10 -11c6 0 6 8 1 8c-3 0 -3 -4 -.5 -4M${x + 8} 20h10`;
    strokes.push(
      [flat(frieze), 'M0 0H36V24H0Z'],
      [line(lime, 1.6), spiral(0) + spiral(18)],
      [flat(lime), 'M0 0H36V6H0Z'],
      [flat(ochre), 'M0 23H36V27H0Z'],
      [line(soot, 1), 'M0 6H36M0 23H36M0 27H36'],
      [flat(soot, 0.2), 'M0 27H36V31H0Z'],
    );
  } else if (sides & SIDE.bottom) {
    strokes.push(
      [flat(soot), 'M0 23H36V36H0Z'],
      [flat(lime), repeat(3, (dot) => round(6 + dot * 12, 29, 3.6))],
    );
  }
  return strokes;
}

function ice(variant: number): Stroke[] {
  return [
    [flat(0x7cc8e4), WHOLE],
    [flat(0xc4ecf4), `M0 0H36V14L30 ${22 + variant * 3}L25 15L18 ${31 - variant * 3}L12 16L7 24L0 14Z`],
    [flat(0xffffff), 'M0 0H36V6H0Z'],
    [line(0xffffff, 1.6), `M${6 + variant * 5} 17l7 -8m-1 8l4 -4`],
    [line(deepBlue, 1.4), 'M0 35.5H36'],
  ];
}

function sand(variant: number): Stroke[] {
  const grain = (dot: number): string =>
    round(((dot * 13 + variant * 7) % 34) + 1, ((dot * dot * 5 + variant * 3) % 29) + 5, 0.9);
  return [
    [flat(0xf2ce74), WHOLE],
    [flat(0xdfab4c), 'M0 22Q9 16 18 22T36 22V36H0Z'],
    [line(lime, 1.6), 'M0 10Q9 4 18 10T36 10'],
    [flat(0x9a5c28), repeat(16, grain)],
    [line(soot, 1.4, 0.6), 'M0 35.5H36'],
  ];
}

function sea(variant: number): Stroke[] {
  const fish: Stroke = [flat(ochre), 'M8 20Q16 13 24 19L29 15V25L24 21Q16 27 8 20Z'];
  return [
    [flat(mix(blue, deepBlue, 0.35)), WHOLE],
    [line(paleBlue, 1, 0.3), 'M0 12Q9 4 18 12T36 12M0 30Q9 22 18 30T36 30'],
    ...(variant === 0 ? [fish] : []),
  ];
}

/** Whether it has a tile, which hides the landscape. */
export function isOpaque(terrain: Terrain): boolean {
  return isSolid(terrain) || terrain === 'sea';
}

export function drawTile(theme: Theme, terrain: Terrain, sides: number, variant: number): Drawing {
  const strokes =
    terrain === 'stone'
      ? stone(theme, sides, variant)
      : { ice, sand, sea }[terrain as 'ice' | 'sand' | 'sea'](variant);
  const edges = ['M0 0H36', 'M0 0V36', 'M36 0V36', 'M0 36H36'].filter((_, bit) => sides & (1 << bit));
  return {
    width: TILE,
    height: TILE,
    paint(pen) {
      paintStrokes(pen, strokes);
      weather(pen, new Random(variant, 'cosmetic'), TILE, TILE);
      paintStrokes(pen, [[line(soot, 4), edges.join('')]]);
    },
  };
}
