// Redraws a lattice so that a room is 2 × 2 cells, with one cell of wall between two rooms.
import type { Span, Report } from '../diagnostic.ts';
import { BLANK, blankRaster, cellAt, type Raster } from '../grid/raster.ts';
import type { Legend } from '../text/legend.ts';
import { placeIn, type Row, widthOf } from '../text/rows.ts';
import { BAR, DASH, POST } from '../text/symbols.ts';
import type { Lattice } from './posts.ts';

/** Cells from one post to the next, once redrawn. */
export const LATTICE_PITCH = 3;

export function isSetInWall(legend: Legend, symbol: string): boolean {
  return /poster|door|gate|grille|cracked/i.test(legend.get(symbol)?.type ?? '');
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
function putInRoom(raster: Raster, x: number, y: number, symbol: string, place: Span): boolean {
  const firstOfRoom = (at: number, length: number): number =>
    Math.floor(Math.max(0, Math.min(length - 2, at)) / LATTICE_PITCH) * LATTICE_PITCH + 1;
  const first = cellAt(raster, firstOfRoom(x, raster.columns.length), firstOfRoom(y, raster.lines.length));
  const cells = [first, first + raster.width + 1, first + 1, first + raster.width];
  const cell = cells.find((candidate) => raster.symbols[candidate] === BLANK);
  if (cell === undefined) return false;
  raster.symbols[cell] = symbol.charCodeAt(0);
  raster.moved.set(cell, place);
  return true;
}

export function redrawLattice({ rows, xs, ys }: Lattice, legend: Legend, report: Report): Raster {
  const [lines, columns] = [sourcePositions(ys).map((y) => rows[y]), sourcePositions(xs)];
  const raster = blankRaster(lines, columns, legend);
  const { symbols } = raster;
  for (let y = 0; y < lines.length; y += LATTICE_PITCH) {
    for (let x = 0; x < columns.length; x += LATTICE_PITCH) symbols[cellAt(raster, x, y)] = POST;
  }
  const redrawnX = redrawnIndices(xs, widthOf(rows));
  const redrawnY = redrawnIndices(ys, rows.length);

  /** A poster, a door or a crack stands for the whole wall between two posts, over any stroke in it. */
  function drawWall(x: number, y: number, code?: number): void {
    const [cell, isAcross] = [cellAt(raster, x, y), y % LATTICE_PITCH === 0];
    if (code === undefined && symbols[cell] !== BLANK) return;
    symbols[cell] = symbols[cell + (isAcross ? 1 : raster.width)] = code ?? (isAcross ? DASH : BAR);
  }

  function drawSymbol(row: Row, column: number, x: number, y: number, within: boolean): void {
    const symbol = row.text[column];
    const type = legend.get(symbol)?.type;
    const isMarker = type === 'hunter' || type === 'treasure';
    const [onColumn, onRow] = [x % LATTICE_PITCH === 0, y % LATTICE_PITCH === 0];
    if (type === 'floor' || (within && onColumn && onRow && !isMarker)) return;
    const isStroke = type ? type === 'wall' : '+-|_'.includes(symbol);
    const isSet = type ? isSetInWall(legend, symbol) : '*='.includes(symbol) || report.doubted.has(symbol);
    if (within && (onColumn || onRow) && (isStroke || isSet))
      return drawWall(x, y, isSet ? symbol.charCodeAt(0) : undefined);
    const place = placeIn(row, column);
    const inWord = !within && /\p{L}/u.test(row.text.charAt(column - 1) + row.text.charAt(column + 1));
    const belongs = within ? type && !isStroke && !isSet : isMarker && !inWord;
    if (belongs && putInRoom(raster, x, y, symbol, place)) return;
    report.add(place, { cause: 'off-lattice', symbol, isWall: within && '|-+'.includes(symbol) });
  }

  rows.forEach((row, line) => {
    const { text } = row;
    const y = redrawnY[line];
    for (let column = 0; column < text.length; column++) {
      const code = text.charCodeAt(column);
      if (code === BLANK) continue;
      const x = redrawnX[column];
      const within = x >= 0 && y >= 0 && x < columns.length && y < lines.length;
      const isOnLine = within && (x % LATTICE_PITCH === 0 || y % LATTICE_PITCH === 0);
      // Nearly all of a large maze is plain strokes.
      if (isOnLine && (code === DASH || code === BAR || code === POST)) drawWall(x, y);
      else drawSymbol(row, column, x, y, within);
    }
  });
  return raster;
}
