// The pages of the custom difficulty form.
import { GUARDIAN_KINDS, WEAPONS } from '../../../maze-compiler/maze.ts';
import { PARAMETER_NAMES, type ParameterName } from '../../../maze-compiler/parameters.ts';
import type { Phrase } from '../../platform/language.ts';

/** Each takes the parameters whose names open with one of its words. The last takes the rest. */
const GROUPS: readonly { readonly name: Phrase; readonly words: readonly string[] }[] = [
  { name: { en: 'The hunter', fr: 'Le chasseur' }, words: ['hunter', 'lean', 'hands'] },
  {
    name: { en: 'Weapons and tools', fr: 'Armes et outils' },
    words: [...WEAPONS, 'bolts', 'pebble', 'smoke'],
  },
  { name: { en: 'Guardians', fr: 'Gardiens' }, words: ['guardian'] },
  { name: { en: 'Kinds of guardian', fr: 'Types de gardiens' }, words: GUARDIAN_KINDS },
  { name: { en: 'Sight and noise', fr: 'Vue et bruit' }, words: ['sight', 'noise'] },
  {
    name: { en: 'The garrison', fr: 'La garnison' },
    words: ['protection', 'wariness', 'evidence', 'lamp', 'fire'],
  },
  { name: { en: 'The maze', fr: 'Le labyrinthe' }, words: [] },
];

const groupOf = (name: ParameterName): unknown =>
  GROUPS.find(({ words }) => words.includes(name.split('.')[0])) ?? GROUPS.at(-1);

export const PARAMETER_GROUPS = GROUPS.map((group) => ({
  name: group.name,
  parameters: PARAMETER_NAMES.filter((name) => groupOf(name) === group),
}));
