// In a row, one character is one cell. A symbol that takes more to spell, such as an emoji or `-1`,
// is given a character of Unicode's private range, and is spelt out again in messages.

const NUMBERS = { first: -100, last: 3000, base: 0xe100 };
const EMOJI = { first: 0x1f300, last: 0x1faff, base: 0xf000 };
/** Stands for a symbol that has no character of its own. */
export const UNREADABLE = '\uFFFD';

export const codesOf = (symbols: string): number[] => Array.from(symbols, (symbol) => symbol.charCodeAt(0));
export const [SPACE, POST, DASH, BAR] = codesOf(' +-|');

/** Accents, zero-width characters and the end-of-file mark of DOS, none of which takes up a column. */
const INVISIBLE = String.raw`[\p{M}\p{Cf}\u001A]`;
/** Box drawing, blocks, squares and full-width forms are as they should be, and a large maze holds millions. */
const UNUSUAL = /[^\t -~\u2500-\u25FF\u2B1B\u2B1C\u3000\uFF01-\uFF5E]/;

function codeFor(value: number, { first, last, base }: typeof NUMBERS): number {
  return value >= first && value <= last ? base + value - first : UNREADABLE.charCodeAt(0);
}

export function symbolOfNumber(value: number): string {
  if (!Number.isInteger(value)) return UNREADABLE;
  return value >= 0 && value <= 9 ? String(value) : String.fromCharCode(codeFor(value, NUMBERS));
}

export const isNumber = (symbol: string): boolean => /[\d\uE100-\uEFFF]/.test(symbol);

/** Characters to a call, well within what the stack holds. */
const CHUNK = 8192;

export function textOf(codes: Uint16Array): string {
  let text = '';
  for (let at = 0; at < codes.length; at += CHUNK)
    text += String.fromCharCode.apply(null, codes.subarray(at, at + CHUNK) as unknown as number[]);
  return text;
}

/** A loop, because a large maze has a million characters to replace. */
function respelt(text: string, codeOf: (point: number) => number): string {
  const codes = new Uint16Array(text.length);
  let length = 0;
  for (let at = 0; at < text.length; at++) {
    const point = text.codePointAt(at) ?? 0;
    if (point > 0xffff) at++;
    codes[length++] = codeOf(point);
  }
  return textOf(codes.subarray(0, length));
}

/** With one character for each symbol that shows. */
export function normalise(text: string): string {
  if (!UNUSUAL.test(text)) return text;
  const shown = text
    .normalize()
    .replace(new RegExp(INVISIBLE, 'gu'), '')
    .replace(/[^\S\t\u3000 ]/g, ' ');
  return /[\uD800-\uDBFF]/.test(shown)
    ? respelt(shown, (point) => (point > 0xffff ? codeFor(point, EMOJI) : point))
    : shown;
}

/** With ASCII for its full-width forms. */
export function narrow(text: string): string {
  if (!/[\u3000\uFF01-\uFF5E]/.test(text)) return text;
  return respelt(text, (point) =>
    point === 0x3000 ? 32 : point > 0xff00 && point < 0xff5f ? point - 0xfee0 : point,
  );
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
