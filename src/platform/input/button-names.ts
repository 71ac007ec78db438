// What to call a key or a button. Keys are bound by position, so their labels depend on the layout.
import { type Phrase, say } from '../language.ts';
import type { PadInput } from './controls.ts';
import { characterOn } from './keyboard-layout.ts';

const NAMES: Readonly<Record<string, Phrase | undefined>> = {
  Space: { en: 'Space', fr: 'Espace' },
  Enter: { en: 'Enter', fr: 'Entrée' },
  ShiftLeft: { en: 'Shift', fr: 'Maj' },
  ShiftRight: { en: 'Right Shift', fr: 'Maj droite' },
  Backspace: { en: 'Backspace', fr: 'Retour arrière' },
  Delete: { en: 'Delete', fr: 'Suppr' },
  Insert: { en: 'Insert', fr: 'Inser' },
  Home: { en: 'Home', fr: 'Début' },
  End: { en: 'End', fr: 'Fin' },
  PageUp: { en: 'Page Up', fr: 'Page préc.' },
  PageDown: { en: 'Page Down', fr: 'Page suiv.' },
  CapsLock: { en: 'Caps Lock', fr: 'Verr. maj' },
  NumLock: { en: 'Num Lock', fr: 'Verr. num' },
  ScrollLock: { en: 'Scroll Lock', fr: 'Arrêt défil' },
  PrintScreen: { en: 'Print Screen', fr: 'Impr. écran' },
  ContextMenu: { en: 'Menu', fr: 'Menu' },
  Mouse0: { en: 'Click', fr: 'Clic' },
  Mouse1: { en: 'Middle click', fr: 'Clic molette' },
  Mouse2: { en: 'Right click', fr: 'Clic droit' },
  Mouse3: { en: 'Mouse 4', fr: 'Souris 4' },
  Mouse4: { en: 'Mouse 5', fr: 'Souris 5' },
  WheelUp: { en: 'Wheel ↑', fr: 'Molette ↑' },
  WheelDown: { en: 'Wheel ↓', fr: 'Molette ↓' },
};

const NUMPAD: Phrase = { en: 'Num {key}', fr: 'Pavé {key}' };
const AXIS: Phrase = { en: 'Axis {axis}', fr: 'Axe {axis}' };

// oxfmt-ignore
const SIGNS: Readonly<Record<string, string | undefined>> = {
  Up: '↑', Down: '↓', Left: '←', Right: '→', Add: '+', Subtract: '−', Multiply: '×', Divide: '÷',
  Decimal: '.', Period: '.', Comma: ',', Equal: '=', Minus: '-', Slash: '/', Backslash: '\\', Semicolon: ';',
  Quote: '’', Backquote: '`', BracketLeft: '[', BracketRight: ']', IntlBackslash: '<',
};

export function keyName(code: string): string {
  const phrase = NAMES[code];
  if (phrase) return say(phrase);
  const [, family, rest] = /^(Arrow|Digit|Numpad|Axis)(.+)/.exec(code) ?? [];
  if (family === 'Numpad') return say(NUMPAD, { key: SIGNS[rest] ?? keyName(rest) });
  if (family === 'Axis') return say(AXIS, { axis: rest });
  // The top row shows its digits on every layout, though AZERTY needs Shift to type them.
  if (family) return SIGNS[rest] ?? rest;
  return characterOn(code)?.toUpperCase() ?? SIGNS[code] ?? code;
}

export function padName(input: PadInput): string {
  const withArrow = input.replace(/Up|Down|Left|Right/, (way) => SIGNS[way] ?? way);
  return withArrow.replace('Dpad', '✚').replace('Stick', 'Stick ');
}
