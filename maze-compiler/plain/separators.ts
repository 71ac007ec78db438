// Brings a grid to one character a cell, however its program spaced the cells or doubled them.
import { LIMITS } from '../maze.ts';
import { columnIn, findBreaks, type Row, widthOf } from '../text/rows.ts';
import { codesOf, SPACE, symbolOfNumber, textOf, UNREADABLE } from '../text/symbols.ts';

const [TAB, DOUBLE_QUOTE, QUOTE, COMMA, SEMICOLON] = codesOf('\t"\',;');
/** A cell that is left empty between two separators is floor. */
const EMPTY = '.'.charCodeAt(0);

/** The character for a cell that takes several to spell; or 0, for what is no cell. */
function codeOf(token: string): number {
  if (/^(true|false)$/i.test(token)) return (token.length === 4 ? '1' : '0').charCodeAt(0);
  const isNumber = /^-?\d{1,4}(\.\d*)?(e[-+]?\d+)?$/i.test(token) && !/^(0\d|(\d)\2\2)/.test(token);
  return isNumber ? symbolOfNumber(Number(token)).charCodeAt(0) : 0;
}

/** Reads rows as cells between separators or spaces. Past the limit it stops, which is enough to refuse a row. */
class Splitter {
  hasEmptyCells = false;
  /** Of each long cell met so far. */
  private readonly known = new Map<number | string, number>();
  private readonly codes = new Uint16Array(LIMITS.side + 1);
  private readonly columns = new Int32Array(LIMITS.side + 1);
  /** The columns of the row before, which most rows can share. */
  private shared = new Int32Array(0);

  /** Nothing, if the row holds what is no cell. Empty cells at its end are left out. */
  split(row: Row): Row | undefined {
    let text = textOf(this.codes.subarray(0, this.findCells(row.text, row.column)));
    // In a table, a cell such as `NaN` is a symbol with no meaning. Between spaces, it shows that there is no table.
    if (text.includes('\0')) {
      if (!/^\s*([^\s,;]{0,12} *[,;\t] *){3}/.test(row.text)) return undefined;
      text = text.replaceAll('\0', UNREADABLE);
    }
    return { ...row, text: text.trimEnd(), columns: this.shared };
  }

  /** Returns how many there are. It is one flat loop, because a large table has a million cells. */
  private findCells(text: string, column: number): number {
    const { codes, columns } = this;
    let count = 0;
    let filled = 0;
    let moved = 0;
    for (let at = text.search(/[^ ]/); at < text.length && count < codes.length; count++) {
      let code = text.charCodeAt(at);
      const quote = code === QUOTE || code === DOUBLE_QUOTE ? code : 0;
      const from = quote ? ++at : at;
      let key = 0;
      for (; at < text.length; at++) {
        code = text.charCodeAt(at);
        if (quote ? code === quote : code === SPACE || code === COMMA || code === SEMICOLON || code === TAB)
          break;
        key = (key << 7) + code;
      }
      if (at > from) filled = count + 1;
      else this.hasEmptyCells = true;
      codes[count] = at - from === 1 ? key : at === from ? EMPTY : this.codeOf(text, from, at, key);
      moved |= columns[count] ^ (column + from);
      columns[count] = column + from;
      if (quote) at++;
      for (let separators = 0; at < text.length; at++) {
        code = text.charCodeAt(at);
        if (code !== SPACE && ((code !== COMMA && code !== SEMICOLON && code !== TAB) || separators++ > 0))
          break;
      }
    }
    if (moved || count > this.shared.length) this.shared = columns.slice(0, count);
    return filled;
  }

  private codeOf(text: string, from: number, to: number, packed: number): number {
    const key = to - from > 4 ? text.slice(from, to) : packed;
    let code = this.known.get(key);
    if (code === undefined) this.known.set(key, (code = codeOf(text.slice(from, to))));
    return code;
  }
}

function splitRows(rows: readonly Row[]): Row[] | undefined {
  const splitter = new Splitter();
  const split: Row[] = [];
  for (const row of rows) {
    const cells = splitter.split(row);
    if (!cells) return undefined;
    split.push(cells);
  }
  if (!splitter.hasEmptyCells) return split;
  // Empty cells fill each maze's rows up to its longest, and no further: a spreadsheet pads them all.
  const starts = [0, ...findBreaks(rows)].filter((y, rank, all) => rank === 0 || y - all[rank - 1] > 2);
  return starts.flatMap((first, rank) => {
    const maze = split.slice(first, starts[rank + 1]);
    const width = widthOf(maze);
    return maze.map((row) => ({ ...row, text: row.text.padEnd(width, String.fromCharCode(EMPTY)) }));
  });
}

/** Judges between two characters, by their codes. */
type Choice = (first: number, second: number) => boolean;

/** One cell for every `pitch` characters: the second of them where `prefersSecond`, else the first. */
function sample(rows: readonly Row[], pitch: number, prefersSecond?: Choice): Row[] {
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
  // Some print a block as `[]`.
  if (rows[0].text.includes('[][]')) return sample(rows, 2, (first) => first === SPACE);
  const isTable = rows.every(({ text }) => /[,;\t]/.test(text));
  const pitch = isTable ? undefined : findPitch(rows);
  if (pitch) return sample(rows, pitch);
  const isParted = isTable || rows.every(({ text }) => /[,;\t]|\S +\S/.test(text));
  return (isParted && splitRows(rows)) || rows;
}

/** The rows with one cell for each two, if every wall is drawn twice over. A marker may take either place. */
export function undoubled(rows: readonly Row[], wall: string, floor: string): readonly Row[] {
  const [wallCode, floorCode] = codesOf(wall + floor);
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
