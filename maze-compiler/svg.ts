// Draws a maze from above as SVG, with the shortest route and the beats. One unit is one cell.
import { type Badge, BADGE_SIZE, badgesOf } from './badges.ts';
import { traceBeats } from './beats.ts';
import { type Cell, type Maze, ROW_SYMBOL } from './maze.ts';
import { explore } from './reach.ts';
import { shortestRoute } from './solve.ts';
import { TILE } from './terrain.ts';
import { markOf, phraseOf, PIECE_NAMES, type PieceName, rowOf, thingsOf } from './things.ts';

/** Sealed floor is nearly wall: a hollow pillar looks solid, yet a room that was shut by mistake shows. */
const COLOURS = {
  floor: '#f3ead8',
  wall: '#3b3128',
  sealed: '#55483b',
  cracked: '#a8957c',
  route: '#d1492e',
  beats: '#5b4fb0',
  ink: '#1d1a16',
};
/** The longer side of the picture aims at this many pixels, within the bounds on a cell. */
const PIXELS = { side: 1200, smallestCell: 2, largestCell: 32 };
const SEALED = 's';
const SQUARE = 'rect x="-.5" y="-.5" width="1" height="1"';
/** These lie under the lines. */
const FLOORINGS: readonly PieceName[] = ['gravel', 'carpet'];

/** In ASCII, which no shell can garble. */
export function escapeText(text: string): string {
  // XML has no way to write most control characters.
  return text
    .replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' ')
    .replace(/[<>&]|[^ -~]/gu, (symbol) => `&#${symbol.codePointAt(0)};`);
}

/** One stroke, a cell thick, for each run of `symbols` in a row. */
function runsOf(rows: readonly string[], symbols: string, id: keyof typeof COLOURS): string {
  const run = new RegExp(`[${symbols}]+`, 'g');
  const strokes = rows.map((row, y) =>
    Array.from(row.matchAll(run), ({ 0: cells, index }) => `M${index} ${y}h${cells.length}`).join(''),
  );
  return `<path id="${id}" transform="translate(-.5)" stroke="${COLOURS[id]}" shape-rendering="crispEdges" d="${strokes.join('')}"/>\n`;
}

/** Lifts the pen between cells that are not side by side, and leaves out those that it passes straight through. */
function movesThrough(cells: readonly Cell[]): string {
  const moves = cells.map(({ x, y }, step) => {
    const [last, next] = [cells[step - 1], cells[step + 1]];
    if (!last || Math.abs(x - last.x) + Math.abs(y - last.y) !== 1) return `M${x} ${y}`;
    return next?.x === 2 * x - last.x && next.y === 2 * y - last.y ? '' : `L${x} ${y}`;
  });
  return moves.join('');
}

function lineOf(id: 'route' | 'beats', width: number, moves: string): string {
  return `<path id="${id}" fill="none" stroke="${COLOURS[id]}" stroke-width="${width}" stroke-linejoin="round" stroke-linecap="round" d="${moves}"/>\n`;
}

function beatsOf(maze: Maze): string {
  const { trails } = traceBeats(maze);
  const moves = trails.map(({ cells, isLoop }) => movesThrough(isLoop ? [...cells, cells[0]] : cells));
  return moves.length > 0 ? lineOf('beats', 0.12, moves.join('')) : '';
}

function badgeOf({ glyph, colour, x, y }: Badge): string {
  const place = `translate(${x.toFixed(2)} ${y.toFixed(2)})scale(${(BADGE_SIZE / 24).toFixed(3)})translate(-12 -12)`;
  return `<path transform="${place}" fill="${colour}" stroke="${COLOURS.ink}" stroke-width="5" stroke-linejoin="round" paint-order="stroke" d="${glyph}"/>`;
}

/** The mark on a disc, or on a square where it fills its cell. A pair shows its number, and loot its worth. */
function tokenOf(name: PieceName, thing: Cell, pair: number): string {
  const { blocks, ground, isPaired } = rowOf(name);
  const { colour, glyph } = markOf(name, thing);
  const mark = `<path transform="scale(.032)translate(-12 -12)" d="${glyph}"/>`;
  if (name === 'beat') return `<circle r=".14" fill="${COLOURS.beats}"/>`;
  if (FLOORINGS.includes(name))
    return `<g opacity=".45"><${SQUARE} fill="${colour}"/><g opacity=".5">${mark}</g></g>`;
  const shape = blocks || ground !== 'floor' ? SQUARE : 'circle r=".55"';
  return [
    `<${shape} fill="${colour}" stroke="${COLOURS.ink}" stroke-width=".06"/>`,
    isPaired ? `<text dy=".25">${pair}</text>` : mark,
    'value' in thing ? `<text y=".95" font-size=".45">${String(thing.value)}</text>` : '',
    ...badgesOf(thing).map(badgeOf),
  ].join('');
}

/** Each thing is a use of its meaning's token, which is drawn once and has the meaning's phrase as its title. */
function* tokensOf(maze: Maze, name: PieceName): Generator<string, void> {
  const ids = new Map<string, string>();
  for (const [rank, thing] of thingsOf(maze, name).entries()) {
    const pair = (rank >> 1) + 1;
    const phrase = phraseOf(name, thing) + (rowOf(name).isPaired ? ` ${pair}` : '');
    if (!ids.has(phrase)) {
      const id = phrase.includes('"') ? `${name}-${ids.size + 1}` : phrase.replaceAll(' ', '-');
      ids.set(phrase, id);
      yield `<defs><g id="${id}"><title>${escapeText(phrase)}</title>${tokenOf(name, thing, pair)}</g></defs>\n`;
    }
    yield `<use href="#${ids.get(phrase)}" x="${thing.x}" y="${thing.y}"/>\n`;
  }
}

/** Rows that hold `SEALED` for floor that the hunter can never stand on. */
function findSealedFloor(maze: Maze): string[] {
  const { cameFrom, twins, terrain } = explore(maze, maze.hunter);
  // A teleporter that is stepped on carries the hunter off at once, yet it is not sealed.
  const isSealed = (cell: number): boolean =>
    !cameFrom[cell] && terrain.tiles[cell] === TILE.floor && !cameFrom[twins.get(cell) ?? cell];
  return maze.rows.map((row, y) =>
    Array.from(row, (_, x) => (isSealed(y * maze.width + x) ? SEALED : ' ')).join(''),
  );
}

/** The picture a chunk at a time, so that a command need not hold all of it. */
export function* chunksOfSvg(maze: Maze): Generator<string, void> {
  const { width, height, rows } = maze;
  const fitted = Math.floor(PIXELS.side / Math.max(width, height));
  const scale = Math.max(PIXELS.smallestCell, Math.min(PIXELS.largestCell, fitted));
  yield `<svg xmlns="http://www.w3.org/2000/svg" width="${width * scale}" height="${height * scale}" viewBox="-.5 -.5 ${width} ${height}" fill="${COLOURS.ink}" fill-rule="evenodd" font-family="sans-serif" font-size=".7" font-weight="bold" text-anchor="middle">\n`;
  yield `<title>${escapeText(maze.name ?? 'Maze')}</title>\n`;
  yield `<rect x="-.5" y="-.5" width="${width}" height="${height}" fill="${COLOURS.floor}"/>\n`;
  yield runsOf(rows, ROW_SYMBOL.wall + ROW_SYMBOL.post + ROW_SYMBOL.cabinet, 'wall');
  yield runsOf(rows, ROW_SYMBOL.cracked, 'cracked');
  yield runsOf(findSealedFloor(maze), SEALED, 'sealed');
  for (const name of FLOORINGS) yield* tokensOf(maze, name);
  yield lineOf('route', 0.3, movesThrough(shortestRoute(maze)));
  yield beatsOf(maze);
  for (const name of PIECE_NAMES.toReversed()) if (!FLOORINGS.includes(name)) yield* tokensOf(maze, name);
  yield '</svg>\n';
}

export function writeSvg(maze: Maze): string {
  return [...chunksOfSvg(maze)].join('');
}
