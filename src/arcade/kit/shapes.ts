// White shapes that any game can tint: for bars, glowing lines, halos and particles.
import { TURN } from '../../core/math.ts';
import { ink, WHITE, withStops, type Drawing, type Pen } from './drawing.ts';
import type { Layer } from './layer.ts';
import type { Sprite } from './sprite.ts';

/** Each is `SHAPE_SIZE` pixels square. `beam` is the cross-section of a glowing line. */
export type Shapes = Readonly<Record<'square' | 'disc' | 'ring' | 'halo' | 'star' | 'beam', Sprite>>;

const SHAPE_SIZE = 64;
const MIDDLE = SHAPE_SIZE / 2;

const white = (offset: number, alpha: number): [number, string] => [offset, ink(WHITE, alpha)];

function shape(style: (pen: Pen) => string | CanvasGradient, outline?: (pen: Pen) => void): Drawing {
  return {
    width: SHAPE_SIZE,
    height: SHAPE_SIZE,
    paint(pen) {
      pen.translate(MIDDLE, MIDDLE);
      pen.fillStyle = style(pen);
      if (outline) outline(pen);
      else pen.rect(-MIDDLE, -MIDDLE, SHAPE_SIZE, SHAPE_SIZE);
      pen.fill();
    },
  };
}

function radial(...stops: [number, string][]): (pen: Pen) => CanvasGradient {
  return (pen) => withStops(pen.createRadialGradient(0, 0, 0, 0, 0, MIDDLE), ...stops);
}

function fourPoints(pen: Pen): void {
  pen.moveTo(MIDDLE, 0);
  for (let point = 1; point <= 4; point++) {
    const angle = (point * TURN) / 4;
    pen.quadraticCurveTo(0, 0, MIDDLE * Math.cos(angle), MIDDLE * Math.sin(angle));
  }
}

export function addShapes(layer: Layer): Shapes {
  const beam = (pen: Pen): CanvasGradient =>
    withStops(
      pen.createLinearGradient(0, -MIDDLE, 0, MIDDLE),
      ...[0, 0.04, 0.12, 0.3, 1, 0.3, 0.12, 0.04, 0].map((alpha, i) => white(i / 8, alpha)),
    );
  return {
    square: layer.add(shape(() => 'white')),
    disc: layer.add(shape(radial(white(0.88, 1), white(1, 0)))),
    ring: layer.add(shape(radial(white(0.6, 0), white(0.85, 0.25), white(0.93, 1), white(1, 0)))),
    halo: layer.add(shape(radial(white(0, 1), white(0.2, 0.6), white(0.5, 0.17), white(1, 0)))),
    star: layer.add(shape(radial(white(0.3, 1), white(1, 0.4)), fourPoints)),
    beam: layer.add(shape(beam)),
  };
}
