// Moving, copying, mirroring and filling on the plan, and changing one piece.
import { Text } from '@codemirror/state';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { generateMaze } from '../../../src/labyrinth/generator/generate.ts';
import { areaBetween, cellsIn } from '../../../src/workshop/maze/area.ts';
import { pieceAt, revise } from '../../../src/workshop/maze/revise.ts';
import { cornerOf, surveyText } from '../../../src/workshop/maze/survey.ts';
import { type Transplant, transplant } from '../../../src/workshop/maze/transplant.ts';
import { cellsLike } from '../../../src/workshop/plan/shapes.ts';
import { at, drawnOn, painted, surveyOf } from './support.ts';

function moved(lines: string[], how: Transplant) {
  const doc = Text.of(lines);
  return transplant(doc, surveyOf(lines), how)?.changes.apply(doc).toJSON();
}

function revised(lines: string[], x: number, y: number, piece: string) {
  const doc = Text.of(lines);
  return revise(doc, surveyOf(lines), at(x, y), piece)?.changes.apply(doc).toJSON();
}

it('a copy of a room joins its walls, has teleporters of its own, and no second hunter', () => {
  const room = ['+-----+', '|C 1 1|', '|  X T|', '+-----+'];
  expect(moved(room, { area: areaBetween(at(0, 0), at(6, 3)), to: at(6, 0), isCopy: true })).toEqual([
    '+-----+-----+',
    '|C 1 1|  2 2|',
    '|  X T|  X  |',
    '+-----+-----+',
  ]);
});

it('a mirror turns the guardians that face along it, and keeps a post that the author drew', () => {
  const room = [
    'v = hound facing east asleep',
    'n = hound facing north',
    '',
    '+-+----+',
    '|Cv n T|',
    '+------+',
  ];
  const area = areaBetween(at(0, 0), at(7, 2));
  expect(moved(room, { area, to: area, mirror: 'x' })).toEqual([
    ...room.slice(0, 2),
    'N = hound facing west asleep',
    '',
    '+----+-+',
    '|T n NC|',
    '+------+',
  ]);
});

it('whatever is moved, copied or mirrored, each piece lands where it should and no other changes', () => {
  const text = generateMaze({ width: 14, height: 9, guardians: 3, seed: 3 });
  const [doc, before] = [Text.of(text.split('\n')), surveyText(text)];
  const cell = (margin: number) =>
    fc.record({
      x: fc.integer({ min: -margin, max: 13 + margin }),
      y: fc.integer({ min: -margin, max: 8 + margin }),
    });
  const how = fc.record({
    area: fc.tuple(cell(0), cell(0)).map((ends) => areaBetween(...ends)),
    to: cell(4),
    isCopy: fc.boolean(),
    mirror: fc.constantFrom(undefined, 'x', 'y'),
  });
  fc.assert(
    fc.property(how, ({ area, to, isCopy, mirror }) => {
      const [was, expected] = [drawnOn(before), drawnOn(before)];
      if (!isCopy) for (const { x, y } of cellsIn(area)) expected.delete(`${x},${y}`);
      for (const { x, y } of cellsIn({ ...area, x: 0, y: 0 })) {
        const piece = was.get(`${area.x + x},${area.y + y}`);
        const there = `${to.x + (mirror === 'x' ? area.width - 1 - x : x)},${to.y + (mirror === 'y' ? area.height - 1 - y : y)}`;
        if (piece && !(isCopy && /hunter|treasure/.test(piece))) expected.set(there, piece);
        else expected.delete(there);
      }
      const { changes, corner } = transplant(doc, before, { area, to, isCopy, mirror })!;
      const after = surveyText(changes.apply(doc).toString());
      expect(drawnOn(after, at(corner.x - cornerOf(after).x, corner.y - cornerOf(after).y))).toEqual(
        expected,
      );
    }),
    { seed: 1, numRuns: 40 },
  );
});

it('a fill stops at whatever differs, and does not leak through a corner', () => {
  const room = ['+-----+', '|  X  |', '|CX  T|', '+-----+'];
  expect(painted(room, 'medkit', ...cellsLike(surveyOf(room), at(1, 1)))).toEqual(room.with(1, '|HHX  |'));
  expect(cellsLike(surveyOf(room), at(-1, 1))).toEqual([]);
});

it('new orders rewrite a guardian’s own line, and leave its comrades as they were', () => {
  const drawing = ['', '+------+', '|CZ Z T|', '+------+'];
  const split = revised(['Z = warden # the twins', ...drawing], 2, 1, 'warden asleep')!;
  expect(split).toEqual(['Z = warden # the twins', 'W = warden asleep', ...drawing.with(2, '|CW Z T|')]);
  expect(pieceAt(Text.of(split), surveyOf(split), at(2, 1))).toBe('warden asleep');
  expect(revised(split, 4, 1, 'hound carries key red')).toEqual(
    split.with(0, 'Z = hound carries key red # the twins'),
  );
  // A line that nothing uses any more goes, unless its author has written on it.
  expect(revised(split, 2, 1, 'warden')).toEqual(['Z = warden # the twins', ...drawing]);
  expect(revised(split, 4, 1, 'sentinel')).toEqual(split.with(4, '|CW G T|'));
});
