// Writing a compiled maze back as text.
import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { compileMaze } from '../../../maze-compiler/compile.ts';
import { generateMaze } from '../../../src/labyrinth/generator/generate.ts';
import { writeText } from '../../../src/workshop/maze/write-text.ts';

function expectRoundTrip(text: string) {
  const maze = compileMaze(text).maze!;
  const again = compileMaze(writeText(maze)!);
  expect(again.diagnostics).toEqual([]);
  expect(again.maze).toEqual(maze);
}

describe('a maze written back as text compiles to itself', () => {
  it('when it was generated', () => {
    const side = fc.integer({ min: 5, max: 60 });
    const request = fc.record({ width: side, height: side, seed: fc.integer() });
    fc.assert(
      fc.property(request, (each) => expectRoundTrip(generateMaze(each))),
      { seed: 1, numRuns: 100 },
    );
  });

  const files = readdirSync('assets/mazes', { recursive: true, encoding: 'utf8' });
  it.each(files.filter((file) => file.endsWith('.txt') && !file.endsWith('pack.txt')))(
    'when it is %s',
    (file) => {
      expectRoundTrip(readFileSync(`assets/mazes/${file}`, 'utf8'));
    },
  );

  it('with its settings, posters and floor marks', () => {
    expectRoundTrip(`
      name = Room #3
      goal = carry
      guardian.health = 12.5
      q art/my bull.jpg
      M spiral.png
      +--q---+
      |C M  T|
      +------+`);
  });

  it('with orders, loot, and notes that look like other things', () => {
    expectRoundTrip(`
      q = facing north warden asleep carries key red
      w = warden carries loot 20
      % = loot 7
      N = note “Room #3: "C" = bull.jpg \\ 🐂” « Salle n° 3 »
      +-------+
      |C q w T|
      | % N   |
      +-------+`);
  });

  it('when its walls are thick', () => {
    expectRoundTrip('#######\n#######\n##S.E##\n#######\n#######');
    expectRoundTrip('####\n#S1#\n####\n####\n####\n#1E#\n####');
  });

  it('when it was drawn in blocks, or as a lattice', () => {
    expectRoundTrip('#####\n#S#E#\n#...#\n#####');
    expectRoundTrip('+--+--+\n|S    |\n+--+  +\n|E    |\n+--+--+');
  });
});

it('a maze with more teleporters than there are digits is not written', () => {
  const maze = compileMaze('+----+\n|C  T|\n+----+').maze!;
  const pair = [
    { x: 2, y: 1 },
    { x: 3, y: 1 },
  ] as const;
  expect(writeText({ ...maze, teleporters: Array(11).fill(pair) })).toBeUndefined();
});
