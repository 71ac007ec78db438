// The colours of locks in French, as they go with a feminine noun and with a masculine one.
import type { Lock } from '../maze.ts';

export const FEMININE: Record<Lock, string> = {
  red: 'rouge',
  blue: 'bleue',
  green: 'verte',
  gold: 'dorée',
  violet: 'violette',
  orange: 'orange',
  pink: 'rose',
  white: 'blanche',
};

export const MASCULINE: Record<Lock, string> = {
  ...FEMININE,
  blue: 'bleu',
  green: 'vert',
  gold: 'doré',
  violet: 'violet',
  white: 'blanc',
};
