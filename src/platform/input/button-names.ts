// What to call a key or a button. Keys are bound by position, so their labels depend on the layout.
import { signal } from '@preact/signals';
import { type Phrase, say } from '../language.ts';
import type { PadInput } from './controls.ts';

const NAMES: Readonly<Record<string, Phrase | undefined>> = {
  Space: { en: 'Space', fr: 'Espace' },
  Enter: { en: 'Enter', fr: 'Entrée' },
  ShiftLeft: { en: 'Shift', fr: 'Maj' },
  ShiftRight: { en: 'Right Shift', fr: 'Maj droite' },
  PageUp: { en: 'Page Up', fr: 'Page préc.' },
  PageDown: { en: 'Page Down', fr: 'Page suiv.' },
  Mouse0: { en: 'Click', fr: 'Clic' },
  Mouse1: { en: 'Middle click', fr: 'Clic molette' },
  Mouse2: { en: 'Right click', fr: 'Clic droit' },
  WheelUp: { en: 'Wheel ↑', fr: 'Molette ↑' },
  WheelDown: { en: 'Wheel ↓', fr: 'Molette ↓' },
};

const ARROWS: Readonly<Record<string, string>> = { Up: '↑', Down: '↓', Left: '←', Right: '→' };
const withArrow = (name: string): string => name.replace(/Up|Down|Left|Right/, (way) => ARROWS[way]);

interface KeyboardLayout {
  readonly keyboard?: { getLayoutMap(): Promise<Iterable<[string, string]>> };
}

/** The character on each key, by position. Chromium tells it; elsewhere it is learnt as keys are hit. */
const layout = signal<ReadonlyMap<string, string>>(new Map());

(navigator as KeyboardLayout).keyboard?.getLayoutMap().then(
  (map) => (layout.value = new Map(map)),
  // A page in a frame may not ask.
  () => {},
);
addEventListener('keydown', ({ code, key, shiftKey, altKey }) => {
  if (key.length === 1 && !shiftKey && !altKey && !layout.value.has(code)) {
    layout.value = new Map(layout.value).set(code, key);
  }
});

export function keyName(code: string): string {
  const phrase = NAMES[code];
  if (phrase) return say(phrase);
  if (code.startsWith('Arrow')) return withArrow(code.slice('Arrow'.length));
  // The top row shows its digits on every layout, though AZERTY needs Shift to type them.
  if (code.startsWith('Digit')) return code.slice('Digit'.length);
  return layout.value.get(code)?.toUpperCase() ?? code.replace(/^Key/, '');
}

export function padName(input: PadInput): string {
  return withArrow(input).replace('Dpad', '✚').replace('Stick', 'Stick ');
}
