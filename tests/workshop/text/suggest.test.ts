// Completion and help in the header.
import { expect, it } from 'vitest';
import { readAlone } from '../../../maze-compiler/text/header.ts';
import { SETTING_NAMES } from '../../../maze-compiler/text/settings.ts';
import { settings } from '../../../src/platform/settings.ts';
import { BRUSHES } from '../../../src/workshop/maze/pieces.ts';
import { helpFor } from '../../../src/workshop/text/help.ts';
import { suggest } from '../../../src/workshop/text/suggest.ts';

const labels = (typed: string) => suggest(typed)?.options.map(({ label }) => label);

it('offers what the compiler would accept next, and nothing that it would refuse', () => {
  expect(labels('theme = ')).toEqual(['palace', 'cistern', 'forge']);
  expect(labels('Z = warden carries ')).toEqual(expect.arrayContaining(['key red', 'loot 50']));
  expect(labels('Z = warden dormant r')).toEqual(expect.arrayContaining(['red', 'facing north']));
  expect(labels('Z = warden asleep ')!.filter((label) => /asleep|dormant/.test(label))).toEqual([]);
  expect(labels('A = cabinet boss gives ')).toEqual(['crossbow', 'scattergun', 'lance', 'medkit']);
  for (const typed of ['Z = ', 'Z=hound facing east ', 'goal = ', 'hound.speed = '])
    for (const label of labels(typed)!) expect(readAlone(typed + label).fault, typed + label).toBeUndefined();
});

it('leaves alone a line that is whole, a title, a name, a text and a comment', () => {
  for (const typed of [
    'Z = warden',
    'O = door',
    'theme = forge',
    'par = 9',
    'The',
    'a',
    'name = the',
    'N = note "the',
    '# the',
  ])
    expect(suggest(typed)?.isOptional !== false || labels(typed)!.length === 0, typed).toBe(true);
  for (const typed of ['the', 'Z = ', 'Z = warden as', 'K = key '])
    expect(suggest(typed)?.isOptional, typed).toBe(false);
});

it('explains every setting and every piece, in both languages', () => {
  const pieces = BRUSHES.filter((piece) => piece !== 'mark').map((piece) => `Z = ${piece}`);
  const lines = [...SETTING_NAMES.map((name) => `${name} =`), ...pieces, 'drawing = exact', 'a bull.jpg'];
  const [english, french] = (['en', 'fr'] as const).map((language) => {
    settings.value = { ...settings.value, language };
    return lines.map(helpFor);
  });
  expect(lines.filter((_, at) => !english[at] || english[at] === french[at])).toEqual([]);
  expect([...english, ...french].join()).not.toMatch(/undefined|\]\(|\.\./);
  expect(helpFor('noise.run = 3 # loud')).toBe(
    'Portée du bruit de la course. De 0 à 60 cases ; `18` par défaut.',
  );
});
