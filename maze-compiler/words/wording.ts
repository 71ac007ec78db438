// The shape of a fault's words, and the fragments that they share. Both languages stand side by
// side, so a missing translation fails the type check.
import type { Cause, Fault, Place } from '../faults.ts';
import type { Cell } from '../maze.ts';
import { speltOut } from '../text/symbols.ts';

export type Language = 'en' | 'fr';
/** Only someone at a command line can be told of a flag. */
export type Reader = 'command' | 'page';

export type Phrase = Readonly<Record<Language, string>>;
export type Wording = Readonly<Record<Language, readonly [message: string, help: string]>>;
export type Wordings = { readonly [Each in Cause]: (fault: Fault<Each>, reader: Reader) => Wording };

const LONGEST_QUOTE = 60;

export function shorten(text: string): string {
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

/** A piece of the author's text, in backticks and short enough for a message. */
export function quote(text: string): string {
  return `\`${shorten(speltOut(text))}\``;
}

/** Such as "`red`, `blue` or `green`". */
export function oneOf(choices: readonly string[]): Phrase {
  const quoted = choices.map(quote);
  const join = (or: string): string =>
    quoted.length > 1 ? `${quoted.slice(0, -1).join(', ')} ${or} ${quoted.at(-1)}` : quoted[0];
  return { en: join('or'), fr: join('ou') };
}

/** With its thousands set apart. `toLocaleString` takes longer to load than a maze takes to compile. */
export function spell(value: number): Phrase {
  const parted = (mark: string): string => String(value).replace(/\B(?=(\d{3})+$)/g, mark);
  return { en: parted(','), fr: parted('\u00A0') };
}

/** Points at a second place: in a drawing by line and column, in JSON by coordinates. */
export function at(where: Place | Cell): Phrase {
  return 'line' in where
    ? {
        en: `at line ${where.line}, column ${where.column}`,
        fr: `à la ligne ${where.line}, colonne ${where.column}`,
      }
    : { en: `at x ${where.x}, y ${where.y}`, fr: `en x ${where.x}, y ${where.y}` };
}

export const IMAGE_HELP: Phrase = {
  en: "name an image in the maze's folder or below it, such as `art/bull.jpg`",
  fr: 'nommez une image du dossier du labyrinthe ou d’un sous-dossier, comme `art/taureau.jpg`',
};
