// Draws a maze from above as SVG, with the shortest route. One unit is one cell.
import { type Cell, type Lock, type Maze, ROW_SYMBOL } from './maze.ts';
import { explore } from './reach.ts';
import { shortestRoute } from './route.ts';
import { TILE } from './terrain.ts';

/** Sealed floor is nearly wall: a hollow pillar looks solid, yet a room that was shut by mistake shows. */
const COLOURS = {
  floor: '#f3ead8',
  wall: '#3b3128',
  sealed: '#55483b',
  cracked: '#a8957c',
  route: '#d1492e',
  ink: '#1d1a16',
};
const LOCK_COLOURS: Record<Lock, string> = {
  red: '#c8372d',
  blue: '#2f6fd0',
  green: '#2f9150',
  gold: '#c99700',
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

function square({ x, y }: Cell, colour: string, side = 1): string {
  return `<rect x="${x - side / 2}" y="${y - side / 2}" width="${side}" height="${side}" fill="${colour}"/>`;
}

function token({ x, y }: Cell, colour: string, letter: string, title: string): string {
  const disc = `<circle cx="${x}" cy="${y}" r=".48" fill="${colour}"/>`;
  return `<g><title>${title}</title>${disc}<text x="${x}" y="${y}" dy=".25">${letter}</text></g>`;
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

function* each<Thing>(
  things: readonly Thing[],
  draw: (thing: Thing, rank: number) => string,
): Generator<string, void> {
  for (let rank = 0; rank < things.length; rank++) yield `${draw(things[rank], rank)}\n`;
}

/** The picture a piece at a time, so that a command need not hold all of it. */
export function* piecesOfSvg(maze: Maze): Generator<string, void> {
  const { width, height, rows } = maze;
  const fitted = Math.floor(PIXELS.side / Math.max(width, height));
  const scale = Math.max(PIXELS.smallestCell, Math.min(PIXELS.largestCell, fitted));
  yield `<svg xmlns="http://www.w3.org/2000/svg" width="${width * scale}" height="${height * scale}" viewBox="-.5 -.5 ${width} ${height}" fill="#fff" font-family="sans-serif" font-size=".7" font-weight="bold" text-anchor="middle">\n`;
  yield `<title>${escapeText(maze.name ?? 'Maze')}</title>\n`;
  yield `<rect x="-.5" y="-.5" width="${width}" height="${height}" fill="${COLOURS.floor}"/>\n`;
  yield runsOf(rows, ROW_SYMBOL.wall + ROW_SYMBOL.post + ROW_SYMBOL.cabinet, 'wall');
  yield runsOf(rows, ROW_SYMBOL.cracked, 'cracked');
  yield runsOf(findSealedFloor(maze), SEALED, 'sealed');
  yield* each(maze.posters, (poster) => square(poster, '#4aa3a0', 0.6));
  yield* each(maze.marks, (mark) => square(mark, '#ddcfb0', 0.8));
  yield* each(maze.crates, (crate) => square(crate, '#a9712f', 0.86));
  yield* each(maze.doors, (door) => square(door, LOCK_COLOURS[door.lock]));
  yield* each(maze.torches, (torch) => square(torch, '#f29a1f', 0.35));
  yield routeOf(maze);
  yield* each(maze.cabinets, (cabinet) =>
    token(cabinet, '#7a3fb0', 'A', `${cabinet.game} cabinet: ${cabinet.prize}`),
  );
  yield* each(maze.keys, (key) => token(key, LOCK_COLOURS[key.lock], 'K', `${key.lock} key`));
  yield* each(maze.medkits, (medkit) => token(medkit, '#2f9150', '+', 'medkit'));
  yield* each(maze.weapons, (pickup) => token(pickup, '#5d6670', 'W', pickup.weapon));
  yield* each(maze.secrets, (secret) => token(secret, '#b0559c', '?', 'secret'));
  yield* each(maze.teleporters.flat(), (end, rank) =>
    token(end, '#1592a8', `${(rank >> 1) + 1}`, 'teleporter'),
  );
  yield* each(maze.guardians, (guardian) => token(guardian, COLOURS.ink, 'G', guardian.kind));
  yield `${token(maze.hunter, '#2f6fd0', 'C', 'hunter')}\n`;
  yield `${token(maze.treasure, '#c99700', 'T', 'treasure')}\n</svg>\n`;
}

export function writeSvg(maze: Maze): string {
  return [...piecesOfSvg(maze)].join('');
}
