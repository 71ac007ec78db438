// Which part of the plan is in view. Until the author zooms or pans, the whole of it is.
import { computed, signal } from '@preact/signals';
import type { Cell } from '../../../maze-compiler/maze.ts';
import { clamp, type Vector } from '../../core/math.ts';
import { areaBetween, clipped } from '../maze/area.ts';
import { survey } from '../state.ts';

export interface Camera {
  /** Canvas pixels to a cell. */
  readonly scale: number;
  /** Where the corner of cell (0, 0) lies on the canvas. */
  readonly left: number;
  readonly top: number;
  /** The scale before it was rounded, in which small turns of a wheel add up. */
  readonly wanted?: number;
}

/** A side of the drawing, with room at both ends into which it can be extended. */
const withMargins = (cells: number): number => Math.max(cells + 3, cells * 1.04);
/** A small or empty drawing is shown within at least this much room. */
const SMALLEST_VIEW = { width: 20, height: 10 };
/** In CSS pixels. */
const LARGEST_SCALE = 72;
export const ZOOM_STEP = 1.4;
/** So many pixels of the drawing always stay in view, so that it cannot be lost. */
const LEAST_IN_VIEW = 40;

/** In canvas pixels. */
export const canvasSize = signal({ width: 1, height: 1 });

/** Set once the author has moved the view. */
export const chosenCamera = signal<Camera | undefined>();

/** Cells of a whole number of pixels all come out alike. */
const snap = (scale: number): number => (scale >= 3 ? Math.floor(scale) : scale);

const fitted = computed((): Camera => {
  const { width, height } = survey.value;
  const canvas = canvasSize.value;
  const scale = snap(
    Math.min(
      canvas.width / Math.max(withMargins(width), SMALLEST_VIEW.width),
      canvas.height / Math.max(withMargins(height), SMALLEST_VIEW.height),
    ),
  );
  return {
    scale,
    left: Math.round((canvas.width - width * scale) / 2),
    top: Math.round((canvas.height - height * scale) / 2),
  };
});

export const camera = computed(() => chosenCamera.value ?? fitted.value);

export const areaInView = computed(() => {
  const { width, height } = canvasSize.value;
  return clipped(areaBetween(cellUnder({ x: 0, y: 0 }), cellUnder({ x: width, y: height })), survey.value);
});

/** From a point of the canvas to one of the plan, in cells. */
export function placeUnder({ x, y }: Vector): Vector {
  const { scale, left, top } = camera.value;
  return { x: (x - left) / scale, y: (y - top) / scale };
}

export function cellUnder(point: Vector): Cell {
  const { x, y } = placeUnder(point);
  return { x: Math.floor(x), y: Math.floor(y) };
}

function aim({ scale, left, top, wanted }: Camera): void {
  const keepInView = (start: number, cells: number, pixels: number): number => {
    const least = Math.min(LEAST_IN_VIEW, cells * scale);
    return Math.round(clamp(start, least - cells * scale, pixels - least));
  };
  chosenCamera.value = {
    scale,
    wanted,
    left: keepInView(left, survey.value.width, canvasSize.value.width),
    top: keepInView(top, survey.value.height, canvasSize.value.height),
  };
}

export function pan(right: number, down: number): void {
  aim({ ...camera.value, left: camera.value.left + right, top: camera.value.top + down });
}

/** What was in the middle of the canvas stays there, as a panel opens or closes beside it. */
export function resize({ width, height }: { width: number; height: number }): void {
  const before = canvasSize.value;
  canvasSize.value = { width, height };
  if (chosenCamera.value) pan((width - before.width) / 2, (height - before.height) / 2);
}

/** Zooms in by so many steps, or out, about a point of the canvas. Part of a step will do. */
export function zoom(steps: number, about?: Vector): void {
  const { scale, left, top, wanted: before = scale } = camera.value;
  const { x, y } = about ?? { x: canvasSize.value.width / 2, y: canvasSize.value.height / 2 };
  const wanted = clamp(
    before * ZOOM_STEP ** steps,
    Math.min(fitted.value.scale / 2, 4),
    Math.max(scale, LARGEST_SCALE * devicePixelRatio),
  );
  const next = wanted >= 3 ? Math.round(wanted) : wanted;
  aim({ scale: next, left: x - ((x - left) * next) / scale, top: y - ((y - top) * next) / scale, wanted });
}

/** Pans to a cell that is out of view. */
export function reveal(cell: Cell): void {
  const { scale, left, top } = camera.peek();
  const { width, height } = canvasSize.peek();
  const [x, y] = [left + (cell.x + 0.5) * scale, top + (cell.y + 0.5) * scale];
  if (x < 0 || x > width || y < 0 || y > height) pan(width / 2 - x, height / 2 - y);
}
