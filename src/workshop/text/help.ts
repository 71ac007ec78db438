// Says what a line of the header means, from the compiler's own reading of it and its tables.
import { PARAMETER_NAMES, PARAMETERS } from '../../../maze-compiler/parameters.ts';
import { readAlone } from '../../../maze-compiler/text/header.ts';
import { CHOICES, loosely } from '../../../maze-compiler/text/settings.ts';
import { clausesOf, markOf, type Meaning, rowOf } from '../../../maze-compiler/things.ts';
import { parameterMeaning, UNITS } from '../../labyrinth/parameter-words.ts';
import { say } from '../../platform/language.ts';
import { ORDER_HELP, PIECES_IN_FRENCH, SETTING_HELP, WORDS } from './help-words.ts';

const listed = (words: readonly string[]): string => words.map((word) => `\`${word}\``).join(', ');

export const choicesOf = (name: string): readonly string[] =>
  name === 'drawing' ? ['exact'] : (Object.entries(CHOICES).find(([each]) => each === name)?.[1] ?? []);

export function helpForSetting(typed: string): string | undefined {
  const loose = loosely(typed).replace(/^title$/, 'name');
  const own = Object.entries(SETTING_HELP).find(([name]) => name === loose);
  if (own) return say(own[1], { choices: listed(choicesOf(own[0])) });
  const name = PARAMETER_NAMES.find((each) => loosely(each) === loose);
  if (!name) return undefined;
  const { min, max, value, unit } = PARAMETERS[name];
  // Numbers are shown as they are typed, with a point in either language.
  const numbers = { min: String(min), max: String(max), value: String(value) };
  const unitName = UNITS[unit];
  return say(WORDS.parameter, {
    meaning: parameterMeaning(name),
    ...numbers,
    unit: unitName ? ` ${say(unitName)}` : '',
  });
}

function aboutGuardian(meaning: Meaning): string {
  const clauses = clausesOf(meaning.type);
  const given = clauses.flatMap(([field]) => (field in meaning && ORDER_HELP[field]) || []);
  if (given.length > 0) return given.map((order) => say(order)).join('. ');
  return say(WORDS.guardian, { orders: listed(clauses.map(([, { words = '' }]) => words)) });
}

export function helpForMeaning(meaning: Meaning): string {
  const { type } = meaning;
  // The manual's sentence, without its links and its last stop.
  const english = rowOf(type).about.replace(/\[(.+?)\]\(.+?\)|\.$/g, '$1');
  const about = type === 'guardian' ? aboutGuardian(meaning) : { en: english, fr: PIECES_IN_FRENCH[type] };
  return say(WORDS.piece, { name: markOf(type, meaning).name, about });
}

/** What is to be typed is between backticks. A title or a comment has no help. */
export function helpFor(line: string): string | undefined {
  const [symbol, meaning] = [...readAlone(line).header.legend].at(0) ?? [];
  let help = line.trim() === '' ? say(WORDS.blank) : helpForSetting(line.slice(0, 80).split('=')[0]);
  if (symbol && meaning)
    help =
      'image' in meaning && meaning.image
        ? say(WORDS.image, { symbol, image: meaning.image })
        : helpForMeaning(meaning);
  return help && `${help}.`;
}
