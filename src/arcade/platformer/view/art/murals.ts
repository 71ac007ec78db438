// Panels set into the larger walls, so that no stretch of stone is bare.
import { TURN } from '../../../../core/math.ts';
import { Random } from '../../../../core/random.ts';
import { type Colour, type Drawing, mix, type Pen } from '../../../kit/drawing.ts';
import { dotRing, paintStrokes, repeat, round, stamp, type Stroke } from '../../../kit/strokes.ts';
import { TILE } from '../../rules/tuning.ts';
import { lilies } from './landscape.ts';
import { flat, line, PIGMENT, type Theme } from './pigments.ts';
import { weather } from './plaster.ts';

/** In tiles. */
export const MURAL = { columns: 3, rows: 2 };

const { lime, soot, red, blue, deepBlue, ochre } = PIGMENT;

const OCTOPUS_SIDE: Stroke[] = [
  [
    line(soot, 3),
    'M3 2C16 -4 14 -20 26 -19C34 -18 32 -8 27 -11M4 5C20 6 28 -6 38 -2C45 2 39 9 36 5M3 7C14 16 24 8 30 14C35 21 26 23 25 18M1 8C2 18 8 22 14 20',
  ],
  [flat(soot), round(0, -11, 8.5, 12) + round(0, 3, 7)],
  [flat(lime), round(3.6, 1, 2.8)],
  [flat(soot), round(3.6, 1, 1.2)],
];

const SHIELD: Stroke[] = [
  [{ ...flat(lime), ...line(soot, 2) }, round(0, -10, 11) + round(0, 9, 12.5)],
  [
    flat(soot),
    round(-5, -12, 3, 2.4) +
      round(5, -7, 2.4, 3) +
      round(-6, 7, 3) +
      round(6, 13, 3.4, 2.6) +
      round(-3, 16, 2),
  ],
  [flat(ochre), round(0, 0, 1.8, 19)],
];

const BULL: Stroke[] = [
  [line(soot, 1.6), 'M-27 -6Q-36 -18 -43 -12'],
  [
    { ...flat(red), ...line(soot, 1.6) },
    'M-27 -7Q-8 -6 8 -13Q22 -17 28 -6L33 6L28 9L21 2L24 9L40 17L37 19L15 11Q-2 13 -15 7L-27 13L-41 17L-42 14L-29 7Q-31 -2 -27 -7Z',
  ],
  [flat(lime), `${round(-16, -1, 5, 3.4)}${round(0, 3, 4, 5)}${round(12, -5, 4, 3)}${round(26.5, -1, 1.2)}`],
  [line(lime, 2.2), 'M25 -8Q36 -8 39 -19'],
];

const SUBJECTS: readonly (readonly [Colour, (pen: Pen) => void])[] = [
  [0xecd4a0, (pen) => [-1, 1].forEach((side) => stamp(pen, OCTOPUS_SIDE, 0, 1, side))],
  [blue, (pen) => stamp(pen, BULL, 0, 0)],
  [red, (pen) => [-29, 0, 29].forEach((x) => stamp(pen, SHIELD, x, 0))],
  [0x8c3428, (pen) => [-22, 22].forEach((x) => stamp(pen, lilies(0x8cb484, lime), x, 21, 0.92))],
  [
    deepBlue,
    (pen) => {
      const petal: Stroke[] = [[flat(lime), 'M4 0Q17 -7 19 0Q17 7 4 0Z']];
      for (const x of [-22, 22]) {
        for (let index = 0; index < 10; index++) stamp(pen, petal, x, 0, 1, (index * TURN) / 10);
        paintStrokes(pen, [
          [flat(red), round(x, 0, 5)],
          [flat(ochre), dotRing(x, 0, 21.5, 10, 1.2)],
        ]);
      }
    },
  ],
];

export function drawMurals({ stone }: Theme): Drawing[] {
  const width = MURAL.columns * TILE;
  const height = MURAL.rows * TILE;
  const inset = (by: number): string => `M${by} ${by}H${width - by}V${height - by}H${by}Z`;
  return SUBJECTS.map(([ground, paintSubject], index) => ({
    width,
    height,
    paint(pen) {
      paintStrokes(pen, [
        [flat(mix(stone, soot, 0.55)), inset(0)],
        [
          flat(lime),
          repeat(13, (tooth) => `M${4 + tooth * 8} 2h4v4h-4ZM${4 + tooth * 8} ${height - 6}h4v4h-4Z`),
        ],
        [{ ...flat(ground), ...line(ochre, 3) }, inset(9)],
      ]);
      pen.save();
      pen.translate(width / 2, height / 2);
      paintSubject(pen);
      pen.restore();
      // A veil of the wall's colour keeps the panel behind the play.
      paintStrokes(pen, [[flat(stone, 0.22), inset(0)]]);
      weather(pen, new Random(index, 'cosmetic'), width, height);
    },
  }));
}
