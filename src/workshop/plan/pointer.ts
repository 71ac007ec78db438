// What the mouse or a finger does on the plan: paint, erase, pan, zoom, or place the text's cursor.
import { signal } from '@preact/signals';
import { columnsOfRow } from '../../../maze-compiler/layout.ts';
import type { Cell } from '../../../maze-compiler/maze.ts';
import { clamp, distance, type Vector } from '../../core/math.ts';
import { wheelPixels } from '../../platform/input/wheel.ts';
import { SINGLE_PIECES, type Stroke } from '../maze/paint.ts';
import { brush, survey, tool } from '../state.ts';
import { editor, moveCursor } from '../text/editor.ts';
import { camera, cellUnder, pan, zoom } from './camera.ts';
import { applyStroke, onPlan, steadied } from './painting.ts';
import { cellsBetween, cellsOfBox } from './shapes.ts';

/** The stroke under way, or the cell under an idle pointer. It reaches the text on release. */
export const stroke = signal<Stroke | undefined>();

/** Below this many pixels a cell, one cannot aim at a cell, so a click zooms in instead. */
const SMALLEST_PAINTED_SCALE = 3;
/** A press that moves by fewer pixels than this is a click. */
const CLICK_SLACK = 5;
/** Pixels of the wheel to a step of zoom: about one notch. A pinch on a trackpad comes as far fewer, with Ctrl. */
const PIXELS_PER_STEP = { roll: 120, pinch: 30 };

interface Drag {
  readonly pointer: number;
  move(to: Vector): void;
  release(at: Vector): void;
}

let drag: Drag | undefined;

function pointOf({ offsetX, offsetY }: MouseEvent): Vector {
  return { x: offsetX * devicePixelRatio, y: offsetY * devicePixelRatio };
}

function placeCursor({ x, y }: Cell): void {
  const { layout } = survey.value;
  const [line, column] = [layout.lines[y], columnsOfRow(layout, y)[x]];
  if (line && column) moveCursor({ line, column });
}

function canPaint(): boolean {
  return tool.value !== 'point' && survey.value.isPaintable && camera.value.scale >= SMALLEST_PAINTED_SCALE;
}

function startPanning(pointer: number, start: Vector): Drag {
  let [last, hasMoved] = [start, false];
  return {
    pointer,
    move(to) {
      hasMoved ||= distance(start, to) > CLICK_SLACK;
      if (!hasMoved) return;
      pan(to.x - last.x, to.y - last.y);
      last = to;
    },
    release(at) {
      if (hasMoved) return;
      placeCursor(cellUnder(at));
      if (camera.value.scale < SMALLEST_PAINTED_SCALE) zoom(4, at);
    },
  };
}

function startPainting(pointer: number, start: Vector, piece: string): Drag {
  const first = steadied(cellUnder(start));
  let cells = [first];
  stroke.value = { piece, cells: cells.map(onPlan) };
  return {
    pointer,
    move(to) {
      const cell = steadied(cellUnder(to));
      if (SINGLE_PIECES.has(piece)) cells = [cell];
      else if (tool.value === 'box') cells = cellsOfBox(first, cell, piece === 'floor');
      else cells = cells.concat(cellsBetween(cells[cells.length - 1], cell));
      stroke.value = { piece, cells: cells.map(onPlan) };
    },
    release(at) {
      placeCursor(cellUnder(at));
      applyStroke({ piece, cells });
    },
  };
}

function stop(): void {
  drag = stroke.value = undefined;
}

/** For the canvas. The right button erases, and the middle one pans. */
export const POINTER_HANDLERS = {
  onPointerDown(this: void, event: PointerEvent): void {
    // A second finger is no part of a stroke, and nor then was the first.
    if (drag) return stop();
    if (!event.isPrimary) return;
    (event.target as Element).setPointerCapture(event.pointerId);
    drag =
      canPaint() && event.button !== 1
        ? startPainting(event.pointerId, pointOf(event), event.button === 2 ? 'floor' : brush.value)
        : startPanning(event.pointerId, pointOf(event));
  },
  onPointerMove(this: void, event: PointerEvent): void {
    if (drag?.pointer === event.pointerId) drag.move(pointOf(event));
    else if (!drag && event.pointerType !== 'touch' && canPaint())
      stroke.value = { piece: brush.value, cells: [cellUnder(pointOf(event))] };
  },
  onPointerUp(this: void, event: PointerEvent): void {
    if (drag?.pointer !== event.pointerId) return;
    drag.release(pointOf(event));
    stop();
    // A finger is spared the keyboard that would slide over the plan.
    if (event.pointerType === 'mouse') editor.focus();
  },
  onPointerCancel: stop,
  onPointerLeave: () => drag ?? stop(),
  onContextMenu: (event: Event) => event.preventDefault(),
  onWheel(this: void, event: WheelEvent): void {
    event.preventDefault();
    const steps = -wheelPixels(event) / PIXELS_PER_STEP[event.ctrlKey ? 'pinch' : 'roll'];
    if (!drag && steps !== 0) zoom(clamp(steps, -1, 1), pointOf(event));
  },
};
