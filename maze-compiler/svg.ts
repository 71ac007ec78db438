// Draws a maze from above as SVG, with the shortest route. One unit is one cell.
import { type Cell, type Lock, type Maze, ROW_SYMBOL } from './maze.ts';
import { shortestRoute } from './route.ts';

const COLOURS = { floor: '#f3ead8', wall: '#3b3128', cracked: '#a8957c', route: '#d1492e', ink: '#1d1a16' };
const LOCK_COLOURS: Record<Lock, string> = {
  red: '#c8372d',
  blue: '#2f6fd0',
  green: '#2f9150',
  gold: '#c99700',
};
/** The longer side of the picture aims at this many pixels, within the bounds on a cell. */
const PIXELS = { side: 1200, smallestCell: 2, largestCell: 32 };

function escapeText(text: string): string {
  // XML has no way to write most control characters.
  return text
    .replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' ')
    .replace(/[<>&]/g, (symbol) => `&#${symbol.charCodeAt(0)};`);
}

/** One stroke, a cell thick, for each run of `symbols` in a row. */
function runsOf(rows: readonly string[], symbols: string, colour: string): string {
  const run = new RegExp(`[${symbols}]+`, 'g');
  const strokes = rows.map((row, y) =>
    Array.from(row.matchAll(run), ({ 0: cells, index }) => `M${index} ${y}h${cells.length}`).join(''),
  );
  return `<path transform="translate(-.5)" stroke="${colour}" shape-rendering="crispEdges" d="${strokes.join('')}"/>`;
}

function routeOf(maze: Maze): string {
  const moves = shortestRoute(maze).map(({ x, y }, step, route) => {
    const walked = step > 0 && Math.abs(x - route[step - 1].x) + Math.abs(y - route[step - 1].y) === 1;
    return `${walked ? 'L' : 'M'}${x} ${y}`;
  });
  const style = `fill="none" stroke="${COLOURS.route}" stroke-width=".3" stroke-linejoin="round" stroke-linecap="round"`;
  return `<path id="route" ${style} d="${moves.join('')}"/>`;
}

function square({ x, y }: Cell, colour: string, side = 1): string {
  return `<rect x="${x - side / 2}" y="${y - side / 2}" width="${side}" height="${side}" fill="${colour}"/>`;
}

function token({ x, y }: Cell, colour: string, letter: string, title: string): string {
  const disc = `<circle cx="${x}" cy="${y}" r=".48" fill="${colour}"/>`;
  return `<g><title>${title}</title>${disc}<text x="${x}" y="${y}" dy=".25">${letter}</text></g>`;
}

export function writeSvg(maze: Maze): string {
  const { width, height, rows } = maze;
  const fitted = Math.floor(PIXELS.side / Math.max(width, height));
  const scale = Math.max(PIXELS.smallestCell, Math.min(PIXELS.largestCell, fitted));
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width * scale}" height="${height * scale}" viewBox="-.5 -.5 ${width} ${height}" fill="#fff" font-family="sans-serif" font-size=".7" font-weight="bold" text-anchor="middle">`,
    `<title>${escapeText(maze.name ?? 'Maze')}</title>`,
    `<rect x="-.5" y="-.5" width="${width}" height="${height}" fill="${COLOURS.floor}"/>`,
    runsOf(rows, ROW_SYMBOL.wall + ROW_SYMBOL.post + ROW_SYMBOL.cabinet, COLOURS.wall),
    runsOf(rows, ROW_SYMBOL.cracked, COLOURS.cracked),
    maze.posters.map((poster) => square(poster, '#4aa3a0', 0.6)),
    maze.marks.map((mark) => square(mark, '#ddcfb0', 0.8)),
    maze.crates.map((crate) => square(crate, '#a9712f', 0.86)),
    maze.doors.map((door) => square(door, LOCK_COLOURS[door.lock])),
    maze.torches.map((torch) => square(torch, '#f29a1f', 0.35)),
    routeOf(maze),
    maze.cabinets.map((cabinet) =>
      token(cabinet, '#7a3fb0', 'A', `${cabinet.game} cabinet: ${cabinet.prize}`),
    ),
    maze.keys.map((key) => token(key, LOCK_COLOURS[key.lock], 'K', `${key.lock} key`)),
    maze.medkits.map((medkit) => token(medkit, '#2f9150', '+', 'medkit')),
    maze.weapons.map((pickup) => token(pickup, '#5d6670', 'W', pickup.weapon)),
    maze.secrets.map((secret) => token(secret, '#b0559c', '?', 'secret')),
    maze.teleporters.flatMap((ends, pair) =>
      ends.map((end) => token(end, '#1592a8', `${pair + 1}`, 'teleporter')),
    ),
    maze.guardians.map((guardian) => token(guardian, COLOURS.ink, 'G', guardian.kind)),
    token(maze.hunter, '#2f6fd0', 'C', 'hunter'),
    token(maze.treasure, '#c99700', 'T', 'treasure'),
    '</svg>\n',
  ]
    .flat()
    .join('\n');
}
