// Puts a fault into words. Code that only compiles never imports this, and so never downloads them.
import type { Offer } from './diagnostic.ts';
import type { Cause, Fault } from './faults.ts';
import { CLAUSE_WORDS } from './words/clauses.ts';
import { FILE_WORDS } from './words/file.ts';
import { HEADER_WORDS } from './words/header.ts';
import { HEIST_WORDS } from './words/heist.ts';
import { JSON_WORDS } from './words/json.ts';
import { LIMIT_WORDS } from './words/limits.ts';
import { labelOf } from './words/offers.ts';
import { SYMBOL_WORDS } from './words/symbols.ts';
import { WALL_WORDS } from './words/walls.ts';
import {
  type Language,
  type Phrase,
  type Reader,
  spell,
  type Wording,
  type Wordings,
} from './words/wording.ts';

export interface Audience {
  readonly language: Language;
  readonly reader: Reader;
}

/** In all of these, what is to be typed stands between backticks. */
export interface Explanation {
  /** What is wrong. It makes sense without the help. */
  readonly message: string;
  /** What to do about it, or what the compiler did. */
  readonly help: string;
  /** Each of the diagnostic's offers, with what taking it does. */
  readonly offers: readonly { readonly label: string; readonly lines: Offer }[];
}

/** A cause that has no words fails the type check here. */
const WORDS: Wordings = {
  ...FILE_WORDS,
  ...HEADER_WORDS,
  ...CLAUSE_WORDS,
  ...SYMBOL_WORDS,
  ...WALL_WORDS,
  ...HEIST_WORDS,
  ...LIMIT_WORDS,
  ...JSON_WORDS,
};

function wordingOf<Each extends Cause>(fault: Fault<Each>, reader: Reader): Wording {
  return WORDS[fault.cause](fault, reader);
}

const andMore = (count: number): Phrase => ({
  en: ` (and ${spell(count).en} more like it)`,
  fr: ` (et ${spell(count).fr} ${count > 1 ? 'autres' : 'autre'} du même genre)`,
});

/** Takes a diagnostic, or a bare fault such as `readParameter` returns. */
export function explain(
  fault: Fault & { readonly more?: number; readonly offers?: readonly Offer[] },
  { language, reader }: Audience,
): Explanation {
  const wording = wordingOf(fault, reader);
  const message = wording[language] + (fault.more ? andMore(fault.more)[language] : '');
  const offers = (fault.offers ?? []).map((lines) => ({ label: labelOf(lines)[language], lines }));
  return { message, help: wording.help[language], offers };
}
