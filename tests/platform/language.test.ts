// Phrases with values in them.
import { expect, test } from 'vitest';
import { fill } from '../../src/platform/language.ts';

test('a number takes each language’s decimal sign, and text is left as it is', () => {
  const phrase = { en: '{name} from {min}', fr: '{name} dès {min}' };
  expect(fill(phrase, { name: 'a.b {min}', min: 0.5 })).toEqual({
    en: 'a.b {min} from 0.5',
    fr: 'a.b {min} dès 0,5',
  });
});
