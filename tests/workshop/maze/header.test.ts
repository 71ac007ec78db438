// The name that the toolbar shows and writes is the one that the compiler reads.
import { Text } from '@codemirror/state';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { compileMaze } from '../../../maze-compiler/compile.ts';
import { Edit } from '../../../src/workshop/maze/edit.ts';
import { nameIn, rename } from '../../../src/workshop/maze/header.ts';
import { surveyOf } from './support.ts';

const ROOM = ['+---+', '|C T|', '+---+'];

function renamed(lines: string[], name: string) {
  const { rows } = surveyOf(lines);
  const doc = Text.of(lines);
  return new Edit(doc, rows).with(rename(doc, rows[0], name));
}

it('a name gets a line of its own, or takes the place of the old one', () => {
  expect(renamed(ROOM, 'Keep').doc.toJSON()).toEqual(['name = Keep', '', ...ROOM]);
  expect(renamed(['Title = Old # mine', ...ROOM], 'Room #3').doc.toJSON()).toEqual([
    'Title = Room #3 # mine',
    ...ROOM,
  ]);
});

it('any name, under any header, is read back as it was typed', () => {
  const header = fc.subarray([
    '# name = Not this',
    'name = Old',
    'title="Older" # sic',
    'name =',
    'par = 5',
    'drawing = exact',
  ]);
  const typed = fc.string({ unit: fc.constantFrom(...'Aéb 3#"-+|='.split('')), minLength: 1, maxLength: 8 });
  fc.assert(
    fc.property(header, typed, (lines, name) => {
      fc.pre(name.trim() !== '');
      const { doc, rows } = renamed([...lines, ...ROOM, 'name = Below'], name);
      const tidied = name
        .trim()
        .replace(/\s+/g, ' ')
        .replace(/#(?!\d)/g, '♯');
      expect(compileMaze(doc.toString()).maze?.name).toBe(tidied);
      expect(nameIn(doc, rows[0])).toBe(tidied);
    }),
    { seed: 1, numRuns: 200 },
  );
});
