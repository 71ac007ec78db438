// Art as code: a drawing is a size and a function that paints it, so it costs next to no download
// and can be painted afresh for any screen.
import type { Vector } from '../../core/math.ts';

export type Pen = CanvasRenderingContext2D;

export interface Drawing {
  /** In playfield pixels. Paint outside this box is cut off. */
  readonly width: number;
  readonly height: number;
  /** The point that is placed, turned and scaled about. The centre, if left out. */
  readonly pivot?: Readonly<Vector>;
  /** Paints in playfield pixels, from the top left corner. */
  paint(pen: Pen): void;
}

/** A colour written as `0xRRGGBB`. */
export type Colour = number;

export const WHITE = 0xffffff;

/** The colour as a pen takes it. */
export function ink(colour: Colour, alpha = 1): string {
  return `rgb(${colour >> 16} ${(colour >> 8) & 255} ${colour & 255} / ${alpha})`;
}

/** The colour a `share` of the way from one to another. */
export function mix(from: Colour, to: Colour, share: number): Colour {
  let mixed = 0;
  for (let shift = 0; shift <= 16; shift += 8) {
    mixed |= (((from >> shift) & 255) * (1 - share) + ((to >> shift) & 255) * share) << shift;
  }
  return mixed;
}

/** A linear or radial gradient, given its colours from 0 to 1. */
export function withStops(gradient: CanvasGradient, ...stops: [number, string][]): CanvasGradient {
  for (const [offset, colour] of stops) gradient.addColorStop(offset, colour);
  return gradient;
}

/** A canvas with the drawing on it, at `density` pixels to the playfield pixel. */
export function toCanvas(drawing: Drawing, density: number): HTMLCanvasElement {
  const pen = createPen(drawing.width * density, drawing.height * density);
  pen.scale(density, density);
  drawing.paint(pen);
  return pen.canvas;
}

export function createPen(width: number, height: number): Pen {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  // Keeps the canvas in main memory, where a lost graphics context cannot wipe it.
  return canvas.getContext('2d', { willReadFrequently: true }) as Pen;
}
