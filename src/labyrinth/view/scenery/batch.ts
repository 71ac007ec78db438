// One draw call whose vertices are refilled with the faces of the cells in view.
import { VertexBuffer } from '@babylonjs/core/Buffers/buffer';
import type { ViewContext } from '../context.ts';
import { DrawCall, type DrawCallParts, quadIndices } from '../draw-call.ts';
import { QUAD_WORDS, VERTEX } from './mesh-builder.ts';

const ATTRIBUTES = [
  ['position', VERTEX.place, 3, VertexBuffer.FLOAT],
  ['texel', VERTEX.texel, 2, VertexBuffer.SHORT],
  ['normalAndLayer', VERTEX.normalAndLayer, 4, VertexBuffer.BYTE],
  ['dyeAndShade', VERTEX.dyeAndShade, 4, VertexBuffer.UNSIGNED_BYTE],
] as const;

export class Batch {
  /** Resolves once its shader is compiled. */
  readonly ready: Promise<unknown>;
  private readonly call: DrawCall;
  private readonly words: Uint32Array;
  private used = 0;
  /** A driver finishes compiling at the first draw, so even an empty batch is drawn once. */
  private leastQuads = 1;
  private quads = 0;

  constructor(
    { scene, atmosphere, palette }: Pick<ViewContext, 'scene' | 'atmosphere' | 'palette'>,
    mostQuads: number,
    look: Pick<DrawCallParts, 'vertexSource' | 'fragmentSource' | 'defines' | 'textures' | 'blend'>,
  ) {
    this.words = new Uint32Array(mostQuads * QUAD_WORDS);
    this.call = new DrawCall(scene, atmosphere, {
      ...look,
      uniforms: ['torchColour'],
      bind: (effect) => effect.setFloat3('torchColour', palette.torch[0], palette.torch[1], palette.torch[2]),
      attributes: ATTRIBUTES,
      stride: VERTEX.bytes,
      vertices: this.words,
      indices: quadIndices(mostQuads),
    });
    this.ready = this.call.ready;
  }

  /** Cells come nearest first, so any that find no room are deep in the fog. */
  add(faces: Uint32Array): void {
    if (faces.length === 0 || this.used + faces.length > this.words.length) return;
    this.words.set(faces, this.used);
    this.used += faces.length;
  }

  /** From now on, draws the faces added since the last call. */
  commit(): void {
    this.call.sendVertices(0, this.used);
    this.quads = this.used / QUAD_WORDS;
    this.used = 0;
  }

  draw(): void {
    this.call.draw(Math.max(this.quads, this.leastQuads) * 6);
    this.leastQuads = 0;
  }
}
