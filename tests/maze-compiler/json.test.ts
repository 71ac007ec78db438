// Compiled JSON opens whole, and is checked as strictly as text.
import { toJsonSchema } from '@valibot/to-json-schema';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readJson } from '../../maze-compiler/json/read.ts';
import { buildMazeSchema } from '../../maze-compiler/json/schema.ts';
import { fitsInJson, chunksOfJson, writeJson } from '../../maze-compiler/json/write.ts';
import { LIMITS } from '../../maze-compiler/maze.ts';
import { readMaze, sizeLimitOfFile } from '../../maze-compiler/read.ts';
import { FURNISHED, mazeOf, messagesOf, ROOM, SHORT_JSON, summarise, worded } from './support.ts';

const read = (changes: object) => readJson(JSON.stringify({ ...SHORT_JSON, ...changes }));

it('reads back all that it wrote', () => {
  const maze = mazeOf(FURNISHED);
  expect(readJson(writeJson(maze))).toMatchObject({ maze, diagnostics: [] });
});

it('writes ASCII, whatever the names hold', () => {
  const maze = mazeOf(`name = Dédale 🐂\na é.png\n${ROOM.replace('---', '-a-')}`);
  const json = writeJson(maze);
  expect(json).toMatch(/^[ -~\n]+$/);
  expect(json).toContain('"name": "D\\u00e9dale \\ud83d\\udc02"');
  expect(readJson(json).maze).toEqual(maze);
});

it('fills in what is left out, ignores what it does not know, and takes any other character for wall', () => {
  const { maze } = read({
    rows: ['+-D A-+', '█.....|', '###🐂###'],
    guardians: [{ x: 3, y: 1 }],
    author: 'Minos',
  });
  expect(maze).toEqual({ ...mazeOf('+-----+\n|C G T|\n-------') });
});

it('draws the wall that lies beyond an open edge', () => {
  const { maze } = read({
    width: 2,
    height: 1,
    rows: ['..'],
    hunter: { x: 0, y: 0 },
    treasure: { x: 1, y: 0 },
  });
  expect(maze).toMatchObject({
    width: 4,
    height: 3,
    rows: ['####', '#..#', '####'],
    treasure: { x: 2, y: 1 },
  });
});

it.each([
  [{ format: 2 }, 'this maze is in format 2, from a newer Dédale'],
  [{ hunter: undefined }, '`hunter` is missing'],
  [{ hunter: { x: '1', y: 1 } }, '`hunter.x` must be a number, not "1"'],
  [{ hunter: { x: 1.5, y: 1 } }, '`hunter.x` must be an integer, not 1.5'],
  [{ hunter: { x: -1, y: 1 } }, '`hunter.x` must be at least 0, not -1'],
  [{ crates: 3 }, '`crates` must be an array, not 3'],
  [{ goal: 'win' }, '`goal` must be `"take"` or `"carry"`, not "win"'],
  [{ format: 0 }, '`format` must be `1`, not 0'],
  [{ name: 'n'.repeat(201) }, '`name` must have at most 200 characters, not 201'],
  [{ parameters: 3 }, '`parameters` must be an object, not 3'],
  [{ teleporters: [[1, 2, 3].map((x) => ({ x, y: 1 }))] }, '`teleporters[0]` must be a pair'],
  [{ height: 2001 }, 'the maze is more than 2,000 cells tall'],
  [{ height: 4 }, 'there are 3 rows, but the height is 4'],
  [{ rows: ['#######', '#.....', '#######'] }, 'this row has 6 cells, but the width is 7'],
  [{ hunter: { x: 7, y: 1 } }, '`hunter` lies beyond the grid'],
  [{ guardians: [{ x: 0, y: 0 }] }, '`guardians[0]` stands on `#`'],
  [{ doors: [{ x: 2, y: 1, lock: 'red' }] }, '`doors[0]` stands on `.`'],
  [{ crates: [{ x: 1, y: 1 }] }, '`crates[0]` shares its cell with something else'],
  [{ crates: [{ x: 3, y: 1 }] }, 'the hunter cannot reach the treasure: a crate is in the way at x 3, y 1'],
  [{ posters: [{ x: 0, y: 0, image: '../a.png' }] }, "`../a.png` is not an image in the maze's folder"],
  [{ marks: [{ x: 2, y: 1, image: 'notes.txt' }] }, "`notes.txt` is not an image in the maze's folder"],
  [{ parameters: { 'hunter.luck': 1 } }, 'there is no parameter `hunter.luck`'],
  [{ parameters: { 'hunter.woundedAim': 3 } }, '`hunter.woundedAim` must be a number from 0 to 1, not `3`'],
])('refuses %j', (changes, message) => {
  const { maze, diagnostics } = read(changes);
  expect(maze).toBeUndefined();
  expect(diagnostics.map(worded)).toMatchObject([{ severity: 'error', message }]);
});

it('names the faulty item of a long list, and refuses a crowd at its list', () => {
  const cells = (length: number) => Array.from({ length }, () => ({ x: 2, y: 1 }));
  expect(read({ crates: [...cells(2500), { x: 2 }] }).diagnostics.map(worded)).toMatchObject([
    { message: '`crates[2500].y` is missing' },
  ]);
  const text = JSON.stringify(
    { name: '"guardians":[,{\\', guardians: cells(10_001), ...SHORT_JSON },
    undefined,
    1,
  );
  expect(readJson(text).diagnostics.map(summarise)).toEqual([
    '3:15 error[too-many-guardians]: the maze has more than 10,000 guardians',
  ]);
});

it('refuses things whose JSON could not be opened again, and no fewer', () => {
  const image = `${'é'.repeat(250)}.jpg`;
  const wall = `+${'-'.repeat(998)}+\n`;
  const gallery = (rows: number) =>
    `a ${image}\n${wall}|${'C T'.padEnd(998)}|\n${`|${'a'.repeat(998)}|\n`.repeat(rows)}${wall}`;
  expect(messagesOf(gallery(240))).toEqual([
    '243:771 error[too-many-things]: the maze has more things than 128 MB of JSON can list',
  ]);
  const maze = mazeOf(gallery(239));
  // With escapes, these names would take three times the limit.
  let bytes = 0;
  for (const piece of chunksOfJson(maze)) bytes += Buffer.byteLength(piece);
  expect(bytes / LIMITS.jsonBytes).toSatisfy((share) => share > 0.95 && share < 1);
  expect(fitsInJson(maze)).toBe(true);
  expect(fitsInJson({ ...maze, marks: maze.posters.slice(0, 998) })).toBe(false);
});

it('holds a chosen file to the limit of its kind', async () => {
  expect(await sizeLimitOfFile(new Blob(['+--+']))).toBe(LIMITS.bytes);
  expect(await sizeLimitOfFile(new Blob(['\uFEFF{\n"format"']))).toBe(LIMITS.jsonBytes);
});

it('points at the faulty value', () => {
  const text = writeJson(mazeOf(FURNISHED)).replace('"warden"', '"dragon"');
  const [{ line, column }] = readJson(text).diagnostics;
  expect(text.split('\n')[line - 1].slice(column - 1)).toBe('"dragon"}');
});

it('points at the place where a file is cut short', () => {
  expect(readJson('{\n  "format": 1,\n  "rows": [').diagnostics.map(summarise)).toEqual([
    '3:12 error[bad-json]: this is not valid JSON: it is cut short',
  ]);
});

it('finds bad syntax exactly where `JSON.parse` would throw', () => {
  const json = JSON.stringify({ ...SHORT_JSON, other: [-1.5e3, true, null, '\n\u0001é', {}] });
  const typed = fc.string({
    unit: fc.constantFrom(...'{}[]",:\\/*-+.0e1u \n\t\v\u00A0\u2028\0'.split('')),
    maxLength: 3,
  });
  fc.assert(
    fc.property(fc.nat(json.length), fc.nat(2), typed, (at, cut, text) => {
      const edited = json.slice(0, at + 1) + text + json.slice(at + 1 + cut);
      const isRefused = readJson(edited).diagnostics.some(({ cause }) => /json-(syntax|cut)/.test(cause));
      if (isRefused) expect(() => JSON.parse(edited)).toThrow(SyntaxError);
      else expect(JSON.parse(edited)).toBeTypeOf('object');
    }),
    { seed: 1, numRuns: 2000 },
  );
});

it('takes JSON in a Markdown fence, and does not mistake JSON with a comment for a drawing', () => {
  const json = JSON.stringify(SHORT_JSON, undefined, 2);
  expect(readMaze(Buffer.from(`\`\`\`json\n${json}\n\`\`\`\n`)).maze).toEqual(read({}).maze);
  expect(readMaze(Buffer.from(`// mine\n${json}`)).diagnostics).toMatchObject([
    { code: 'bad-json', line: 1 },
  ]);
  expect(readJson(json.replace('3', 'NaN')).diagnostics).toMatchObject([{ line: 4, column: 13 }]);
});

// After a change to the schema, `npx vitest run --update tests/maze-compiler/json` rewrites the file.
it('publishes its schema', async () => {
  const schema = toJsonSchema(buildMazeSchema(), { typeMode: 'input' });
  await expect(`${JSON.stringify(schema, undefined, 2)}\n`).toMatchFileSnapshot(
    '../../docs/maze.schema.json',
  );
});
