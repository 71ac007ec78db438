// Drawings written as SVG paths: a list of brush strokes, laid down in order.
import type { Drawing, Pen } from './drawing.ts';

export interface Brush {
  readonly fill?: string;
  readonly line?: string;
  /** The line's width. 1 if left out. */
  readonly width?: number;
}

export type Stroke = readonly [brush: Brush, path: string];

/** Left, top, right and bottom, around the point that the drawing turns about. */
export type Bounds = readonly [number, number, number, number];

/** A line goes under its fill, so it outlines a shape without eating into it. */
export function paintStrokes(pen: Pen, strokes: readonly Stroke[]): void {
  pen.lineJoin = pen.lineCap = 'round';
  for (const [{ fill, line, width = 1 }, outline] of strokes) {
    const path = new Path2D(outline);
    if (line) Object.assign(pen, { strokeStyle: line, lineWidth: width }).stroke(path);
    if (fill) Object.assign(pen, { fillStyle: fill }).fill(path);
  }
}

/** Paints the strokes with their origin at (x, y). A negative `scaleX` mirrors them. */
export function stamp(
  pen: Pen,
  strokes: readonly Stroke[],
  x: number,
  y: number,
  scaleX = 1,
  angle = 0,
): void {
  pen.save();
  pen.translate(x, y);
  pen.rotate(angle);
  pen.scale(scaleX, Math.abs(scaleX));
  paintStrokes(pen, strokes);
  pen.restore();
}

/** `scale` is the playfield pixels to one unit of the paths. */
export function drawingOf(
  [left, top, right, bottom]: Bounds,
  strokes: readonly Stroke[],
  scale = 1,
): Drawing {
  const pivot = { x: -left * scale, y: -top * scale };
  return {
    width: (right - left) * scale,
    height: (bottom - top) * scale,
    pivot,
    paint: (pen) => stamp(pen, strokes, pivot.x, pivot.y, scale),
  };
}

/** The path of a circle, or of an ellipse. */
export function round(x: number, y: number, radius: number, radiusY = radius): string {
  const half = `a${radius} ${radiusY} 0 1 0`;
  return `M${x - radius} ${y}${half} ${2 * radius} 0${half} ${-2 * radius} 0Z`;
}

/** `count` paths joined into one. */
export function repeat(count: number, path: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => path(index)).join('');
}

/** Dots spaced evenly on a circle. */
export function dotRing(x: number, y: number, radius: number, count: number, size: number): string {
  return repeat(count, (dot) => {
    const angle = (dot / count) * Math.PI * 2;
    return round(x + Math.cos(angle) * radius, y + Math.sin(angle) * radius, size);
  });
}
