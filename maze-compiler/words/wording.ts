// The shape of a fault's words, and the fragments that they share. Both languages stand side by
// side, so a missing translation fails the type check.
import type { Cause, Fault, Span } from '../faults.ts';
import type { Cell } from '../maze.ts';
import { speltOut } from '../text/symbols.ts';

export type Language = 'en' | 'fr';
/** Only someone at a command line can be told of a flag. */
export type Reader = 'command' | 'page';

export type Phrase = Readonly<Record<Language, string>>;
/** What is wrong, and what to do about it. */
export type Wording = Phrase & { readonly help: Phrase };
export type Wordings = { readonly [Each in Cause]: (fault: Fault<Each>, reader: Reader) => Wording };

const LONGEST_QUOTE = 60;

export function shorten(text: string): string {
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

/** A piece of the author's text, in backticks and short enough for a message. */
export function quote(text: string): string {
  return `\`${shorten(speltOut(text))}\``;
}

/** With commas between the items, and `word` before the last. */
export function list(items: readonly string[], word: string): string {
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} ${word} ${items.at(-1)}` : items[0];
}

/** Such as "`red`, `blue` or `green`". */
export function oneOf(choices: readonly string[]): Phrase {
  return { en: list(choices.map(quote), 'or'), fr: list(choices.map(quote), 'ou') };
}

/** With its thousands set apart. `toLocaleString` takes longer to load than a maze takes to compile. */
export function spell(value: number): Phrase {
  const parted = (mark: string): string => String(value).replace(/\B(?=(\d{3})+$)/g, mark);
  return { en: parted(','), fr: parted('\u00A0') };
}

/** Points at a second place: in a drawing by line and column, in JSON by coordinates. */
export function at(where: Span | Cell): Phrase {
  if ('x' in where) return { en: `at x ${where.x}, y ${where.y}`, fr: `en x ${where.x}, y ${where.y}` };
  const { line, column } = where;
  return { en: `at line ${line}, column ${column}`, fr: `à la ligne ${line}, colonne ${column}` };
}

export const IMAGE_HELP: Phrase = {
  en: "name an image in the maze's folder or below it, such as `art/bull.jpg`",
  fr: 'nommez une image du dossier du labyrinthe ou d’un sous-dossier, comme `art/taureau.jpg`',
};
