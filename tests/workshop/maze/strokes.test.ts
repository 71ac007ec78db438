// Whatever is painted, and wherever, changes the cells under the stroke and no others.
import { Text } from '@codemirror/state';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { generateMaze } from '../../../src/labyrinth/generator/generate.ts';
import { emptyRoom } from '../../../src/workshop/drafts/starter.ts';
import { paint, SINGLE_PIECES } from '../../../src/workshop/maze/paint.ts';
import { BRUSHES, CONTENTS } from '../../../src/workshop/maze/pieces.ts';
import { codeOf, cornerOf, surveyText } from '../../../src/workshop/maze/survey.ts';
import { cellsBetween, cellsOfBox } from '../../../src/workshop/plan/shapes.ts';
import { at, drawnOn } from './support.ts';

const SHEETS = [
  '',
  'name = Keep\n',
  '# A note\ntheme = forge',
  '#########\n# Mine\n+--+\n|CT|\n+--+',
  '+----+',
  '+--\n|C',
  emptyRoom(7, 5),
  generateMaze({ width: 12, height: 8, seed: 3 }),
  'dialect = classic\n+--+--+\n|  |  |\n+--+--+\n|  |  |\n+--+--+',
  '+-----+-----+\n| C   |     |\n+--  -+-  --+\n|     |   T |\n+-----+-----+',
  'A title\n-------\n\n  +-----+ # north\n\n  |C    | # Careful\n  # between\n  |    T|\n  +-----+\n\n# The end',
  '```\r\n\t+---+\r\n\t|C T|\r\n\t+---+\r\n```\r\nSome words after it',
  '+-----+\n|C    | the hall\n|    T|\n+-----+\nDrawn by me',
  'É = torch\n+-----+\n|E\u0301\u200B\u00A0 C |\n\u001B[1m|    T|\u001B[0m\n+-----+',
];

const cell = fc.record({ x: fc.integer({ min: -4, max: 14 }), y: fc.integer({ min: -4, max: 10 }) });
const anyPiece = [...BRUSHES, 'note "| C #1 +--+ a.png"', 'warden facing east asleep carries key red'];
const piece = fc.oneof(
  fc.constantFrom('wall', 'floor'),
  fc.constantFrom('wall', 'floor', 'hunter', 'treasure', 'teleporter', 'crate', 'cracked', 'photo #1.png'),
  fc.constantFrom(...anyPiece),
);
const stroke = fc
  .record({ piece, from: cell, to: cell, tool: fc.constantFrom('click', 'pencil', 'box', 'row') })
  .map(({ piece: brush, from, to, tool }) => {
    if (tool === 'click' || SINGLE_PIECES.has(brush)) return { piece: brush, cells: [to] };
    if (tool === 'pencil') return { piece: brush, cells: [from, ...cellsBetween(from, to)] };
    const [start, end] = tool === 'row' ? [at(-4, to.y), at(14, to.y)] : [from, to];
    return { piece: brush, cells: cellsOfBox(start, end, brush === 'floor') };
  });

const wordsOf = (doc: Text) => doc.toString().match(/[A-Za-z][a-z]{2,}/g) ?? [];

it('strokes on any sheet change the cells under them and no others, and keep every word', () => {
  fc.assert(
    fc.property(
      fc.constantFrom(...SHEETS),
      fc.array(stroke, { minLength: 1, maxLength: 8 }),
      (sheet, strokes) => {
        let doc = Text.of(sheet.split(/\r?\n/));
        const words = wordsOf(doc);
        for (const { piece: brush, cells } of strokes) {
          const before = surveyText(doc.toString());
          const expected = drawnOn(before);
          if (brush === 'hunter' || brush === 'treasure')
            for (const [place, there] of expected) if (there === brush) expected.delete(place);
          for (const { x, y } of cells) {
            if (brush === 'floor') expected.delete(`${x},${y}`);
            else expected.set(`${x},${y}`, CONTENTS[codeOf(brush)]);
          }

          const { changes, corner } = paint(doc, before, { piece: brush, cells })!;
          doc = changes.apply(doc);
          const after = surveyText(doc.toString());
          const origin = at(corner.x - cornerOf(after).x, corner.y - cornerOf(after).y);
          expect(drawnOn(after, origin), doc.toString()).toEqual(expected);
          expect(after.isPaintable).toBe(true);
        }
        expect(wordsOf(doc)).toEqual(expect.arrayContaining(words));
      },
    ),
    { seed: 1, numRuns: 120 },
  );
});
