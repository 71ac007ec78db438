// A hint, lettered on a plaster tablet.
import { type Phrase, say } from '../../../../platform/language.ts';
import { type Drawing, ink } from '../../../kit/drawing.ts';
import { paintStrokes, repeat, round } from '../../../kit/strokes.ts';
import { TILE } from '../../rules/tuning.ts';
import { flat, line, PIGMENT } from './pigments.ts';

/** In tiles. */
export const TABLET = { columns: 7, rows: 2 };

export function drawTablet(phrase: Phrase): Drawing {
  const width = TABLET.columns * TILE;
  const height = TABLET.rows * TILE - 8;
  return {
    width,
    height,
    paint(pen) {
      paintStrokes(pen, [
        [flat(PIGMENT.soot), `M0 0H${width}V${height}H0Z`],
        [
          flat(PIGMENT.ochre),
          repeat(31, (dot) => round(6 + dot * 8, 3.4, 1.5) + round(6 + dot * 8, height - 3.4, 1.5)),
        ],
        [{ ...flat(PIGMENT.lime), ...line(PIGMENT.red, 3) }, `M6 8H${width - 6}V${height - 8}H6Z`],
      ]);
      Object.assign(pen, { font: '700 16px Cinzel', textAlign: 'center', fillStyle: ink(PIGMENT.soot) });
      for (const [row, words] of inTwoLines(say(phrase)).entries())
        pen.fillText(words, width / 2, 28 + row * 19, width - 20);
    },
  };
}

/** Breaks after a first sentence, or else at the space nearest to the middle. */
function inTwoLines(text: string): string[] {
  const spaces = [...text.matchAll(/ /g)].map(({ index }) => index);
  const [middle] = spaces.toSorted((a, b) => Math.abs(a - text.length / 2) - Math.abs(b - text.length / 2));
  const at = spaces.find((space) => '.?'.includes(text[space - 1])) ?? middle;
  return [text.slice(0, at), text.slice(at + 1)];
}
