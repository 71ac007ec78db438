// The figures of the old sky, engraved faintly on the chart: outlined, then shaded with hatching.
import { ink, type Pen } from '../../kit/drawing.ts';
import { GOLD } from './palette.ts';

interface Figure {
  readonly name: string;
  /** From the chart's centre. */
  readonly at: readonly [x: number, y: number, angle: number];
  /** SVG paths: the silhouette, and the lines within it. */
  readonly body: string;
  readonly detail: string;
  /** The paths give the right half only. */
  readonly mirrored?: boolean;
}

const FIGURES: readonly Figure[] = [
  {
    name: 'TAVRVS',
    at: [-178, -150, -0.5],
    mirrored: true,
    body: 'M0-30Q14-32 24-27C52-28 58-52 42-82C78-54 68-14 34-12Q52-14 62-2Q44 8 30 0C30 22 18 34 19 48Q22 64 0 66',
    detail: 'M12 6Q18 0 25 3Q20 11 12 6M6 52Q10 46 13 52M0 42Q10 40 18 44M0-14Q8-10 10-20M9 14L8 38',
  },
  {
    name: 'DELPHINVS',
    at: [170, 160, -0.55],
    body: 'M92 14Q84 4 74 2C66-22 36-34 10-34Q0-52-18-52Q-10-42-14-32C-46-24-66 0-74 24Q-92 24-102 38Q-86 34-78 38Q-76 48-64 56Q-62 40-64 28C-44 6-16 4 14 8Q10 22-2 30Q22 28 34 12Q64 18 92 14Z',
    detail: 'M90 12Q72 12 60 6M56-6a3 3 0 1 0 .1 0M62 0C30-16-30-22-68 22',
  },
  {
    name: 'LYRA',
    at: [190, -160, 0.5],
    mirrored: true,
    body: 'M0 56C30 56 48 36 44 12C40-12 20-22 30-46Q36-58 48-54Q40-70 26-60C6-40 30-14 32 10Q32 28 0 28',
    detail: 'M0-44H36M0-39H32M4-39V42M12-39V42M0 42H18',
  },
  {
    name: 'CYGNVS',
    at: [-170, 165, 0.7],
    mirrored: true,
    body: 'M0-76Q7-64 4-56Q2-34 10-20C30-44 66-46 98-28Q88-20 76-22Q74-10 60-12Q56 0 42-2Q36 10 16 8Q14 28 8 34L18 56Q8 54 0 62',
    detail: 'M10-10C30-30 52-32 76-22M34-24L42-2M50-27L60-12M20-17L24 7M4 36L8 54',
  },
];

export function engraveFigures(pen: Pen): void {
  for (const { name, at, body, detail, mirrored } of FIGURES) {
    pen.save();
    pen.translate(at[0], at[1]);
    pen.rotate(at[2]);
    const [silhouette, lines] = [body, detail].map((half) => {
      const whole = new Path2D(half);
      if (mirrored) whole.addPath(new Path2D(half), { a: -1 });
      return whole;
    });
    Object.assign(pen, {
      font: '700 13px Cinzel',
      letterSpacing: '3px',
      textAlign: 'center',
      lineWidth: 1.5,
    });
    pen.fillStyle = pen.strokeStyle = ink(GOLD, 0.3);
    pen.fillText(name, 0, 86);
    pen.stroke(silhouette);
    pen.stroke(lines);
    pen.clip(silhouette);
    pen.strokeStyle = ink(GOLD, 0.13);
    pen.beginPath();
    for (let x = -190; x < 110; x += 5) {
      pen.moveTo(x, 90);
      pen.lineTo(x + 90, -90);
    }
    pen.stroke();
    pen.restore();
  }
}
