// What the two batches of actors have in common: vertices of floats, placed relative to the eye.
import { VertexBuffer } from '@babylonjs/core/Buffers/buffer';
import type { ViewContext } from '../context.ts';
import { DrawCall, type DrawCallParts } from '../draw-call.ts';

const FLOAT_BYTES = 4;

/** `sizes` has the floats of each attribute, in their order within a vertex. */
export function createBatch(
  { scene, atmosphere }: ViewContext,
  sizes: Readonly<Record<string, number>>,
  parts: Omit<DrawCallParts, 'attributes' | 'stride'>,
): DrawCall {
  let stride = 0;
  const attributes = Object.entries(sizes).map(([name, size]) => {
    stride += size * FLOAT_BYTES;
    return [name, stride - size * FLOAT_BYTES, size, VertexBuffer.FLOAT] as const;
  });
  return new DrawCall(scene, atmosphere, { ...parts, attributes, stride });
}
