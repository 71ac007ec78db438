// The parts of the hero, a Minoan youth with long locks and a plumed band, in the puppet's units.
import type { Layer } from '../../../kit/layer.ts';
import { type Costume, LIMBS } from '../../../kit/puppet.ts';
import type { Sprite } from '../../../kit/sprite.ts';
import { type Bounds, drawingOf, round, type Stroke } from '../../../kit/strokes.ts';
import { edged, flat, line, PIGMENT } from './pigments.ts';

const SCALE = 0.58;
/** A large head reads better at this size. */
const HEAD_SCALE = SCALE * 1.4;
const { skin, soot, lime, gold, blue, red } = PIGMENT;
const SKIN = edged(skin, 3);

export function addIcarus(layer: Layer): Costume {
  const part = (bounds: Bounds, ...strokes: Stroke[]): Sprite => layer.add(drawingOf(bounds, strokes, SCALE));
  const head: Stroke[] = [
    [edged(lime, 1.6), 'M-2 -15C-6 -25 -16 -24 -20 -18C-13 -20 -8 -18 -5 -13Z'],
    [edged(skin, 2), 'M-4 1L-6 -9C-6 -17 6 -17 6.5 -10L9.5 -5.5L6.5 -4.5Q7.5 1 2 0.5V2Z'],
    [flat(soot), 'M7.5 -12C7 -20 -10 -20 -8.5 -8Q-8 -2 -4 -1Q-1 -4 -1.5 -9Q2 -12 7.5 -12Z'],
    [line(gold, 2.2), 'M6.5 -13.5Q-1 -15 -7.5 -10.5'],
    [flat(0xffffff), 'M.5 -8Q3.5 -11 6.5 -8Q3.5 -5.5 .5 -8Z'],
    [flat(soot), round(4.2, -8.1, 1.3)],
  ];
  return {
    scale: SCALE,
    shoulders: 8,
    thigh: part([-12, -9, 10, 29], [SKIN, LIMBS.thigh]),
    shin: part([-9, -5, 16, 29], [SKIN, LIMBS.shin], [flat(lime), 'M-3.5 15H2.5Q2 22 8 24L13 26.5H-3Z']),
    arm: part([-8, -7, 8, 19], [SKIN, LIMBS.arm], [flat(gold), 'M-4.4 5H4.4L3.6 9H-3.6Z']),
    forearm: part([-6, -5, 6, 21], [SKIN, LIMBS.forearm]),
    torso: part([-15, -36, 15, 5], [SKIN, LIMBS.torso], [line(gold, 3), 'M-6 -28Q0 -19 6 -28']),
    head: layer.add(drawingOf([-22, -26, 12, 4], head, HEAD_SCALE)),
    hair: part([-9, -5, 8, 34], [line(soot, 4.5), 'M0 -2Q-6 6 -2 13T-4 28M2 0Q6 8 2 14T4 24']),
    skirt: part(
      [-15, -13, 17, 19],
      [edged(lime, 3), 'M-5.5 -9H5.5Q12 0 14 16L0 13L-12 12Q-11 -2 -5.5 -9Z'],
      [flat(blue), 'M-11.6 6L0 7L13 10L14 16L0 13L-12 12Z'],
      [edged(gold, 2), 'M-6 -10H6V-6H-6Z'],
      [flat(red), round(0, -1, 2)],
    ),
  };
}
