// The names of keys, in a browser that does not tell its keyboard's layout.
import { afterEach, expect, test, vi } from 'vitest';
import { keyName } from '../../../src/platform/input/button-names.ts';
import { learnKeyboardLayout } from '../../../src/platform/input/keyboard-layout.ts';
import { defaultSettings, settings } from '../../../src/platform/settings.ts';

function browserIn(language: string) {
  let hit!: (event: object) => void;
  vi.stubGlobal('navigator', { languages: [language] });
  vi.stubGlobal('addEventListener', (_: string, listener: typeof hit) => (hit = listener));
  learnKeyboardLayout();
  return hit;
}

const walking = () => ['KeyW', 'KeyA', 'KeyS', 'KeyD', 'KeyQ'].map(keyName).join('');

afterEach(() => {
  browserIn('en');
  vi.unstubAllGlobals();
  settings.value = defaultSettings(false);
});

test('one telling key relabels the whole of an AZERTY keyboard', () => {
  const hit = browserIn('en-GB');
  expect(walking()).toBe('WASDQ');
  hit({ code: 'KeyW', key: 'Z', shiftKey: true });
  expect(walking()).toBe('ZQSDA');
});

test('a browser from France is taken for AZERTY until a key says otherwise', () => {
  const hit = browserIn('fr-FR');
  expect(walking()).toBe('ZQSDA');
  hit({ code: 'KeyA', key: 'a' });
  expect(walking()).toBe('WASDQ');
});

test('keys have French names', () => {
  browserIn('fr-CA');
  settings.value = { ...settings.value, language: 'fr' };
  expect(
    ['Backspace', 'Home', 'Numpad0', 'NumpadEnter', 'NumpadAdd', 'BracketLeft', 'ArrowUp'].map(keyName),
  ).toEqual(['Retour arrière', 'Début', 'Pavé 0', 'Pavé Entrée', 'Pavé +', '[', '↑']);
});
