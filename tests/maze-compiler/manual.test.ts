// The manual's mazes are read as it says.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { compileMaze } from '../../maze-compiler/compile.ts';
import { formatDiagnostics } from '../../maze-compiler/format-diagnostics.ts';
import { piecesWith, thingsOf } from '../../maze-compiler/things.ts';

function blocksOf(page: string) {
  const parts = readFileSync(`docs/${page}.md`, 'utf8').split('```\n');
  return parts.filter((_, rank) => rank % 2 === 1);
}

const examples = blocksOf('plain-mazes');
const steps = blocksOf('build-a-heist');

it('builds a heist in steps that each compile without a word, and ends on the sample', () => {
  expect(steps.map((step) => compileMaze(step).diagnostics)).toEqual([[], [], [], []]);
  expect(steps.at(-1)).toBe(readFileSync('assets/mazes/heist.txt', 'utf8'));
  const lists = piecesWith('list');
  const { maze } = compileMaze(steps[3]);
  const shown = lists.slice(lists.indexOf('beat'), lists.indexOf('shrine') + 1);
  expect(shown.filter((name) => thingsOf(maze!, name).length === 0)).toEqual([]);
});

it('reads the mazes of the format’s page without a word', () => {
  expect(blocksOf('mazes').map((text) => compileMaze(text).diagnostics)).toEqual([[], []]);
});

it('refuses the heist with its lever in the hall', () => {
  const moved = steps[2].replace('L |', '  |').replace('U      |', 'U    L |');
  expect(compileMaze(moved).diagnostics).toMatchObject([{ cause: 'alarm-lock', obstacle: 'gate blue' }]);
});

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
