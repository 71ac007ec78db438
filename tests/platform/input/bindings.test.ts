// The keys of each action, when the player has chosen some.
import { afterEach, expect, test } from 'vitest';
import { CONTROLS } from '../../../src/labyrinth/controls.ts';
import { Bindings } from '../../../src/platform/input/bindings.ts';
import { Sources } from '../../../src/platform/input/sources.ts';
import { defaultSettings, settings } from '../../../src/platform/settings.ts';

function keysWith(bindings: Record<string, readonly string[]>) {
  settings.value = { ...settings.value, bindings: bindings as Record<string, string[]> };
  const input = new Bindings('labyrinth', CONTROLS, new Sources());
  return { input, keys: Object.fromEntries(Object.keys(CONTROLS).map((each) => [each, input.keysOf(each)])) };
}

afterEach(() => (settings.value = defaultSettings(false)));

test('keys that a player chose before an action existed stay theirs, and the action gets another', () => {
  const chosen = {
    'labyrinth/sneak': ['KeyX'],
    'labyrinth/use': ['KeyG', 'Enter'],
    'labyrinth/map': ['KeyV'],
  };
  const { keys } = keysWith(chosen);
  expect(keys).toMatchObject({ sneak: ['KeyX'], use: ['KeyG', 'Enter'], lean: ['KeyZ'], smoke: ['Mouse1'] });
  const all = Object.values(keys).flat();
  expect(new Set(all).size).toBe(all.length);
});

test('taking that key back for the new action exchanges the two', () => {
  const { input } = keysWith({ 'labyrinth/sneak': ['KeyX'] });
  expect(keysWith(input.withKey('lean', 'KeyX')).keys).toMatchObject({ lean: ['KeyX'], sneak: ['KeyV'] });
});
