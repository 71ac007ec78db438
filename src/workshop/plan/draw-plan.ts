// Draws the whole plan: the ground, then route and beats, the playtest's heat, problems, cursor and stroke.
// The pen is scaled so that all lengths here are in cells.
import type { Cell } from '../../../maze-compiler/maze.ts';
import { PIECES } from '../../../maze-compiler/pieces.ts';
import { TURN, type Vector } from '../../core/math.ts';
import type { Stroke } from '../maze/paint.ts';
import { cellAt, codeOf, type Survey } from '../maze/survey.ts';
import type { Camera } from './camera.ts';
import { drawGlyph, drawGround, drawThings } from './draw-ground.ts';

type Pen = CanvasRenderingContext2D;

export interface Overlay {
  readonly cursor?: Cell;
  /** What would be painted if the pointer were released now. */
  readonly stroke?: Stroke;
  /** Where the bot died. */
  readonly deaths: readonly Vector[];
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

function drawRoutes(pen: Pen, { route, beats, width, teleporters }: Survey, pixel: number): void {
  pen.lineWidth = Math.max(0.1, 1.5 * pixel);
  drawLine(pen, route, width, '#58c0a0b0');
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

/** Each death is a faint glow. They add up, through red and orange to white. */
function drawHeat(pen: Pen, deaths: readonly Vector[], radius: number): void {
  pen.globalCompositeOperation = 'lighter';
  for (const { x, y } of deaths) {
    const glow = pen.createRadialGradient(x, y, 0, x, y, radius);
    glow.addColorStop(0, '#ff401880');
    glow.addColorStop(1, '#ff401800');
    pen.fillStyle = glow;
    pen.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
  }
  pen.globalCompositeOperation = 'source-over';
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
  for (const { x, y } of cells) {
    pen.fillRect(x, y, 1, 1);
    if (piece !== 'wall' && piece !== 'floor') drawGlyph(pen, codeOf(piece), x, y, 1);
  }
  pen.globalAlpha = 1;
}

export function drawPlan(
  pen: Pen,
  survey: Survey,
  camera: Camera,
  { cursor, stroke, deaths }: Overlay,
): void {
  /** The size of a CSS pixel, in cells. */
  const pixel = devicePixelRatio / camera.scale;
  pen.resetTransform();
  pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
  pen.setTransform(camera.scale, 0, 0, camera.scale, camera.left, camera.top);
  drawGround(pen, survey, camera);
  drawHeat(pen, deaths, Math.max(2.2, 10 * pixel));
  drawRoutes(pen, survey, pixel);
  drawThings(pen, survey, camera, 13 * pixel);
  drawProblems(pen, survey, pixel);
  if (stroke) drawStroke(pen, stroke);
  if (!cursor) return;
  const size = Math.max(1, 7 * pixel);
  pen.lineWidth = 1.5 * pixel;
  pen.strokeStyle = '#ffffff';
  pen.strokeRect(cursor.x + (1 - size) / 2, cursor.y + (1 - size) / 2, size, size);
}
