// Draws a playtest on the plan: the routes of all its games, where each was lost, and one game in full.
import { TURN } from '../../core/math.ts';
import type { Game } from './game.ts';
import type { Playtest } from './playtest.ts';

type Pen = CanvasRenderingContext2D;

const INKS = { won: '#6fe0bc', lost: '#ff6a50', timeout: '#c4b090' } as const;
/** A longer step than this, in cells, went through a teleporter. */
const LEAP = 3.5;
/** The routes are drawn once, on a texture of at most so many texels to a cell and to a side. */
const TEXELS = { cell: 12, side: 1400 } as const;

const texture = document.createElement('canvas');
/** The games that are on it. A playtest that goes on only adds to them. */
let painted: readonly Game[] = [];

function traceRoute(pen: Pen, { route }: Game): void {
  pen.beginPath();
  pen.moveTo(route[0], route[1]);
  for (let at = 2; at < route.length; at += 2) {
    const step = Math.hypot(route[at] - route[at - 2], route[at + 1] - route[at - 1]);
    if (step > LEAP) pen.moveTo(route[at], route[at + 1]);
    else if (step > 0) pen.lineTo(route[at], route[at + 1]);
  }
}

function paintTexture({ maze: { width, height }, games }: Playtest): void {
  const scale = Math.min(TEXELS.cell, TEXELS.side / Math.max(width, height));
  const pen = texture.getContext('2d') as Pen;
  if (painted.length === 0 || painted.some((game, at) => game !== games[at])) {
    Object.assign(texture, { width: width * scale, height: height * scale });
    painted = [];
  }
  pen.setTransform(texture.width / width, 0, 0, texture.height / height, 0, 0);
  Object.assign(pen, { lineWidth: Math.max(0.16, 1.5 / scale), lineJoin: 'bevel', globalAlpha: 0.16 });
  for (const game of games.slice(painted.length)) {
    traceRoute(pen, game);
    pen.strokeStyle = INKS[game.outcome];
    pen.stroke();
  }
  painted = games;
}

export function drawTraffic(pen: Pen, test: Playtest, isFaint: boolean): void {
  if (test.games.length === 0) return;
  if (painted !== test.games) paintTexture(test);
  Object.assign(pen, { imageSmoothingEnabled: true, globalAlpha: isFaint ? 0.3 : 1 });
  pen.drawImage(texture, 0, 0, test.maze.width, test.maze.height);
  pen.globalAlpha = 1;
}

/** Strokes the pen's path with a dark rim. */
function strokeBoldly(pen: Pen, ink: string, pixel: number): void {
  Object.assign(pen, { strokeStyle: '#0e0908', lineWidth: 4.5 * pixel });
  pen.stroke();
  Object.assign(pen, { strokeStyle: ink, lineWidth: 2 * pixel });
  pen.stroke();
}

function traceCrosses(pen: Pen, games: readonly Game[], arm: number): void {
  pen.beginPath();
  for (const { x, y } of games) {
    pen.moveTo(x - arm, y - arm);
    pen.lineTo(x + arm, y + arm);
    pen.moveTo(x + arm, y - arm);
    pen.lineTo(x - arm, y + arm);
  }
}

/** A cross marks where each game was lost or given up, and a ring where the one in full went wrong. */
export function drawEnds(pen: Pen, { games }: Playtest, inFull: Game | undefined, pixel: number): void {
  pen.save();
  pen.globalAlpha = inFull ? 0.45 : 1;
  for (const outcome of ['timeout', 'lost'] as const) {
    traceCrosses(
      pen,
      games.filter((game) => game.outcome === outcome),
      4 * pixel,
    );
    strokeBoldly(pen, INKS[outcome], pixel);
  }
  if (inFull) {
    Object.assign(pen, { globalAlpha: 1, lineJoin: 'round' });
    traceRoute(pen, inFull);
    strokeBoldly(pen, '#ffffff', pixel);
  }
  if (inFull?.turn) {
    traceCrosses(pen, [inFull], 7 * pixel);
    strokeBoldly(pen, '#ffffff', pixel);
    pen.beginPath();
    pen.arc(inFull.turn.x, inFull.turn.y, 8 * pixel, 0, TURN);
    strokeBoldly(pen, '#f0b848', pixel);
  }
  pen.restore();
}
