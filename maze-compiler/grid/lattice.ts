// Lattice mazes, as generators and micromouse contests print them: a post at every point of a regular
// pitch, and a room between each four. They are redrawn so that a room is 2 × 2 cells.
import type { Place, Report } from '../diagnostic.ts';
import type { LatticeFlaw } from '../faults.ts';
import type { Legend } from '../text/legend.ts';
import type { Line } from '../text/lines.ts';
import type { Drawing } from '../text/rows.ts';
import { BLANK, blankSheet, cellAt, placeOf, type Sheet } from './sheet.ts';

/** Cells from one post to the next, once redrawn. */
export const LATTICE_PITCH = 3;

export interface Lattice {
  /** The columns of the drawing that hold posts, and the rows that do. */
  readonly xs: readonly number[];
  readonly ys: readonly number[];
}

/** A marker that is spelt out in a room counts as its first letter. */
const MARKER_WORD = /\b(?:start|end|exit|finish|goal)\b/gi;

const isPost = (symbol: string | undefined): boolean => symbol === '+' || symbol === 'o';

/** What keeps a drawing that starts as a lattice from being one. */
export interface Flaw {
  readonly place: Place;
  readonly problem: LatticeFlaw;
}

/** The first row of posts that breaks the pitch. */
function findIrregularRow(rows: readonly Line[], ys: readonly number[]): number | undefined {
  const pitches = ys.slice(1).map((y, room) => {
    // A row of rooms with no wall at all, not even at its ends, is a blank line.
    const blank = y === ys[room] + 1 && rows[y].line > rows[ys[room]].line + 1;
    return blank ? 2 : y - ys[room];
  });
  return ys.slice(1).find((_, room) => pitches[room] !== pitches[0] || pitches[room] < 2);
}

/** The posts of a lattice of at least `fewestRooms` each way; or its flaw; or nothing, for what is not near one. */
export function findLattice({ rows, indent }: Drawing, fewestRooms: number): Lattice | Flaw | undefined {
  const flawAt = (x: number, y: number, problem: LatticeFlaw): Flaw => ({
    place: { line: rows[y].line, column: indent + x + 1 },
    problem,
  });
  const top = rows.findIndex(({ text }) => /[+o]/.test(text));
  const xs = Array.from(rows[top]?.text.matchAll(/[+o]/g) ?? [], ({ index }) => index);
  const pitch = xs[1] - xs[0];
  if (xs.length <= fewestRooms || pitch < 2) return undefined;
  const stray = xs.find((x, post) => x !== xs[0] + post * pitch);
  if (stray !== undefined) return flawAt(stray, top, 'stray-post');
  const ys = rows.flatMap(({ text }, y) => (isPost(text[xs[0]]) ? [y] : []));
  const past = xs[xs.length - 1] + 1;
  for (const [y, { text }] of rows.entries()) {
    const hasPosts = isPost(text[xs[0]]);
    const missing = hasPosts ? xs.find((x) => !isPost(text[x])) : undefined;
    if (missing !== undefined) return flawAt(missing, y, 'missing-post');
    const isAboveOrBelow = y < ys[0] || y > ys[ys.length - 1];
    if (isAboveOrBelow && !/--|\|.*\|/.test(text)) continue;
    const outer = isAboveOrBelow ? text : text.slice(0, xs[0]).padEnd(past) + text.slice(past);
    if (/[+|]/.test(outer)) return flawAt(outer.search(/[+|]/), y, 'wall-beyond');
  }
  const irregular = findIrregularRow(rows, ys);
  if (irregular !== undefined) return flawAt(xs[0], irregular, 'stray-row');
  return ys.length > fewestRooms ? { xs, ys } : undefined;
}

/** The redrawn index of each character position: a post's own, or the first cell of the room. */
function redrawnIndices(posts: readonly number[], length: number): number[] {
  let post = 0;
  return Array.from({ length }, (_, at) => {
    if (at === posts[post + 1]) post++;
    return at < posts[0] ? -1 : post * LATTICE_PITCH + (at === posts[post] ? 0 : 1);
  });
}

function sourcePositions(posts: readonly number[]): number[] {
  const spans = posts.slice(1).flatMap((next, room) => [posts[room], posts[room] + 1, next - 1]);
  return [...spans, posts[posts.length - 1]];
}

/** Stands a symbol in the room nearest to the redrawn (x, y), on the first of its cells that is free. */
function putInRoom(sheet: Sheet, x: number, y: number, symbol: string, place: Place): boolean {
  const firstOfRoom = (at: number, length: number): number =>
    Math.floor(Math.max(0, Math.min(length - 2, at)) / LATTICE_PITCH) * LATTICE_PITCH + 1;
  const first = cellAt(sheet, firstOfRoom(x, sheet.columns.length), firstOfRoom(y, sheet.lines.length));
  const cells = [first, first + sheet.width + 1, first + 1, first + sheet.width];
  const cell = cells.find((candidate) => sheet.symbols[candidate] === BLANK);
  if (cell === undefined) return false;
  sheet.symbols[cell] = symbol.charCodeAt(0);
  sheet.moved.set(cell, place);
  return true;
}

export function redrawLattice(
  { rows, indent }: Drawing,
  { xs, ys }: Lattice,
  legend: Legend,
  report: Report,
): Sheet {
  const sheet = blankSheet(
    sourcePositions(ys).map((y) => rows[y].line),
    sourcePositions(xs).map((x) => indent + x + 1),
  );
  const { symbols, columns, lines } = sheet;
  const redrawnX = redrawnIndices(xs, Math.max(...rows.map(({ text }) => text.length)));
  const redrawnY = redrawnIndices(ys, rows.length);
  rows.forEach(({ line, text: typed }, row) => {
    const text = typed.replace(MARKER_WORD, (word, at: number) =>
      at > xs[0] && at < xs[xs.length - 1] ? word[0].toUpperCase().padEnd(word.length) : word,
    );
    const y = redrawnY[row];
    for (let column = 0; column < text.length; column++) {
      const symbol = text[column];
      if (symbol === ' ') continue;
      const x = redrawnX[column];
      const within = x >= 0 && y >= 0 && x < columns.length && y < lines.length;
      const onColumn = x % LATTICE_PITCH === 0;
      const onRow = y % LATTICE_PITCH === 0;
      const type = legend.get(symbol)?.type;
      const isWall = type
        ? type === 'poster' || type === 'door'
        : '+-|*=_'.includes(symbol) || report.doubted.has(symbol);
      const cell = cellAt(sheet, x, y);
      if (within && onColumn && onRow) symbols[cell] = '+'.charCodeAt(0);
      else if (within && (onColumn || onRow) && isWall) {
        // A poster, a door or a crack stands for the whole wall between two posts.
        if (symbols[cell] !== BLANK && '+-|_'.includes(symbol)) continue;
        const drawn = '+-|_'.includes(symbol) ? (onRow ? '-' : '|') : symbol;
        symbols[cell] = symbols[cell + (onRow ? 1 : sheet.width)] = drawn.charCodeAt(0);
      } else {
        const place = { line, column: indent + column + 1 };
        const inWord = !within && /\p{L}/u.test(text.charAt(column - 1) + text.charAt(column + 1));
        // Outside, a marker stands at its gap, while a digit numbers a row.
        const belongs = within ? type && !isWall : !inWord && (type === 'hunter' || type === 'treasure');
        if (belongs && putInRoom(sheet, x, y, symbol, place)) continue;
        report.add(place, { cause: 'off-lattice', symbol, isWall: within && '|-+'.includes(symbol) });
      }
    }
  });
  return sheet;
}

/** An opening in the outer wall. */
interface Gap {
  /** Its first cell, and the step to its second. */
  readonly cell: number;
  readonly along: number;
  /** The step into the room behind it. */
  readonly inward: number;
}

function findGaps(sheet: Sheet): Gap[] {
  const { width, columns, lines } = sheet;
  const gaps: Gap[] = [];
  for (let x = 1; x < columns.length; x += LATTICE_PITCH) {
    gaps.push({ cell: cellAt(sheet, x, 0), along: 1, inward: width });
    gaps.push({ cell: cellAt(sheet, x, lines.length - 1), along: 1, inward: -width });
  }
  for (let y = 1; y < lines.length; y += LATTICE_PITCH) {
    gaps.push({ cell: cellAt(sheet, 0, y), along: width, inward: 1 });
    gaps.push({ cell: cellAt(sheet, columns.length - 1, y), along: width, inward: -1 });
  }
  return gaps.filter(({ cell }) => sheet.symbols[cell] === BLANK).toSorted((a, b) => a.cell - b.cell);
}

/** Closes the outer wall. With no markers, exactly two gaps are the way in and the way out. */
export function closeLattice(sheet: Sheet, legend: Legend, report: Report): void {
  const { symbols } = sheet;
  const isMarker = (cell: number): boolean =>
    /^(hunter|treasure)$/.test(legend.get(String.fromCharCode(symbols[cell]))?.type ?? '');
  const gaps = findGaps(sheet);
  const areWayInAndOut = gaps.length === 2 && ![...sheet.moved.keys()].some(isMarker);
  gaps.forEach(({ cell, along, inward }, index) => {
    const stroke = along === 1 ? '-' : '|';
    symbols[cell] = symbols[cell + along] = stroke.charCodeAt(0);
    const room = [cell + inward, cell + inward + along, cell + 2 * inward, cell + 2 * inward + along];
    const free = room.find((behind) => symbols[behind] === BLANK);
    if (areWayInAndOut && free !== undefined) {
      symbols[free] = 'CT'.charCodeAt(index);
      sheet.moved.set(free, placeOf(sheet, cell));
    } else if (!room.some(isMarker)) report.add(placeOf(sheet, cell), { cause: 'gap', stroke });
  });
}
