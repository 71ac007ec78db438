// Reading a level's text, and naming its faults.
import { expect, test } from 'vitest';
import { readLevel } from '../../../src/arcade/platformer/rules/level.ts';

const CLEAN = '; A comment\n.....\n@>o.E\n##%:#\n';

test('a level is its terrain and its pieces, and a piece stands in the wind on its left', () => {
  const { columns, rows, terrain, pieces } = readLevel(CLEAN, 'a.txt');
  expect([columns, rows]).toEqual([5, 3]);
  expect(terrain.slice(5).join(' ')).toBe('air windRight windRight air air stone stone ice sand stone');
  expect(pieces).toEqual([
    { kind: 'hero', column: 0, row: 1 },
    { kind: 'coin', column: 2, row: 1 },
    { kind: 'exit', column: 4, row: 1 },
  ]);
});

test.each([
  ['Windows line ends', CLEAN.replaceAll('\n', '\r\n')],
  ['old Mac line ends', CLEAN.replaceAll('\n', '\r')],
  ['a byte order mark', `\uFEFF${CLEAN}`],
  ['spaces after its rows', CLEAN.replaceAll('\n', ' \t\n')],
  ['blank lines', `\n${CLEAN}\n\n`],
  ['no last line end', CLEAN.trimEnd()],
])('a file with %s gives the same level', (_, text) => {
  expect(readLevel(text, 'a.txt')).toEqual(readLevel(CLEAN, 'a.txt'));
});

test.each([
  ['; note\n\n...\n@zE\n###', 'a.txt:4:2: "z" is not a tile. Write "." for air, or one of'],
  ['...\n@ E\n###', 'a.txt:2:2: A space is not a tile.'],
  ['...\n@\tE\n###', 'a.txt:2:2: A tab is not a tile.'],
  ['…\n@.E\n###', 'a.txt:1:1: U+2026 is not a tile.'],
  ['...\n@.E\n##', 'a.txt:3:3: This row has 2 tiles, but the level is 3 wide.'],
  ['....\n@.E\n###', 'a.txt:1:4: This row has 4 tiles, but the level is 3 wide.'],
  ['; only a note', 'a.txt:1:1: The file holds no rows of tiles.'],
  ['...\n..E\n###', 'a.txt:1:1: The level has no hero. Place one "@".'],
  ['...\n@..\n###', 'a.txt:1:1: The level has no exit. Place one "E".'],
  ['...\n@@E\n###', 'a.txt:2:2: This is a second hero. A level has one "@".'],
  ['...\n@.E\n##.', 'a.txt:2:3: This exit has no ground under it.'],
  ['#..\n@.E\n###', 'a.txt:2:1: The hero needs a free tile above this one to stand here.'],
  ['...\n@GE\n###', 'a.txt:2:2: Nothing opens this gate. Place a plate, "_".'],
  ['...\n@_E\n###', 'a.txt:2:2: This plate opens nothing. Place a gate, "G".'],
  ['.M.\n@.E\n###', 'a.txt:1:2: This platform has no rail.'],
  ['.\n'.repeat(101), 'a.txt:101:1: A level has at most 100 rows.'],
  ['.'.repeat(2001), 'a.txt:1:2001: A row has at most 2000 tiles.'],
])('malformed file %# fails with its line and column', (text, message) => {
  expect(() => readLevel(text, 'a.txt')).toThrow(message);
});
