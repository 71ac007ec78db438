// In a row, one character is one cell. A symbol that takes more to spell, such as an emoji or `-1`,
// is given a character of Unicode's private range, and is spelt out again in messages.

const NUMBERS = { first: -100, last: 3000, base: 0xe100 };
const EMOJI = { first: 0x1f300, last: 0x1faff, base: 0xf000 };
/** Stands for a symbol that has no character of its own. */
export const UNREADABLE = '\uFFFD';

/** Accents, zero-width characters and the end-of-file mark of DOS, none of which takes up a column. */
const INVISIBLE = String.raw`[\p{M}\p{Cf}\u001A]`;
/** Blanks, box drawing, blocks and squares are as they should be, and a large maze holds millions. */
const UNUSUAL = /[^\t -~\u2500-\u25FF\u2B1B\u2B1C]/;

function characterFor(value: number, { first, last, base }: typeof NUMBERS): string {
  return value >= first && value <= last ? String.fromCharCode(base + value - first) : UNREADABLE;
}

export function symbolOfNumber(value: number): string {
  if (!Number.isInteger(value)) return UNREADABLE;
  return value >= 0 && value <= 9 ? String(value) : characterFor(value, NUMBERS);
}

export const isNumber = (symbol: string): boolean => /[\d\uE100-\uEFFF]/.test(symbol);

/** With one character for each symbol that shows. */
export function normalise(text: string): string {
  if (!UNUSUAL.test(text)) return text;
  return text
    .normalize()
    .replace(new RegExp(INVISIBLE, 'gu'), '')
    .replace(/[^\S\t\u3000 ]/g, ' ')
    .replace(/[\u{10000}-\u{10FFFF}]/gu, (symbol) => characterFor(symbol.codePointAt(0) ?? 0, EMOJI));
}

/** With ASCII for its full-width forms. */
export function narrow(text: string): string {
  return text
    .replaceAll('\u3000', ' ')
    .replace(/[\uFF01-\uFF5E]/g, (symbol) => String.fromCharCode(symbol.charCodeAt(0) - 0xfee0));
}

/** The character that stands in a row for a symbol that a header names. */
export function symbolOf(typed: string): string {
  return /^-?\d+$/.test(typed) ? symbolOfNumber(Number(typed)) : narrow(normalise(typed)) || typed;
}

/** With its symbols as their author typed them. */
export function speltOut(text: string): string {
  return text.replace(/[\uE100-\uF7FF]/g, (symbol) => {
    const code = symbol.charCodeAt(0);
    if (code >= EMOJI.base) return String.fromCodePoint(code - EMOJI.base + EMOJI.first);
    return String(code - NUMBERS.base + NUMBERS.first);
  });
}

/** Rows are too short to overflow the stack. */
export function textOf(codes: Uint16Array): string {
  return String.fromCharCode.apply(null, codes as unknown as number[]);
}
