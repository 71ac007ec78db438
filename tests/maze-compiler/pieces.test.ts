// What every row of the table of pieces gets for nothing.
import { expect, test } from 'vitest';
import { readJson } from '../../maze-compiler/json/read.ts';
import { writeJson } from '../../maze-compiler/json/write.ts';
import { writeSvg } from '../../maze-compiler/svg.ts';
import { MEANINGS } from '../../maze-compiler/text/legend.ts';
import { meaningsOf, phraseOf, PIECE_NAMES, rowOf, thingsOf } from '../../maze-compiler/things.ts';
import { mazeOf } from './support.ts';

const LISTED = [...MEANINGS].filter(([, { type }]) => rowOf(type).list);

test.each(LISTED)('%s is declared, listed, read back from JSON and drawn', (phrase, { type, ...details }) => {
  const maze = mazeOf(`Q = ${phrase}\n+-------+\n|C     T|\n|  Q Q  |\n|       |\n+-------+`);
  expect(thingsOf(maze, type)).toEqual([3, 5].map((x) => ({ x, y: 2, ...details })));
  expect(readJson(writeJson(maze))).toMatchObject({ maze, diagnostics: [] });
  expect(writeSvg(maze)).toMatch(
    new RegExp(`<use href="#${phraseOf(type, details).replaceAll(' ', '-')}(-1)?" x="5" y="2"/>`),
  );
});

test('the manual lists the table as it stands (`npx vitest run pieces -u` rewrites it)', async () => {
  const code = (words: readonly string[], between = ', ') => words.map((word) => `\`${word}\``).join(between);
  const rows = PIECE_NAMES.map((name) => {
    const { about, symbols = '', fields = {}, list, blocks = [] } = rowOf(name);
    const example = phraseOf(name, meaningsOf(name)[0]);
    const choices = Object.entries(fields).map(([field, values]) => `<br>${field}: ${code(values)}`);
    const words = MEANINGS.has(example) ? code([example]) + choices.join('') : '';
    const drawn = /^\d+$/.test(symbols) ? 'A digit' : code(symbols.split(''), ' ');
    return `| ${[words, drawn, about.replace('|', '\\|'), blocks.join(', '), list ? code([list]) : ''].join(' | ')} |\n`;
  });
  await expect(`# Pieces

All that a cell of a [maze](mazes.md) can hold. A piece with no symbol of its own gets one from a line of
[the legend](mazes.md#the-legend), such as \`K = key red\`. The names of its choices are also its fields in JSON.

This page is written from the table in \`maze-compiler/pieces.ts\`, by \`npx vitest run pieces -u\`.

| In the legend | Symbol | What it is | Blocks | JSON list |
|---|---|---|---|---|
${rows.join('')}`).toMatchFileSnapshot('../../docs/pieces.md');
});
