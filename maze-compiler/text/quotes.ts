// Cuts a legend phrase into words and texts in quotes, up to its comment.

export interface Word {
  /** A text comes without its quotes, and any other word in lower case. */
  readonly text: string;
  /** Where it was typed in the phrase, quotes included. */
  readonly start: number;
  readonly end: number;
  readonly quotes?: 'closed' | 'unclosed';
}

/** Each opening quote, with those that close it. Editors curl quotes either way, and each language has its own. */
const CLOSERS: Readonly<Record<string, string>> = {
  '"': '"',
  '“': '”',
  '”': '”',
  '„': '“”',
  '«': '»',
  "'": "'",
  '‘': '’',
};
const OPENER = `[${Object.keys(CLOSERS).join('')}]`;
const WORD = new RegExp(`#|${OPENER}|[^\\s,#"“«]+`, 'g');
/** A quote closes a text only before the end of the line, a comment or another text, so a text may quote someone. */
const AFTER_TEXT = `(?=[\\s,]*$|\\s+#|#\\s|[\\s,/]+${OPENER}|${OPENER}\\p{Lu})`;
/** Pasted text may have them everywhere, and would never wrap. French needs those beside its signs. */
const STRAY_NO_BREAK = /(?<!«)\u00A0(?![!?;:»])/g;
/** More than any phrase has, so the rest of a line need not be looked at. */
const MOST_WORDS = 16;

function textAt(phrase: string, start: number): Word {
  const rest = phrase.slice(start + 1);
  const upTo = (closers: string, after = AFTER_TEXT): string | undefined =>
    new RegExp(`^(?:\\\\.|[^\\\\])*?(?=[${closers}]${after})`, 'u').exec(rest)?.[0];
  const inner = upTo(CLOSERS[phrase[start]]) ?? upTo('"“”»') ?? upTo('"”»', ' ');
  if (inner === undefined) return { text: rest, start, end: phrase.length, quotes: 'unclosed' };
  const text = inner
    .replace(/\\(["\\])/g, '$1')
    .replace(STRAY_NO_BREAK, ' ')
    .normalize()
    .trim();
  return { text, start, end: start + inner.length + 2, quotes: 'closed' };
}

/** Commas part words as spaces do. */
export function wordsIn(phrase: string): Word[] {
  const words: Word[] = [];
  WORD.lastIndex = 0;
  for (let found = WORD.exec(phrase); found && found[0] !== '#'; found = WORD.exec(phrase)) {
    const { 0: typed, index: start } = found;
    const word = Object.hasOwn(CLOSERS, typed)
      ? textAt(phrase, start)
      : { text: typed.toLowerCase(), start, end: WORD.lastIndex };
    if (words.push(word) === MOST_WORDS) break;
    WORD.lastIndex = word.end;
  }
  return words;
}
