// What the mouse or a finger does on the plan: paint, erase, pan, zoom, or place the text's cursor.
import { signal } from '@preact/signals';
import type { Cell } from '../../../maze-compiler/maze.ts';
import { distance, type Vector } from '../../core/math.ts';
import { paint, SINGLE_PIECES, type Stroke } from '../maze/paint.ts';
import { brush, doc, notify, survey, tool } from '../state.ts';
import { whenSurveyed } from '../surveying.ts';
import { applyChange, editor, moveCursor } from '../text/editor.ts';
import { WORDS } from '../words.ts';
import { camera, cellUnder, pan, zoom } from './camera.ts';
import { cellsBetween, cellsOfBox } from './shapes.ts';

/** The stroke under way, or the cell under an idle pointer. It reaches the text on release. */
export const stroke = signal<Stroke | undefined>();

/** Below this many pixels a cell, one cannot aim at a cell, so a click zooms in instead. */
const SMALLEST_PAINTED_SCALE = 3;
/** A press that moves by fewer pixels than this is a click. */
const CLICK_SLACK = 5;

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
  const { lines, columns } = survey.value.layout;
  if (lines[y] && columns[x]) moveCursor({ line: lines[y], column: columns[x] });
}

function canPaint(): boolean {
  const isPlain = survey.value.layout.dialect !== 'classic';
  return tool.value !== 'point' && !isPlain && camera.value.scale >= SMALLEST_PAINTED_SCALE;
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
  const first = cellUnder(start);
  let cells = [first];
  stroke.value = { piece, cells };
  return {
    pointer,
    move(to) {
      const cell = cellUnder(to);
      if (SINGLE_PIECES.has(piece)) cells = [cell];
      else if (tool.value === 'box') cells = cellsOfBox(first, cell, piece === 'floor');
      else cells = cells.concat(cellsBetween(cells[cells.length - 1], cell));
      stroke.value = { piece, cells };
    },
    release(at) {
      placeCursor(cellUnder(at));
      whenSurveyed((current) => {
        const changes = paint(doc.value, current, { piece, cells });
        if (changes) applyChange(changes);
        else notify(WORDS.noSymbolLeft);
      });
    },
  };
}

function stop(): void {
  drag = stroke.value = undefined;
}

/** For the canvas. The right button erases, and the middle one pans. */
export const POINTER_HANDLERS = {
  onPointerDown(this: void, event: PointerEvent): void {
    if (drag) return;
    (event.target as Element).setPointerCapture(event.pointerId);
    drag =
      canPaint() && event.button !== 1
        ? startPainting(event.pointerId, pointOf(event), event.button === 2 ? 'floor' : brush.value)
        : startPanning(event.pointerId, pointOf(event));
  },
  onPointerMove(this: void, event: PointerEvent): void {
    if (drag?.pointer === event.pointerId) drag.move(pointOf(event));
    else if (!drag && canPaint()) stroke.value = { piece: brush.value, cells: [cellUnder(pointOf(event))] };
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
    if (!drag && event.deltaY !== 0) zoom(-Math.sign(event.deltaY), pointOf(event));
  },
};
