// Converting a plain maze to a classic drawing.
import { Text } from '@codemirror/state';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { compileMaze } from '../../../maze-compiler/compile.ts';
import { convert, keepAsDrawn } from '../../../src/workshop/maze/convert.ts';
import { surveyOf } from './support.ts';

const converted = (...lines: string[]) => convert(Text.of(lines))?.split('\n');

it('keeps the header, with a poster that is not hung yet, and what is written below', () => {
  const lines = [
    'Maze of the week',
    'dialect = blocks # sic',
    'a = bull.png',
    '',
    '#####',
    '#S.E#',
    '#####',
    'By Ada',
  ];
  expect(converted(...lines)).toEqual([
    'Maze of the week',
    'dialect = classic # sic',
    'a = bull.png',
    '',
    '-----',
    '|C T|',
    '-----',
    '# By Ada',
  ]);
});

it('keeps the comments of a lattice beside their rows', () => {
  const lines = ['+--+--+ # north', '|S    |', '# the middle', '+--+  +', '|E    | # south', '+--+--+'];
  expect(converted(...lines)).toEqual([
    '+--+--+ # north',
    '|C    |',
    '|     |',
    '# the middle',
    '+--+  +',
    '|T    | # south',
    '|     |',
    '+--+--+',
  ]);
});

it('keeps the old drawing as a comment where the maze leaves a symbol of it out', () => {
  expect(converted('######', '#S?.E#', '######')!.slice(3)).toEqual(['', '# ######', '# #S?.E#', '# ######']);
});

it('adds no hunter and no guardian to a maze that has none', () => {
  const lines = converted('+--+--+', '|     |', '+--+  +', '|     |', '+--+--+')!;
  expect(surveyOf(lines)).toMatchObject({ isPaintable: true, hasHunter: false, guardians: 0, height: 7 });
});

it('a lattice can be kept as it was typed instead', () => {
  const lines = ['+-----+-----+', '|     |     |', '+-- --+-- --+', '|     |     |', '+-----+-----+'];
  const doc = Text.of(lines);
  const kept = keepAsDrawn(doc, surveyOf(lines).rows).apply(doc).toJSON();
  expect(kept).toEqual(['dialect = classic', '', ...lines]);
});

const grid = (unit: fc.Arbitrary<string>) =>
  fc.tuple(fc.integer({ min: 2, max: 7 }), fc.integer({ min: 2, max: 6 })).chain(([width, height]) =>
    fc.array(fc.array(unit, { minLength: width, maxLength: width }), {
      minLength: height,
      maxLength: height,
    }),
  );

const blocks = grid(fc.constantFrom(...'####......  SEXHWKD*a1M'.split(''))).map((rows) => {
  const edge = '#'.repeat(rows[0].length + 2);
  return [edge, ...rows.map((row) => `#${row.join('')}#`), edge];
});

const room = fc.tuple(
  ...['   |*D', '     SEXWK1', '  -*a'].map((choices) => fc.constantFrom(...choices.split(''))),
);
const lattice = fc
  .tuple(
    grid(room.map((parts) => parts.join(''))),
    fc.integer({ min: 1, max: 4 }),
    fc.integer({ min: 1, max: 3 }),
  )
  .map(([rows, across, down]) => {
    const posts = (walls: string[]) => `+${walls.map((wall) => `${wall.repeat(across)}+`).join('')}`;
    const edge = posts(rows[0].map(() => '-'));
    const rooms = (row: string[], isFirst: boolean) =>
      `${row.map(([west, thing], x) => (x ? west : '|') + (isFirst ? thing : '').padEnd(across)).join('')}|`;
    const lines = rows.flatMap((row, y) => [
      ...Array.from({ length: down }, (_, line) => rooms(row, line === 0)),
      y < rows.length - 1 ? posts(row.map((parts) => parts[2])) : edge,
    ]);
    return [edge, ...lines];
  });

const HEADER = ['# A comment', 'A title', 'name = Keep', 'goal = carry', 'a = "photo #1.png"', 'b unused.png', 'M spiral.png', 'W = warden', 'K = key red', 'D = door red', 'guardian.health = 60', '']; // prettier-ignore

it('keeps every way, every thing and every line of the header', () => {
  fc.assert(
    fc.property(fc.subarray(HEADER), fc.oneof(blocks, lattice), (header, drawing) => {
      const before = compileMaze([...header, ...drawing].join('\n'));
      fc.pre(before.layout !== undefined && before.layout.dialect !== 'classic');
      const lines = converted(...header, ...drawing)!;
      const after = compileMaze(lines.join('\n'));
      expect(after.layout?.dialect).toBe('classic');
      expect(after.plan).toEqual(before.plan);
      expect(lines).toEqual(expect.arrayContaining(header));
      if (before.maze) expect(after.maze).toBeDefined();
    }),
    { seed: 1, numRuns: 160 },
  );
});
