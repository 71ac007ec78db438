// What makes paint look like old fresco: uneven washes, pits and hairline cracks.
import type { Random } from '../../../../core/random.ts';
import { ink, type Pen } from '../../../kit/drawing.ts';
import { paintStrokes, repeat } from '../../../kit/strokes.ts';
import { line, PIGMENT } from './pigments.ts';

export function weather(pen: Pen, random: Random, width: number, height: number): void {
  const area = width * height;
  for (let dab = 0; dab < area / 260; dab++) {
    pen.fillStyle = ink(random.chance(0.65) ? PIGMENT.lime : 0x6a4428, random.between(0.015, 0.05));
    pen.beginPath();
    pen.ellipse(
      random.between(0, width),
      random.between(0, height),
      random.between(4, 16),
      random.between(2, 5),
      -0.3,
      0,
      7,
    );
    pen.fill();
  }
  for (let pit = 0; pit < area / 130; pit++) {
    pen.fillStyle = ink(random.chance(0.6) ? PIGMENT.lime : PIGMENT.soot, random.between(0.05, 0.2));
    pen.fillRect(
      random.between(0, width),
      random.between(0, height),
      random.between(0.7, 2.2),
      random.between(0.7, 1.8),
    );
  }
  for (let crack = 1; crack < area / 22_000; crack++) {
    const start = `M${random.between(0, width)} ${random.between(0, height / 2)}`;
    const path = start + repeat(7, () => `l${random.between(-9, 14)} ${random.between(2, 11)}`);
    paintStrokes(pen, [[line(PIGMENT.soot, 0.7, 0.16), path]]);
  }
}
