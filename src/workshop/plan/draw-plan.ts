// Draws the whole plan, from the ground up to the cursor. The pen is scaled so that all lengths here are in cells.
import type { Cell } from '../../../maze-compiler/maze.ts';
import { PIECES } from '../../../maze-compiler/pieces.ts';
import { TURN } from '../../core/math.ts';
import type { Area } from '../maze/area.ts';
import type { Stroke } from '../maze/paint.ts';
import { cellAt, codeOf, type Survey } from '../maze/survey.ts';
import { drawGrades, drawGuardians } from '../overlays/draw-layer.ts';
import type { Layer } from '../overlays/layer.ts';
import { drawEnds, drawTraffic } from '../playtest/draw-games.ts';
import type { Game } from '../playtest/game.ts';
import type { Playtest } from '../playtest/playtest.ts';
import type { Camera } from './camera.ts';
import { drawAllBadges, drawGlyph, drawGround, drawThings } from './draw-ground.ts';

type Pen = CanvasRenderingContext2D;

export interface Picture {
  readonly survey: Survey;
  readonly camera: Camera;
  /** The cells that the canvas shows, if any. */
  readonly view?: Area;
  readonly layer?: Layer;
  readonly playtest?: Playtest;
  /** The one whose route stands out. */
  readonly game?: Game;
  /** Those that the survey lacks as yet, and what would be painted if the pointer were released now. */
  readonly strokes: readonly Stroke[];
  readonly selection?: Area;
  /** Where the selection is being dragged to. */
  readonly destination?: Cell;
  readonly cursor?: Cell;
}

const SEVERITY_COLOURS = { error: '#ff6a50', warning: '#f0b848' };

/** Leaves out the steps that go straight on, and lifts the pen between cells that are not side by side. */
function drawLine(pen: Pen, cells: Int32Array, width: number, colour: string): void {
  const middle = (cell: number): [number, number] => [(cell % width) + 0.5, Math.floor(cell / width) + 0.5];
  pen.beginPath();
  for (let at = 0; at < cells.length; at++) {
    const step = cells[at] - cells[at - 1];
    if (Math.abs(step) !== 1 && Math.abs(step) !== width) pen.moveTo(...middle(cells[at]));
    else if (cells[at + 1] - cells[at] !== step) pen.lineTo(...middle(cells[at]));
  }
  pen.strokeStyle = colour;
  pen.stroke();
}

function drawRoutes(pen: Pen, { survey, playtest }: Picture, pixel: number): void {
  const { route, beats, width, teleporters } = survey;
  pen.lineWidth = Math.max(0.1, 1.5 * pixel);
  // It would pass for a bot's.
  if (!playtest) drawLine(pen, route, width, '#58c0a0b0');
  drawLine(pen, beats, width, `${PIECES.beat.colour}b0`);

  pen.beginPath();
  for (const [from, to] of teleporters) {
    pen.moveTo(from.x + 0.5, from.y + 0.5);
    pen.lineTo(to.x + 0.5, to.y + 0.5);
  }
  pen.lineWidth = pixel;
  pen.strokeStyle = `${PIECES.teleporter.colour}70`;
  pen.stroke();
}

function drawProblems(pen: Pen, survey: Survey, pixel: number): void {
  pen.lineWidth = 2 * pixel;
  for (const { severity, line, column } of survey.diagnostics) {
    const cell = cellAt(survey, line, column);
    if (!cell) continue;
    pen.beginPath();
    pen.arc(cell.x + 0.5, cell.y + 0.5, Math.max(0.95, 11 * pixel), 0, TURN);
    pen.strokeStyle = SEVERITY_COLOURS[severity];
    pen.fillStyle = `${SEVERITY_COLOURS[severity]}40`;
    pen.fill();
    pen.stroke();
  }
}

function drawStroke(pen: Pen, { piece, cells }: Stroke): void {
  pen.globalAlpha = 0.75;
  pen.fillStyle = piece === 'wall' ? '#fff0c8' : '#120c0a';
  const code = codeOf(piece);
  for (const { x, y } of cells) {
    pen.fillRect(x, y, 1, 1);
    if (piece !== 'wall' && piece !== 'floor') drawGlyph(pen, code, x, y, 1);
  }
  pen.globalAlpha = 1;
}

/** While it is dragged, a copy of its pixels follows the pointer. */
function drawSelection(pen: Pen, area: Area, { camera, destination }: Picture, pixel: number): void {
  const { scale, left, top } = camera;
  const { x, y, width, height } = { ...area, ...destination };
  if (destination) {
    const source = [left + area.x * scale, top + area.y * scale, width * scale, height * scale] as const;
    pen.globalAlpha = 0.85;
    pen.drawImage(pen.canvas, ...source, x, y, width, height);
    pen.globalAlpha = 1;
  }
  Object.assign(pen, { fillStyle: '#6ab4e830', strokeStyle: '#0e0908', lineWidth: 2 * pixel });
  pen.fillRect(x, y, width, height);
  pen.strokeRect(x, y, width, height);
  pen.strokeStyle = '#ffffff';
  pen.setLineDash([5 * pixel, 4 * pixel]);
  pen.strokeRect(x, y, width, height);
  pen.setLineDash([]);
}

function drawCursor(pen: Pen, { x, y }: Cell, pixel: number): void {
  const size = Math.max(1, 7 * pixel);
  pen.lineWidth = 1.5 * pixel;
  pen.strokeStyle = '#ffffff';
  pen.strokeRect(x + (1 - size) / 2, y + (1 - size) / 2, size, size);
}

export function drawPlan(pen: Pen, picture: Picture): void {
  const { survey, camera, view, layer, playtest, game, strokes, selection, cursor } = picture;
  /** The size of a CSS pixel, in cells. */
  const pixel = devicePixelRatio / camera.scale;
  pen.resetTransform();
  pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
  pen.setTransform(camera.scale, 0, 0, camera.scale, camera.left, camera.top);
  const ground = view && { survey, view, scale: camera.scale };
  if (ground) drawGround(pen, ground, layer !== undefined);
  if (layer) drawGrades(pen, layer, survey);
  if (playtest) drawTraffic(pen, playtest, game !== undefined);
  drawRoutes(pen, picture, pixel);
  if (ground) drawThings(pen, ground, 13 * pixel, layer?.overlay === 'cones');
  if (layer) drawGuardians(pen, layer, pixel);
  if (ground) drawAllBadges(pen, ground);
  if (playtest) drawEnds(pen, playtest, game, pixel);
  drawProblems(pen, survey, pixel);
  for (const stroke of strokes) drawStroke(pen, stroke);
  if (selection) drawSelection(pen, selection, picture, pixel);
  else if (cursor) drawCursor(pen, cursor, pixel);
}
