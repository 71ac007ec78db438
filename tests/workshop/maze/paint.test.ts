// How painting on the plan changes the text.
import { ChangeSet, Text } from '@codemirror/state';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { generateMaze } from '../../../src/labyrinth/generator/generate.ts';
import { paint } from '../../../src/workshop/maze/paint.ts';
import { PIECES } from '../../../src/workshop/maze/pieces.ts';
import { surveyText } from '../../../src/workshop/maze/survey.ts';
import { cellsBetween, cellsOfBox } from '../../../src/workshop/plan/shapes.ts';

const at = (x: number, y: number) => ({ x, y });

function painted(lines: string[], piece: string, ...cells: { x: number; y: number }[]) {
  const doc = Text.of(lines);
  const changes = paint(doc, surveyText(doc.toString()), { piece, cells });
  return changes && ChangeSet.of(changes, doc.length).apply(doc).toJSON();
}

// oxfmt-ignore
describe('painting', () => {
  const ROOM = [
    '+-------+',
    '|C      |',
    '|       |',
    '|      T|',
    '+-------+',
  ];

  it('a wall picks its symbols, and makes a junction where it meets another', () => {
    expect(painted(ROOM, 'wall', at(4, 1), at(4, 2))).toEqual([
      '+---+---+',
      '|C  |   |',
      '|   +   |',
      '|      T|',
      '+-------+',
    ]);
  });

  it('floor over a wall undoes the junction', () => {
    expect(painted(painted(ROOM, 'wall', at(4, 1), at(4, 2))!, 'floor', at(4, 1), at(4, 2))).toEqual(ROOM);
  });

  it('beyond the edge makes the drawing grow, on any side', () => {
    const outline = cellsOfBox(at(-2, -2), at(10, 6), false);
    expect(painted(['par = 5', '', ...ROOM], 'wall', ...outline)).toEqual([
      'par = 5',
      '',
      '+-----------+',
      '|           |',
      ...ROOM.map((row) => `| ${row} |`),
      '|           |',
      '+-----------+',
    ]);
  });

  it('on an empty text starts a drawing', () => {
    expect(painted([''], 'wall', ...cellsOfBox(at(0, 0), at(3, 2), false))).toEqual(['', '+--+', '|  |', '+--+']);
  });

  it('the hunter moves it, and leaves a C in a comment alone', () => {
    const lines = ['+----+', '|C  T| # Careful', '+----+'];
    expect(painted(lines, 'hunter', at(3, 1))).toEqual(['+----+', '|  CT| # Careful', '+----+']);
  });

  it('a piece that needs a letter declares one, once', () => {
    const once = painted(['name = Keep', '', ...ROOM], 'key blue', at(2, 2))!;
    expect(painted(once, 'key blue', at(3, 2))).toEqual(['name = Keep', 'K = key blue', '', ...ROOM.with(2, '| KK    |')]);
  });

  it('takes another letter where the usual one has a meaning', () => {
    expect(painted(['K = marksman', ...ROOM], 'key red', at(2, 2))!.slice(0, 2)).toEqual(['K = marksman', 'B = key red']);
  });

  it('teleporters pairs them, until the digits run out', () => {
    let lines = ['+----------------------+', '|C                    T|', '+----------------------+'];
    for (let x = 2; x < 22; x++) lines = painted(lines, 'teleporter', at(x, 1))!;
    expect(lines[1]).toBe('|C11223344556677889900T|');
    expect(painted(lines, 'teleporter', at(1, 1))).toBeUndefined();
  });

  it('finds its cell past indentation, comments and blank lines', () => {
    const lines = ['  +----+', '# the hall', '', '  |C  T|', '  +----+'];
    expect(painted(lines, 'crate', at(2, 1))).toEqual(lines.with(3, '  |CX T|'));
  });
});

it('any piece painted on any floor is what the plan then shows there', () => {
  const text = generateMaze({ width: 24, height: 14, seed: 2 });
  const { cells, width } = surveyText(text);
  const floors = [...cells.keys()].filter((cell) => PIECES[cells[cell]] === 'floor');
  const pieces = PIECES.filter((piece) => !['outside', 'sealed', 'teleporter'].includes(piece));
  fc.assert(
    fc.property(fc.constantFrom(...pieces), fc.constantFrom(...floors), (piece, cell) => {
      const after = painted(text.split('\n'), piece, at(cell % width, Math.floor(cell / width)))!;
      expect(PIECES[surveyText(after.join('\n')).cells[cell]]).toBe(piece);
    }),
    { seed: 1, numRuns: 300 },
  );
});

it('no stroke on any scribble throws, or loses a line', () => {
  const line = fc.string({
    unit: fc.constantFrom(...'+++---|||    CTG1a#=\t😀'.split(/(?:)/u)),
    maxLength: 12,
  });
  const cell = fc.record({ x: fc.integer({ min: -3, max: 14 }), y: fc.integer({ min: -3, max: 9 }) });
  const piece = fc.constantFrom('wall', 'floor', 'hunter', 'teleporter', 'door red', 'bull.jpg');
  fc.assert(
    fc.property(
      fc.array(line, { minLength: 1, maxLength: 7 }),
      piece,
      cell,
      cell,
      (lines, brush, from, to) => {
        expect(painted(lines, brush, ...cellsOfBox(from, to, false))!.length).toBeGreaterThanOrEqual(
          lines.length,
        );
      },
    ),
    { seed: 1, numRuns: 500 },
  );
});

it('a fast drag leaves no seam, and ends under the pointer', () => {
  const cell = fc.record({ x: fc.integer({ min: -9, max: 9 }), y: fc.integer({ min: -9, max: 9 }) });
  fc.assert(
    fc.property(cell, cell, (from, to) => {
      const path = [from, ...cellsBetween(from, to)];
      expect(path.at(-1)).toEqual(to);
      path
        .slice(1)
        .forEach(({ x, y }, step) => expect(Math.abs(x - path[step].x) + Math.abs(y - path[step].y)).toBe(1));
    }),
    { seed: 1 },
  );
});
