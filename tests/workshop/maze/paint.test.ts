// How painting on the plan changes the text.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { cellsBetween, cellsOfBox } from '../../../src/workshop/plan/shapes.ts';
import { at, painted, surveyOf } from './support.ts';

const codesOf = (lines: string[]) => surveyOf(lines).diagnostics.map(({ code }) => code);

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
    expect(painted([''], 'wall', ...cellsOfBox(at(0, 0), at(3, 2), false))).toEqual(['+--+', '|  |', '+--+']);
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
    expect(painted(['K = marksman', ...ROOM], 'key red', at(2, 2))!.slice(0, 2)).toEqual(['K = marksman', 'I = key red']);
  });

  it('a guardian with orders, or a note, reuses the letter that says the same in other words', () => {
    const lines = ['Z = asleep Warden', 'N = note “Hi #1”', ...ROOM];
    const twice = painted(painted(lines, 'warden asleep', at(2, 2))!, 'note "Hi #1"', at(3, 2))!;
    expect([twice.length, twice[4].slice(0, 4)]).toEqual([lines.length, '| ZN']);
    expect(painted(lines, 'warden', at(2, 2))![2]).toBe('W = warden');
  });

  it('a beat leaves dots that are floor alone', () => {
    expect(painted(['. = floor', ...ROOM], 'beat', at(2, 2))![1]).toBe('I = beat');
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

  it('a rectangle with a cross in it, before the hunter, stays the classic drawing that it is', () => {
    const room = painted([''], 'wall', ...cellsOfBox(at(0, 0), at(12, 8), false))!;
    const halved = painted(room, 'wall', ...cellsOfBox(at(6, 0), at(6, 8), false))!;
    const crossed = painted(halved, 'wall', ...cellsOfBox(at(0, 4), at(12, 4), false))!;
    expect(crossed.slice(0, 3)).toEqual(['dialect = classic', '', '+-----+-----+']);
    expect(surveyOf(crossed)).toMatchObject({ isPaintable: true, width: 13, height: 9 });
  });

  it('a wall five rows below another stays there', () => {
    const lines = painted(['+--+'], 'wall', ...cellsOfBox(at(0, 5), at(3, 5), false))!;
    expect(lines).toEqual(['drawing = exact', '+--+', '', '', '', '', '+--+']);
    expect(surveyOf(lines).rows).toHaveLength(6);
  });

  it('a crate above the top wall is a crate, outside', () => {
    const lines = painted(['par = 5', '', ...ROOM], 'crate', at(3, -1))!;
    expect(lines).toEqual(['par = 5', '', 'drawing = exact', '   X', ...ROOM]);
    expect(codesOf(lines)).toEqual(['outside']);
  });

  it('out a whole row leaves two gaps', () => {
    const lines = painted(ROOM, 'floor', ...cellsOfBox(at(0, 2), at(8, 2), true))!;
    expect(codesOf(lines)).toEqual(['open-wall', 'open-wall']);
    expect(surveyOf(lines).height).toBe(5);
  });

  it('out the top wall and back again leaves the text as it was', () => {
    const top = cellsOfBox(at(0, 0), at(8, 0), true);
    expect(painted(painted(ROOM, 'floor', ...top)!, 'wall', ...top)).toEqual(ROOM);
  });

  it('leaves a wall beside the stroke as the author wrote it', () => {
    const lines = ['+-+-+-+', '|C   T|', '|  -  |', '+-----+'];
    expect(painted(lines, 'crate', at(2, 1), at(2, 2))).toEqual(['+-+-+-+', '|CX  T|', '| X-  |', '+-----+']);
  });

  it('past the end of a row pushes its comment aside', () => {
    expect(painted(ROOM.with(1, '|C      | # hall'), 'crate', at(10, 1))![1]).toBe('|C      | X # hall');
  });

  it('gives no meaning to a letter that is already drawn, or declared amiss', () => {
    expect(painted(ROOM.with(0, '+--a----+'), 'bull.png', at(5, 0))![0]).toBe('b = bull.png');
    expect(painted(['K = kye red', ...ROOM], 'key red', at(2, 2))![1]).toBe('I = key red');
  });
});

it('no stroke on any scribble throws', () => {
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
        fc.pre(surveyOf(lines).isPaintable);
        expect(painted(lines, brush, ...cellsOfBox(from, to, false))).toBeDefined();
      },
    ),
    { seed: 1, numRuns: 200 },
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
