// What one press of the mouse or of a finger does on the plan, with each tool.
import { signal } from '@preact/signals';
import { columnsOfRow } from '../../../maze-compiler/layout.ts';
import type { Cell } from '../../../maze-compiler/maze.ts';
import { indexOf } from '../../../maze-compiler/reach.ts';
import { distance, nearestFirst, type Vector } from '../../core/math.ts';
import type { Launcher } from '../launcher.ts';
import { areaBetween, clipped, holds } from '../maze/area.ts';
import { SINGLE_PIECES, type Stroke } from '../maze/paint.ts';
import { meaningOf, SAMPLES, type Piece } from '../maze/pieces.ts';
import { GUARDIAN_CODES } from '../maze/survey.ts';
import type { Game } from '../playtest/game.ts';
import { playtest } from '../playtest/playtest.ts';
import { inspected, survey, tool } from '../state.ts';
import { whenSurveyed } from '../surveying.ts';
import { moveCursor } from '../text/editor.ts';
import { camera, cellUnder, pan, placeUnder, zoom } from './camera.ts';
import { applyStroke, onPlan, showUntilSurveyed, steadied } from './painting.ts';
import { destination, isCopying, selection, transplantSelection } from './selection.ts';
import { cellsBetween, cellsLike, cellsOfBox } from './shapes.ts';

/** Its points are in canvas pixels. Nothing reaches the text before the release, so it can be given up. */
export interface Drag {
  move(to: Vector): void;
  release(at: Vector): void;
}

/** The stroke under way, or the cell under an idle pointer. */
export const stroke = signal<Stroke | undefined>();

/** Below this many pixels a cell, one cannot aim at a cell, so a click zooms in instead. */
const SMALLEST_PAINTED_SCALE = 3;
/** In CSS pixels: a press that moves by less is a click, and one that is nearer to a cross is on it. */
const SLACK = { click: 5, cross: 9 } as const;

export const canAim = (): boolean => camera.value.scale >= SMALLEST_PAINTED_SCALE;

function placeCursor({ x, y }: Cell): void {
  const { layout } = survey.value;
  const [line, column] = [layout.lines[y], columnsOfRow(layout, y)[x]];
  if (line && column) moveCursor({ line, column });
}

/** The game whose cross is there. A guardian comes first, or a heap of crosses would bury it. */
export function gameUnder(point: Vector): Game | undefined {
  const [place, games] = [placeUnder(point), playtest.value?.games];
  if (!games || GUARDIAN_CODES.has(survey.value.cells[indexOf(survey.value, cellUnder(point))]))
    return undefined;
  const nearest = nearestFirst(
    place,
    games.filter(({ outcome }) => outcome !== 'won'),
  ).at(0);
  const reach = (SLACK.cross * devicePixelRatio) / camera.value.scale;
  return nearest && distance(nearest, place) < reach ? nearest : undefined;
}

/** A drag pans, and a click chooses. */
export function startPointing(start: Vector, launcher: Launcher): Drag {
  let [last, hasMoved] = [start, false];
  return {
    move(to) {
      hasMoved ||= distance(start, to) > SLACK.click * devicePixelRatio;
      if (!hasMoved) return;
      pan(to.x - last.x, to.y - last.y);
      last = to;
    },
    release(at) {
      if (hasMoved) return;
      const game = gameUnder(at);
      if (game) return void launcher.watch(game);
      placeCursor(cellUnder(at));
      if (canAim()) inspected.value = cellUnder(at);
      else zoom(4, at);
    },
  };
}

export function startPainting(start: Vector, piece: Piece, shape = tool.value): Drag {
  const first = steadied(cellUnder(start));
  let cells = [first];
  stroke.value = { piece, cells: cells.map(onPlan) };
  return {
    move(to) {
      const cell = steadied(cellUnder(to));
      if (SINGLE_PIECES.has(piece) || shape === 'fill') cells = [cell];
      else if (shape === 'box') cells = cellsOfBox(first, cell, piece === 'floor');
      else cells = cells.concat(cellsBetween(cells[cells.length - 1], cell));
      stroke.value = { piece, cells: cells.map(onPlan) };
    },
    release(at) {
      placeCursor(cellUnder(at));
      const isFill = shape === 'fill' && !SINGLE_PIECES.has(piece);
      const made = { piece, cells: cells.map(onPlan) };
      applyStroke(piece, (current) => (isFill ? cellsLike(current, onPlan(cells[0])) : cells.map(onPlan)));
      showUntilSurveyed(made);
      // A new guardian asks for its orders, and a blank note for its text.
      const meaning = meaningOf(piece);
      const isBlank = meaning.type === 'note' && meaning.text === SAMPLES.text;
      if (!isFill && cells.length === 1 && (meaning.type === 'guardian' || isBlank))
        whenSurveyed(() => (inspected.value = onPlan(cells[0])));
    },
  };
}

/** A drag that starts in the selection carries it, and any other selects anew. */
export function startSelecting(start: Vector, isCopy: boolean): Drag {
  const [first, area] = [cellUnder(start), selection.value];
  if (!area || !holds(area, first)) {
    const select = (to: Vector): unknown =>
      (selection.value = clipped(areaBetween(first, cellUnder(to)), survey.value));
    return { move: select, release: select };
  }
  const carried = (to: Vector): Cell => ({
    x: area.x + cellUnder(to).x - first.x,
    y: area.y + cellUnder(to).y - first.y,
  });
  isCopying.value ||= isCopy;
  return {
    move: (to) => (destination.value = carried(to)),
    release(at) {
      if (distance(area, carried(at)) > 0) transplantSelection({ to: carried(at), isCopy: isCopying.value });
    },
  };
}
