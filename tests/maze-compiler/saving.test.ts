// However a maze is saved or typed, it gives the same JSON, or a message that names the cause.
import { expect, it } from 'vitest';
import { writeJson } from '../../maze-compiler/json/write.ts';
import { readMaze } from '../../maze-compiler/read.ts';
import { FURNISHED, messagesOf, ROOM, summarise } from './support.ts';

const LATTICE = '+--+--+\n      |\n+--+  +\n|      \n+--+--+\n';
const BLOCKS = '#######\n#S..#E#\n#.#...#\n#######\n';

const utf16 = (text: string) => Buffer.from(`\uFEFF${text}`, 'utf16le');
const ANY_DIALECT: Record<string, (text: string) => string | Buffer> = {
  'CR LF': (text) => text.replaceAll('\n', '\r\n'),
  'CR alone': (text) => text.replaceAll('\n', '\r'),
  'CR CR LF': (text) => text.replaceAll('\n', '\r\r\n'),
  'no final newline': (text) => text.trimEnd(),
  'a UTF-8 byte-order mark': (text) => `\uFEFF${text}`,
  'UTF-16LE': utf16,
  'UTF-16BE': (text) => utf16(text).swap16(),
  'no-break spaces': (text) => text.replaceAll(' ', '\u00A0'),
  'trailing spaces and tabs': (text) => text.replaceAll('\n', ' \t \n'),
  'indentation by spaces': (text) => text.replace(/^/gm, '    '),
  'indentation by tabs': (text) => text.replace(/^/gm, '\t'),
  'blank lines': (text) => `\n${text.replaceAll('\n', '\n\n')}`,
  'a Markdown fence amid prose': (text) => `See the maze\n\`\`\`text\n${text}\`\`\`\nGood luck - Theseus\n`,
  'terminal colours': (text) => text.replace(/^.+/gm, '\u001B[1;32m$&\u001B[0m'),
  'an end-of-file mark': (text) => `${text}\u001A`,
};
const WITH_COMMENTS: typeof ANY_DIALECT = {
  'comments between rows': (text) => text.replaceAll('\n', '\n  # C T +--+\n'),
  'comments after rows': (text) => text.replaceAll('\n', '\t# a note | T\n'),
  'a title between rules': (text) => `-------\nMy maze\n-------\n${text}`,
  'a banner of #': (text) => `########\n# Maze #\n########\n${text}`,
  'unreadable bytes in a comment': (text) => Buffer.from(`# \xE9t\xE9 \xFF\0\n${text}`, 'latin1'),
};

function jsonOf(saved: string | Buffer) {
  const { maze, diagnostics } = readMaze(Buffer.from(saved));
  expect(diagnostics.map(summarise)).toEqual([]);
  return writeJson(maze!);
}

it.each(Object.entries(ANY_DIALECT))('is not changed by %s', (_, save) => {
  for (const text of [FURNISHED, LATTICE, BLOCKS]) expect(jsonOf(save(text))).toBe(jsonOf(text));
});

it.each(Object.entries(WITH_COMMENTS))('is not changed by %s', (_, save) => {
  for (const text of [FURNISHED, LATTICE]) expect(jsonOf(save(text))).toBe(jsonOf(text));
});

it.each(['\n', '\r\n', '\r', '\r\r\n'])(
  "counts the file's own lines and columns with the ending %j",
  (ending) => {
    const text = ['# note', '', '  +---+', '  |C?T|', '  +---+'].join(ending);
    expect(messagesOf(text)).toEqual([
      '4:5 warning[unknown-symbol]: `?` has no meaning, so it is floor here',
    ]);
  },
);

it.each([
  [
    ROOM.replace('   ', '\t'),
    '2:3 error[tab]: a tab in the drawing has no fixed width, so the columns are ambiguous',
  ],
  [
    ROOM.replace('--', '—'),
    '1:2 error[typographic-dash]: `—` is a typographic dash, which may have replaced one `-` or several',
  ],
  [`<<<<<<< HEAD\n${ROOM}=======\n${ROOM}`, '1:1 error[merge-conflict]: this is a merge-conflict marker'],
  [
    Buffer.from(ROOM, 'utf16le').toString(),
    '1:1 error[not-text]: the file is not plain text, or is UTF-16 with no byte-order mark',
  ],
  ['', '1:1 error[no-drawing]: the file holds no drawing of a maze'],
])('refuses %j, and names only the cause', (text, message) => {
  expect(messagesOf(text)).toEqual([message]);
});
