// Respells lines of any kind in `+ - |`, with the walls that run across on rows of their own.
import { columnIn, findBreaks, holds, type Row, widthOf, withRowsOfSpaces } from '../text/rows.ts';
import { BAR, codesOf, DASH, POST, SPACE, textOf } from '../text/symbols.ts';

const ACROSS = '─━┄┅┈┉╌╍═╼╾';
const UPRIGHT = '│┃┆┇┊┋╎╏║╽╿';
/** The box-drawing characters that have an arm each way, whatever its weight. */
const ARMS = {
  left: `${ACROSS}┐-┓┘-┛┤-╋╕-╗╛-╝╡-╬╮╯╴╸`,
  right: `${ACROSS}┌-┏└-┗├-┣┬-╋╒-╔╘-╚╞-╠╤-╭╰╶╺`,
  up: `${UPRIGHT}└-┫┴-╋╘-╣╧-╬╯╰╵╹`,
  down: `${UPRIGHT}┌-┓├-┳┼-╋╒-╗╞-╦╪-╮╷╻`,
};
const FIRST_OF_BOX = 0x2500;
const BOX = /[\u2500-\u257F]/;

/** For each box-drawing character, whether it is among `symbols`. */
function tableOf(symbols: string): boolean[] {
  const pattern = new RegExp(`[${symbols}]`);
  return Array.from({ length: 128 }, (_, at) => pattern.test(String.fromCharCode(FIRST_OF_BOX + at)));
}

const isIn = (table: readonly boolean[], code: number): boolean =>
  code >> 7 === FIRST_OF_BOX >> 7 && table[code & 127];

function redrawn(row: Row, length: number, codeAt: (x: number) => number): Row {
  const codes = new Uint16Array(length);
  for (let x = 0; x < length; x++) codes[x] = codeAt(x);
  return { ...row, text: textOf(codes).trimEnd() };
}

/** Where corners touch, the rooms between them have no character of their own, and are given one. */
function fromBoxDrawing(rows: readonly Row[]): readonly Row[] {
  const [across, upright, left, right, up, down] = [ACROSS, UPRIGHT, ...Object.values(ARMS)].map(tableOf);
  const breaks = findBreaks(rows);
  const hasPosts = rows.map(({ text }) => new RegExp(`(?![${UPRIGHT}])${BOX.source}`).test(text));
  // Squat: no line parts two rows of posts. Narrow: no character parts two columns of them either.
  const isSquat = hasPosts.some((has, y) => has && hasPosts[y - 1] && !breaks.has(y));
  const isOffPitch = (symbol: string, x: number): boolean =>
    x % 2 === 1 && BOX.test(symbol) && !ACROSS.includes(symbol);
  const isTight = ({ text }: Row): boolean => text.slice(0, 40).split('').some(isOffPitch);
  const isNarrow =
    isSquat && rows.some(isTight) && rows.filter(({ text }) => /\S {2}/.test(text)).length * 4 < rows.length;
  const strokeOf = (code: number): number =>
    code >> 7 !== FIRST_OF_BOX >> 7 ? code : across[code & 127] ? DASH : upright[code & 127] ? BAR : POST;

  const columnsOf = (row: Row): Int32Array =>
    new Int32Array(isNarrow ? 2 * widthOf(rows) : 0).map((_, x) => columnIn(row, x >> 1));
  const shared = columnsOf(rows[0]);
  const respell = (row: Row, codeAt: (x: number) => number, joins?: (x: number) => boolean): Row => {
    if (!isNarrow) return redrawn(row, row.text.length, codeAt);
    const length = 2 * row.text.length;
    const wide = redrawn(row, length, (x) => (x % 2 === 0 ? codeAt(x >> 1) : joins?.(x >> 1) ? DASH : SPACE));
    return { ...wide, columns: row.column === rows[0].column && !row.columns ? shared : columnsOf(row) };
  };
  return rows.flatMap((row, y) => {
    const { text } = row;
    const joinsRight = (x: number): boolean =>
      isIn(right, text.charCodeAt(x)) && isIn(left, text.charCodeAt(x + 1));
    const posts = respell(row, (x) => strokeOf(text.charCodeAt(x)), joinsRight);
    if (!isSquat || y === rows.length - 1) return posts;
    const below = rows[y + 1].text;
    const joinsDown = (x: number): boolean => isIn(down, text.charCodeAt(x)) && isIn(up, below.charCodeAt(x));
    return [posts, respell(row, (x) => (joinsDown(x) ? BAR : SPACE))];
  });
}

/** Each line holds a row of rooms, and the wall below them. */
function fromUnderscores(rows: readonly Row[]): readonly Row[] {
  const [underscore, dot] = codesOf('_.');
  const respell = (row: Row, ground: number, other?: number): Row =>
    redrawn(row, row.text.length, (x) => {
      const code = row.text.charCodeAt(x);
      return code === underscore ? ground : code === dot ? SPACE : (other ?? code);
    });
  return withRowsOfSpaces(rows).flatMap((row, y) => {
    // A marker in the top line stands in a gap. Lower down, it hides a part of the wall that it touches.
    if (y === 0 && !row.text.includes('|')) return respell(row, DASH);
    const text = row.text.replace(/_[^ _|.]|[^ _|.]_/g, '__');
    return [respell(row, SPACE), respell({ ...row, text }, DASH, SPACE)];
  });
}

/** Whether a figure is drawn in lines: many of its rows begin or end with an upright. */
export function isDrawnInLines(rows: readonly Row[]): boolean {
  const isUpright = (symbol: string): boolean => symbol === '|' || BOX.test(symbol);
  const sided = rows.filter(({ text }) => isUpright(text.trimStart().charAt(0)) || isUpright(text.slice(-1)));
  return !rows[0].text.includes('|||') && sided.length * (/[-+]/.test(rows[0].text) ? 5 : 3) > rows.length;
}

type Pen = 'strokes' | 'box' | 'underscores';

export function penOf(rows: readonly Row[]): Pen {
  const rowsWith = (pattern: RegExp): number => rows.filter(({ text }) => pattern.test(text)).length;
  if (rowsWith(BOX) * 2 > rows.length) return 'box';
  return rows.at(-1)?.text.includes('_') && rowsWith(/\+|--/) === 0 ? 'underscores' : 'strokes';
}

export function inStrokes(rows: readonly Row[], pen: Pen): readonly Row[] {
  if (pen === 'box') return fromBoxDrawing(rows);
  if (pen === 'underscores') return fromUnderscores(rows);
  // `=` is a cracked wall, unless no other wall runs across.
  return holds(rows, '-') ? rows : rows.map((row) => ({ ...row, text: row.text.replaceAll('=', '-') }));
}
