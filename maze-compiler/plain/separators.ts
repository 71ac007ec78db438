// Brings a grid to one character a cell, however its program spaced the cells or doubled them.
import { LIMITS } from '../maze.ts';
import { columnIn, findBreaks, type Row, widthOf } from '../text/rows.ts';
import { symbolOfNumber, textOf } from '../text/symbols.ts';

const [TAB, SPACE, DOUBLE_QUOTE, QUOTE, COMMA, SEMICOLON] = Array.from('\t "\',;', (each) =>
  each.charCodeAt(0),
);
/** Stands for a cell that is left empty between two separators, until the rows' length is known. */
const EMPTY = 1;
const isSeparator = (code: number): boolean => code === COMMA || code === SEMICOLON || code === TAB;

/** The character for a cell that takes several to spell; or 0, for what is no cell. */
function codeOf(token: string): number {
  if (/^(true|false)$/i.test(token)) return (token.length === 4 ? '1' : '0').charCodeAt(0);
  const isNumber = /^-?\d{1,4}(\.\d*)?(e[-+]?\d+)?$/.test(token) && !/^(0\d|(\d)\2\2)/.test(token);
  return isNumber ? symbolOfNumber(Number(token)).charCodeAt(0) : token === '' ? EMPTY : 0;
}

/** Reads a row as cells between separators or spaces. It stops once past the limit, which is enough to refuse it. */
function splitRow(row: Row, known: Map<string, number>): Row | undefined {
  const { text } = row;
  const codes = new Uint16Array(Math.min(text.length, LIMITS.side + 1));
  const columns = new Int32Array(codes.length);
  let count = 0;
  for (let at = 0; at < text.length && count < codes.length; count++) {
    while (text.charCodeAt(at) === SPACE) at++;
    const first = text.charCodeAt(at);
    const isQuoted = first === QUOTE || first === DOUBLE_QUOTE;
    const from = isQuoted ? at + 1 : at;
    if (isQuoted) at = text.indexOf(text[at], from);
    else while (at < text.length && text.charCodeAt(at) !== SPACE && !isSeparator(text.charCodeAt(at))) at++;
    if (at < 0) return undefined;
    if (at === from + 1) codes[count] = text.charCodeAt(from);
    else {
      const token = text.slice(from, at);
      if (!known.has(token)) known.set(token, codeOf(token));
      codes[count] = known.get(token) ?? 0;
      if (codes[count] === 0) return undefined;
    }
    columns[count] = row.columns ? columnIn(row, from) : row.column + from;
    if (isQuoted) at++;
    while (at < text.length && text.charCodeAt(at) === SPACE) at++;
    if (at < text.length && isSeparator(text.charCodeAt(at))) at++;
  }
  return { ...row, text: textOf(codes.subarray(0, count)).trimEnd(), columns: columns.subarray(0, count) };
}

function splitRows(rows: readonly Row[]): Row[] | undefined {
  const known = new Map<string, number>();
  const split: Row[] = [];
  for (const row of rows) {
    const cells = splitRow(row, known);
    if (!cells) return undefined;
    split.push(cells);
  }
  // An empty cell is floor, unless it only pads every row, as in a spreadsheet.
  const empty = String.fromCharCode(EMPTY);
  if (!split.some(({ text }) => text.includes(empty))) return split;
  const texts = split.map(({ text }) => text.replaceAll(empty, ' ').trimEnd());
  const starts = [0, ...findBreaks(rows)].filter((y, rank, all) => rank === 0 || y - all[rank - 1] > 2);
  return starts.flatMap((first, rank) => {
    const paragraph = texts.slice(first, starts[rank + 1]);
    const width = Math.max(...paragraph.map(({ length }) => length));
    return paragraph.map((text, y) => ({
      ...split[first + y],
      text: text.padEnd(width).replaceAll(' ', '.'),
    }));
  });
}

/** One cell for every `pitch` characters: the second of them where `prefersSecond`, else the first. */
function sample(
  rows: readonly Row[],
  pitch: number,
  prefersSecond?: (first: number, second: number) => boolean,
): Row[] {
  const length = Math.min(Math.ceil(widthOf(rows) / pitch), LIMITS.side + 1);
  const columnsOf = (row: Row): Int32Array => Int32Array.from({ length }, (_, x) => columnIn(row, x * pitch));
  const shared = columnsOf(rows[0]);
  return rows.map((row) => {
    const { text } = row;
    const codes = new Uint16Array(Math.min(Math.ceil(text.length / pitch), length));
    for (let x = 0, at = 0; x < codes.length; x++, at += pitch) {
      codes[x] = text.charCodeAt(at);
      if (at + 1 < text.length && prefersSecond?.(codes[x], text.charCodeAt(at + 1)))
        codes[x] = text.charCodeAt(at + 1);
    }
    const isLikeFirst = row.column === rows[0].column && row.columns === rows[0].columns;
    return { ...row, text: textOf(codes), columns: isLikeFirst ? shared : columnsOf(row) };
  });
}

/** Where spaces both part the cells and draw the floor, only the pitch tells which is which. */
function findPitch(rows: readonly Row[]): number | undefined {
  return [4, 3, 2].find((pitch) => {
    const offPitch = new RegExp(`^(?:[^] {${pitch - 1}})*[^]?$`);
    return rows.every(({ text }) => text.length <= pitch * (LIMITS.side + 1) && offPitch.test(text));
  });
}

/** The rows with nothing between their cells. */
export function withoutSeparators(rows: readonly Row[]): readonly Row[] {
  const pitch = findPitch(rows);
  if (pitch) return sample(rows, pitch);
  const isParted = rows.every(({ text }) => /[,;\t]|\S +\S/.test(text));
  return (isParted && splitRows(rows)) || rows;
}

/** The rows with one cell for each two, if every wall is drawn twice over. A marker may take either place. */
export function undoubled(rows: readonly Row[], wall: string, floor: string): readonly Row[] {
  const [wallCode, floorCode] = [wall, floor].map((symbol) => symbol.charCodeAt(0));
  const isDoubled = ({ text }: Row): boolean => {
    for (let x = 0; x < text.length; x += 2) {
      const one = text.charCodeAt(x);
      const other = x + 1 < text.length ? text.charCodeAt(x + 1) : SPACE;
      if (one === other) continue;
      if (one === wallCode || other === wallCode) return false;
      if (![one, other].some((code) => code === floorCode || code === SPACE)) return false;
    }
    return true;
  };
  if (rows.length < 5 || !rows.every(isDoubled)) return rows;
  return sample(rows, 2, (first, second) => (first === floorCode || first === SPACE) && second !== SPACE);
}

/** `[]` is one block two characters wide, and a character with `▀` or `▄` is two cells high. */
export function inWholeBlocks(rows: readonly Row[]): readonly Row[] {
  const respelt = (row: Row, from: RegExp, to: string): Row => ({ ...row, text: row.text.replace(from, to) });
  if (rows[0].text.includes('[][]')) return rows.map((row) => respelt(row, /\[\]/g, '██'));
  if (!rows.some(({ text }) => /[▀▄]/.test(text))) return rows;
  return rows
    .flatMap((row) => [
      respelt(respelt(row, /▀/g, '█'), /▄/g, ' '),
      respelt(respelt(row, /▄/g, '█'), /▀/g, ' '),
    ])
    .map((row) => ({ ...row, text: row.text.trimEnd() }))
    .filter(({ text }, y, all) => text !== '' || (y > 0 && y < all.length - 1));
}
