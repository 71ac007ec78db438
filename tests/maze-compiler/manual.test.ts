// The manual's plain mazes are read as it says.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { compileMaze } from '../../maze-compiler/compile.ts';
import { formatDiagnostics } from '../../maze-compiler/format-diagnostics.ts';

const [, section] = readFileSync('docs/mazes.md', 'utf8').split(/^## (?:Plain mazes|Diagnostics)$/m);
const examples = section.split('```\n').filter((_, rank) => rank % 2 === 1);

it('reads each example without a word', () => {
  const readings = examples.slice(0, -1).map((text) => compileMaze(text));
  expect(readings.flatMap(({ diagnostics }) => diagnostics)).toEqual([]);
  expect(readings.map(({ layout }) => layout?.dialect)).toEqual([
    'blocks',
    'blocks',
    'lattice',
    'lattice',
    'lattice',
  ]);
});

it('words a guess as shown', () => {
  const source = { name: 'field.txt', text: 'S110\n1010\n0011\n010E' };
  const { diagnostics } = compileMaze(source.text);
  expect(formatDiagnostics(diagnostics, source, { language: 'en', reader: 'command' })).toBe(examples.at(-1));
});
