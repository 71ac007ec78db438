// The colours of locks in French, as they go with a feminine noun and with a masculine one.
import type { Lock } from '../maze.ts';
import { FRENCH_COLOURS } from '../things.ts';

export const FEMININE = FRENCH_COLOURS;

export const MASCULINE: Record<Lock, string> = {
  ...FEMININE,
  blue: 'bleu',
  green: 'vert',
  gold: 'doré',
  violet: 'violet',
  white: 'blanc',
};
