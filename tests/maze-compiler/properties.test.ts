// What holds for any input: seeded properties, and fuzzing of text, bytes and JSON.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { type Compilation, compileMaze } from '../../maze-compiler/compile.ts';
import { formatDiagnostics } from '../../maze-compiler/format-diagnostics.ts';
import { readJson } from '../../maze-compiler/json/read.ts';
import { writeJson } from '../../maze-compiler/json/write.ts';
import type { Maze } from '../../maze-compiler/maze.ts';
import { readMaze } from '../../maze-compiler/read.ts';
import { shortestRoute } from '../../maze-compiler/solve.ts';
import { plainRooms } from '../labyrinth/rules/plain-rooms.ts';
import { FURNISHED, mazeOf } from './support.ts';

const RUNS = { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 250) };
const SAMPLES = [
  FURNISHED,
  '+--+--+\n      |\n+--+  +\n|      \n+--+--+\n',
  '#S#####\n#...#E#\n#.#...#\n#######\n',
];
const PIECES = [
  ...'    ++--||##..**CTGXxSEHM11aocKDA@=\n\n\t\r"{}[],:0—é'.split(''),
  '🐂',
  '',
  '',
  '-1',
  '1e9',
  'null',
];

/** A sample with a few characters overwritten or put in. */
function mutated(samples: string[]) {
  const edit = fc.tuple(fc.nat(), fc.constantFrom(...PIECES), fc.boolean());
  return fc.tuple(fc.constantFrom(...samples), fc.array(edit, { maxLength: 6 })).map(([sample, edits]) =>
    edits.reduce((text, [at, piece, inserts]) => {
      const index = text.length - 1 - (at % text.length);
      return text.slice(0, index) + piece + text.slice(inserts ? index : index + 1);
    }, sample),
  );
}

const scribble = fc
  .array(
    fc.string({ unit: fc.constantFrom(...'      +-|+-|*X1G#'.split('')), minLength: 7, maxLength: 12 }),
    { minLength: 3, maxLength: 9 },
  )
  .map((rows) => `+-----+\n${rows.join('\n')}`);

/** The route is checked step by step, apart from the search that found it. */
function expectWinnable(maze: Maze) {
  const route = shortestRoute(maze);
  expect([route[0], route.at(-1)]).toEqual([maze.hunter, maze.treasure]);
  route.slice(1).forEach((cell, step) => {
    const before = route[step];
    const isAt = ({ x, y }: typeof cell) => x === cell.x && y === cell.y;
    const jumps = maze.teleporters.some(
      (ends) => ends.some(isAt) && ends.some(({ x, y }) => x === before.x && y === before.y),
    );
    expect(jumps || Math.abs(cell.x - before.x) + Math.abs(cell.y - before.y) === 1).toBe(true);
    expect('.*D'.includes(maze.rows[cell.y][cell.x]) && !maze.crates.some(isAt)).toBe(true);
  });
}

/** Either an error, or a closed maze that can be won and that reads back from its JSON. */
function expectSound({ maze, diagnostics }: Compilation, text: string) {
  expect(diagnostics.some(({ severity }) => severity === 'error')).toBe(!maze);
  expect(diagnostics.every(({ line, column, length }) => Math.min(line, column, length) >= 1)).toBe(true);
  expect(
    formatDiagnostics(diagnostics, { name: 'fuzz', text }, { language: 'fr', reader: 'page' }),
  ).not.toMatch(/\[object/);
  if (!maze) return;
  const { rows } = maze;
  expect(rows[0] + rows.at(-1) + rows.map((row) => row[0] + row.at(-1)).join('')).toMatch(/^[#+]+$/);
  expectWinnable(maze);
  expect(readJson(writeJson(maze)).maze).toEqual(maze);
}

it('gives a sound maze or an error for any text', () => {
  const texts = fc.oneof(mutated(SAMPLES), scribble, fc.string({ unit: 'binary' }));
  fc.assert(
    fc.property(texts, fc.boolean(), (text, populate) => expectSound(compileMaze(text, { populate }), text)),
    { ...RUNS, numRuns: 3 * RUNS.numRuns },
  );
});

it('gives a sound maze or an error for any bytes and any JSON', () => {
  const maze = mazeOf(FURNISHED);
  const withField = fc
    .tuple(fc.constantFrom(...Object.keys(maze)), fc.jsonValue())
    .map(([name, value]) => JSON.stringify({ ...maze, [name]: value }));
  const files = fc.oneof(
    fc.uint8Array(),
    fc.oneof(mutated([writeJson(maze)]), withField).map((text) => Buffer.from(text)),
  );
  fc.assert(
    fc.property(files, (bytes) => {
      const reading = readMaze(bytes);
      expectSound(reading, reading.text);
    }),
    RUNS,
  );
});

it('keeps all the floor of a maze that has lost its last row', () => {
  const floorOf = (text: string) => mazeOf(text).rows.map((row) => row.replaceAll('+', '#'));
  for (let seed = 0; seed < 30; seed++) {
    const text = plainRooms({ width: 30, height: 14, seed });
    expect(floorOf(text.replace(/.+\n$/, ''))).toEqual(floorOf(text));
  }
});

it('mends any gap of one or two cells in an outer wall without gaining or losing floor', () => {
  const floorOf = (text: string) => mazeOf(text).rows.map((row) => row.replaceAll('+', '#'));
  const [width, height] = [30, 14];
  const around = [
    ...Array.from({ length: width }, (_, x) => [x, 0]),
    ...Array.from({ length: height }, (_, y) => [width - 1, y]),
    ...Array.from({ length: width }, (_, x) => [width - 1 - x, height - 1]),
    ...Array.from({ length: height }, (_, y) => [0, height - 1 - y]),
  ];
  fc.assert(
    fc.property(fc.nat(), fc.nat(), fc.integer({ min: 1, max: 2 }), (seed, start, length) => {
      const lines = plainRooms({ width, height, seed }).trimEnd().split('\n');
      const header = lines.slice(0, -height).join('\n');
      const cells = lines.slice(-height).map((row) => row.split(''));
      for (let step = 0; step < length; step++) {
        const [x, y] = around[(start + step) % around.length];
        cells[y][x] = ' ';
      }
      expect(floorOf(`${header}\n${cells.map((row) => row.join('')).join('\n')}`)).toEqual(
        floorOf(lines.join('\n')),
      );
    }),
    { ...RUNS, numRuns: RUNS.numRuns / 2 },
  );
});
