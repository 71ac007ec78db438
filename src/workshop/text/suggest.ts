// What may come next on a line of the header. The compiler's tables propose, and its reader has the last word.
import { PARAMETER_NAMES, PARAMETERS } from '../../../maze-compiler/parameters.ts';
import { MEANINGS } from '../../../maze-compiler/text/legend.ts';
import { type Clause, clausesOf, piecesWith } from '../../../maze-compiler/things.ts';
import { meaningIn, SAMPLES } from '../maze/pieces.ts';
import { choicesOf, helpForMeaning, helpForSetting } from './help.ts';
import { SETTING_HELP } from './help-words.ts';

export interface Suggestion {
  readonly label: string;
  /** It wants a value after it. */
  readonly isSetting?: boolean;
  readonly help: () => string | undefined;
}

export interface Suggestions {
  /** The column, from 0, of the word that they would replace. */
  readonly from: number;
  readonly options: readonly Suggestion[];
  /** What is typed already means something, or may be the start of anything, so they need not be pressed on the author. */
  readonly isOptional: boolean;
}

function spellingsOf({ words = '', takes, bare }: Clause): string[] {
  if (takes === 'amount') return [`${words} ${SAMPLES.amount}`.trim()];
  if (takes === 'text') return [`"${SAMPLES.text}"`];
  return takes?.map((choice) => (choice === bare ? words : `${words} ${choice}`)) ?? [words];
}

/** Every phrase that names a piece with as few words as it can have. */
const SHORTEST = [
  ...MEANINGS.keys(),
  ...piecesWith('clauses').flatMap((type) =>
    clausesOf(type).flatMap(([, clause]) => (clause.isRequired ? `${type} ${spellingsOf(clause)[0]}` : [])),
  ),
];

/** The ways to go on from these words, to the end of a name or of a clause. */
function continuing(words: readonly string[]): Suggestion[] {
  const longer = words.flatMap((_, last) => {
    const stem = words.slice(0, last + 1).join(' ');
    const clauses = clausesOf(meaningIn(stem)?.type ?? 'floor');
    return clauses.flatMap(([, clause]) => spellingsOf(clause)).map((clause) => `${stem} ${clause}`);
  });
  const typed = words.map((word) => `${word} `).join('');
  return [...new Set([...SHORTEST, ...longer])].flatMap((phrase) => {
    const meaning = phrase.startsWith(typed) && meaningIn(phrase);
    return meaning ? { label: phrase.slice(typed.length), help: () => helpForMeaning(meaning) } : [];
  });
}

function valuesOf(name: string): Suggestion[] {
  const parameter = PARAMETER_NAMES.find((each) => each === name);
  const values = parameter ? [String(PARAMETERS[parameter].value)] : choicesOf(name.toLowerCase());
  return values.map((label) => ({ label, help: () => helpForSetting(name) }));
}

/** `before` is the line as far as the cursor. */
export function suggest(before: string): Suggestions | undefined {
  if (before.length > 200 || /[#"“«]/.test(before.trimStart().slice(1))) return undefined;
  const word = /[^\s=,]*$/.exec(before)?.[0] ?? '';
  const from = before.length - word.length;
  const [, name, value] = /^\s*([^\s=]+)\s*=(.*)$/.exec(before.slice(0, from)) ?? [];
  if (!name) {
    if (before.slice(0, from).trim() || !/^[a-z]?[\w.]*$/i.test(word)) return undefined;
    const options = [...Object.keys(SETTING_HELP), ...PARAMETER_NAMES].map((label) => ({
      label,
      isSetting: true,
      help: () => helpForSetting(label),
    }));
    // One letter may be a symbol, and a capital opens a title.
    return { from, options, isOptional: !/^[a-z]./.test(word) };
  }
  const words = value.toLowerCase().match(/[^\s,]+/g) ?? [];
  if (Array.from(name).length === 1)
    return { from, options: continuing(words), isOptional: meaningIn(value + word) !== undefined };
  const options = words.length === 0 ? valuesOf(name) : [];
  return {
    from,
    options,
    isOptional: /^\d/.test(word) || options.some(({ label }) => label === word.toLowerCase()),
  };
}
