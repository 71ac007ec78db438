// Draws a maze from above as SVG, with the shortest route. One unit is one cell.
import { type Maze, ROW_SYMBOL } from './maze.ts';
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
  ink: '#1d1a16',
};
/** The longer side of the picture aims at this many pixels, within the bounds on a cell. */
const PIXELS = { side: 1200, smallestCell: 2, largestCell: 32 };
const SEALED = 's';

/** In ASCII, which no shell can garble. */
function escapeText(text: string): string {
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

function routeOf(maze: Maze): string {
  const moves = shortestRoute(maze).map(({ x, y }, step, route) => {
    const walked = step > 0 && Math.abs(x - route[step - 1].x) + Math.abs(y - route[step - 1].y) === 1;
    return `${walked ? 'L' : 'M'}${x} ${y}`;
  });
  const style = `fill="none" stroke="${COLOURS.route}" stroke-width=".3" stroke-linejoin="round" stroke-linecap="round"`;
  return `<path id="route" ${style} d="${moves.join('')}"/>\n`;
}

/** Each thing is a use of its meaning's token, which is drawn once: the mark on a disc, or on a square where it fills its cell. */
function* tokensOf(maze: Maze, name: PieceName): Generator<string, void> {
  const { blocks, ground, isPaired } = rowOf(name);
  const shape = blocks || ground !== 'floor' ? 'rect x="-.5" y="-.5" width="1" height="1"' : 'circle r=".55"';
  const drawn = new Set<string>();
  for (const [rank, thing] of thingsOf(maze, name).entries()) {
    const phrase = phraseOf(name, thing) + (isPaired ? ` ${(rank >> 1) + 1}` : '');
    const id = phrase.replaceAll(' ', '-');
    if (!drawn.has(id)) {
      const { colour, glyph } = markOf(name, thing);
      const sign = isPaired
        ? `<text dy=".25">${(rank >> 1) + 1}</text>`
        : `<path transform="scale(.032)translate(-12 -12)" d="${glyph}"/>`;
      yield `<defs><g id="${id}"><title>${phrase}</title><${shape} fill="${colour}" stroke="${COLOURS.ink}" stroke-width=".06"/>${sign}</g></defs>\n`;
      drawn.add(id);
    }
    yield `<use href="#${id}" x="${thing.x}" y="${thing.y}"/>\n`;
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
  yield routeOf(maze);
  for (const name of PIECE_NAMES.toReversed()) yield* tokensOf(maze, name);
  yield '</svg>\n';
}

export function writeSvg(maze: Maze): string {
  return [...chunksOfSvg(maze)].join('');
}
