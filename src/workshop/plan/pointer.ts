// Follows the mouse and the fingers on the plan. One starts a drag with the tool in hand, and two pinch.
import { computed, signal } from '@preact/signals';
import type { ComponentProps } from 'preact';
import { clamp, distance, type Vector } from '../../core/math.ts';
import { wheelPixels } from '../../platform/input/wheel.ts';
import type { Launcher } from '../launcher.ts';
import { hoveredGame } from '../playtest/playtest.ts';
import { brush, hovered, survey, tool } from '../state.ts';
import { editor } from '../text/editor.ts';
import { cellUnder, pan, zoom, ZOOM_STEP } from './camera.ts';
import {
  canAim,
  type Drag,
  gameUnder,
  startPainting,
  startPointing,
  startSelecting,
  stroke,
} from './drags.ts';
import { destination } from './selection.ts';

/** Pixels of the wheel to a step of zoom: about one notch. A pinch on a trackpad comes as far fewer, with Ctrl. */
const PIXELS_PER_STEP = { roll: 120, pinch: 30 };

/** Where each pointer that is down last was. */
const pressed = new Map<number, Vector>();
const drag = signal<Drag | undefined>();
export const isDragging = computed(() => drag.value !== undefined);

function pointOf({ offsetX, offsetY }: MouseEvent): Vector {
  return { x: offsetX * devicePixelRatio, y: offsetY * devicePixelRatio };
}

/** Where nothing can be painted, every tool points. */
const toolAtWork = (): typeof tool.value => (survey.value.isPaintable && canAim() ? tool.value : 'point');

/** The right button erases, and the middle one pans. */
function startDrag(event: PointerEvent, launcher: Launcher): Drag {
  const [start, inHand] = [pointOf(event), toolAtWork()];
  if (inHand === 'point' || event.button === 1) return startPointing(start, launcher);
  if (inHand === 'select') return startSelecting(start, event.altKey || event.ctrlKey);
  return event.button === 2
    ? startPainting(start, 'floor', inHand === 'box' ? 'box' : 'pencil')
    : startPainting(start, brush.value);
}

function stop(): void {
  drag.value = stroke.value = destination.value = hovered.value = hoveredGame.value = undefined;
}

/** One finger has moved, and the plan stays under both. */
function pinch(from: Vector, to: Vector, other: Vector): void {
  const [before, after] = [distance(from, other), distance(to, other)];
  pan((to.x - from.x) / 2, (to.y - from.y) / 2);
  if (before > 0 && after > 0)
    zoom(Math.log(after / before) / Math.log(ZOOM_STEP), {
      x: (to.x + other.x) / 2,
      y: (to.y + other.y) / 2,
    });
}

function hover(point: Vector): void {
  const [cell, inHand] = [cellUnder(point), toolAtWork()];
  if (inHand === 'point') hoveredGame.value = gameUnder(point);
  if (hovered.value && distance(hovered.value, cell) === 0) return;
  hovered.value = cell;
  if (inHand !== 'point' && inHand !== 'select') stroke.value = { piece: brush.value, cells: [cell] };
}

export function pointerHandlers(launcher: Launcher): ComponentProps<'canvas'> {
  return {
    onPointerDown(event) {
      event.currentTarget.setPointerCapture(event.pointerId);
      if (event.isPrimary) pressed.clear();
      pressed.set(event.pointerId, pointOf(event));
      // A second finger is no part of a stroke, and nor then was the first.
      if (pressed.size > 1) stop();
      else drag.value = startDrag(event, launcher);
    },
    onPointerMove(event) {
      const [from, to] = [pressed.get(event.pointerId), pointOf(event)];
      if (!from) return event.pointerType === 'touch' ? undefined : hover(to);
      const other = [...pressed.values()].find((point) => point !== from);
      pressed.set(event.pointerId, to);
      if (other && pressed.size === 2) pinch(from, to, other);
      else drag.value?.move(to);
    },
    onPointerUp(event) {
      if (!pressed.delete(event.pointerId)) return;
      drag.value?.release(pointOf(event));
      stop();
      // A finger is spared the keyboard that would slide over the plan.
      if (event.pointerType === 'mouse') editor.focus();
    },
    onPointerCancel({ pointerId }) {
      pressed.delete(pointerId);
      stop();
    },
    onPointerLeave: () => drag.value ?? stop(),
    onContextMenu: (event) => event.preventDefault(),
    // Else a tap goes on to click the card that it has opened, and Chrome spends the tap after a quick stroke on
    // stopping a scroll that never was.
    onTouchStart: (event) => event.cancelable && event.preventDefault(),
    onWheel(event) {
      event.preventDefault();
      const steps = -wheelPixels(event) / PIXELS_PER_STEP[event.ctrlKey ? 'pinch' : 'roll'];
      if (!drag.value && steps !== 0) zoom(clamp(steps, -1, 1), pointOf(event));
    },
  };
}
