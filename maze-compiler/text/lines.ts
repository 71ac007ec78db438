// Cuts a file into numbered lines, one at a time, so that a huge file never becomes a huge array.

export interface Line {
  /** From 1. */
  readonly line: number;
  /** Never blank, and with no space at its end. */
  readonly text: string;
  /** How many spaces the blank line above holds, beyond any that end this line too. NaN if it is not blank. */
  readonly spacesAbove: number;
}

/** No plain maze is looked for further down, so that a huge text of something else is refused quickly. */
export const MOST_LINES = 30_000;

const LF = 10;
const CR = 13;
/** What comes along, unseen, with text from a terminal or a web page: colour codes and zero-width spaces. */
// oxlint-disable-next-line no-control-regex
const UNSEEN = /\u001B\[[\d;]*m|[\u200B\u2060\uFEFF]/g;

/** The lines that are not blank. CR CR LF, which a careless conversion leaves, is one ending. */
export function* linesOf(text: string): Generator<Line, void> {
  const content = /[^\r\n\u0085\u2028\u2029]*/y;
  let at = 0;
  let spaces = 0;
  for (let line = 1; at < text.length; line++) {
    const first = text.charCodeAt(at);
    if (first !== LF && first !== CR) {
      content.lastIndex = at;
      content.test(text);
      const seen = text.slice(at, content.lastIndex).replace(UNSEEN, '');
      const trimmed = seen.trimEnd();
      at = content.lastIndex;
      if (trimmed) yield { line, text: trimmed, spacesAbove: spaces - (seen.length - trimmed.length) };
      spaces = trimmed ? NaN : seen.length;
    } else spaces = 0;
    if (text.charCodeAt(at++) !== CR) continue;
    if (text.charCodeAt(at) === LF) at += 1;
    else if (text.charCodeAt(at) === CR && text.charCodeAt(at + 1) === LF) at += 2;
  }
}
