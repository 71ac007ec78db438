// What every row of the table of pieces gets for nothing.
import { expect, test } from 'vitest';
import { readJson } from '../../maze-compiler/json/read.ts';
import { writeJson } from '../../maze-compiler/json/write.ts';
import { writeSvg } from '../../maze-compiler/svg.ts';
import { MEANINGS } from '../../maze-compiler/text/legend.ts';
import { readPhrase } from '../../maze-compiler/text/phrase.ts';
import { clausesOf, meaningsOf, phraseOf, PIECE_NAMES, rowOf, thingsOf } from '../../maze-compiler/things.ts';
import { compile, SHORT_JSON } from './support.ts';

const LISTED = [
  ...[...MEANINGS].filter(([, { type }]) => rowOf(type).list),
  ['loot 50', { type: 'loot', value: 50 }],
  ['hound facing west carries key pink', { type: 'guardian', kind: 'hound', facing: 'west', key: 'pink' }],
] as const;

test.each(LISTED)('%s is declared, listed, read back from JSON and drawn', (phrase, { type, ...details }) => {
  const { maze, diagnostics } = compile(
    `Q = ${phrase}\n+-------+\n|C     T|\n|  Q Q  |\n|       |\n+-------+`,
  );
  expect(thingsOf(maze!, type)).toEqual([3, 5].map((x) => ({ x, y: 2, ...details })));
  const read = readJson(writeJson(maze!));
  expect(read.maze).toEqual(maze);
  expect(read.diagnostics.map(({ cause }) => cause)).toEqual(diagnostics.map(({ cause }) => cause));
  expect(writeSvg(maze!)).toMatch(
    new RegExp(`<use href="#${phraseOf(type, details).replaceAll(' ', '-')}(-1)?" x="5" y="2"/>`),
  );
});

test.each(['door', 'door red', 'gate red', 'gate alarm', 'grille'])('%s opens no outer wall', (phrase) => {
  const { maze, diagnostics } = compile(`goal = carry\nQ = ${phrase}\n+--Q--+\n|C   TQ\n+-----+`);
  expect(diagnostics.map(({ code }) => code)).toEqual(['leads-outside', 'leads-outside']);
  expect(maze!.rows).toEqual(['+#####+', '#.....#', '+#####+']);

  const { type, ...details } = MEANINGS.get(phrase)!;
  const onEdge = {
    rows: ['###D###', '#.....#', '#######'],
    [rowOf(type).list!]: [{ x: 3, y: 0, ...details }],
  };
  const { rows } = readJson(JSON.stringify({ ...SHORT_JSON, ...onEdge })).maze!;
  expect(rows.slice(0, 2)).toEqual(['#########', '####D####']);
});

test('the manual lists the table as it stands (`npx vitest run pieces -u` rewrites it)', async () => {
  const code = (words: readonly string[], between = ', ') => words.map((word) => `\`${word}\``).join(between);
  const rows = PIECE_NAMES.map((name) => {
    const { about, symbols = '', fields = {}, list, blocks = [] } = rowOf(name);
    const samples = { amount: 50, text: 'Text' };
    const needed = clausesOf(name).filter(([, { isRequired }]) => isRequired);
    const said = needed.map(([field, { takes }]) => [field, samples[takes as keyof typeof samples]]);
    const example = phraseOf(name, { ...meaningsOf(name)[0], ...Object.fromEntries(said) });
    const clauses = clausesOf(name).map(([field]) => field);
    const choices = Object.entries(fields).map(([field, values]) => `<br>${field}: ${code(values)}`);
    if (clauses.length > 0)
      choices.push(`<br>${needed.length > 0 ? 'fields' : '[orders](mazes.md#orders)'}: ${code(clauses)}`);
    const words = readPhrase(example) ? code([example]) + choices.join('') : '';
    const drawn = /^\d+$/.test(symbols) ? 'A digit' : code(symbols.split(''), ' ');
    return `| ${[words, drawn, about.replace('|', '\\|'), blocks.join(', '), list ? code([list]) : ''].join(' | ')} |\n`;
  });
  await expect(`# Pieces

All that a cell of a [maze](mazes.md) can hold. A piece with no symbol of its own gets one from a line of
[the legend](mazes.md#the-legend), such as \`K = key red\`. Under a piece are the words that may stand in its line.
Each list of them goes by the name of its field in [the JSON](compiler.md#json).

This page is written from the table in \`maze-compiler/pieces.ts\`, by \`npx vitest run pieces -u\`.

| In the legend | Symbol | What it is | Blocks | JSON list |
|---|---|---|---|---|
${rows.join('')}`).toMatchFileSnapshot('../../docs/pieces.md');
});
