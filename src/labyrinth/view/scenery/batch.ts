// One mesh that is refilled with the faces of the cells in view, so that they cost one draw call.
import { Buffer, VertexBuffer } from '@babylonjs/core/Buffers/buffer';
import type { Material } from '@babylonjs/core/Materials/material';
import { Mesh } from '@babylonjs/core/Meshes/mesh';
import { QUAD_WORDS, VERTEX } from './mason.ts';

/** Name, offset, size and type of each attribute of a vertex. */
const ATTRIBUTES = [
  ['position', VERTEX.place, 3, VertexBuffer.FLOAT],
  ['texel', VERTEX.texel, 2, VertexBuffer.SHORT],
  ['normalAndLayer', VERTEX.normalAndLayer, 4, VertexBuffer.BYTE],
  ['dyeAndShade', VERTEX.dyeAndShade, 4, VertexBuffer.UNSIGNED_BYTE],
] as const;

export const ATTRIBUTE_NAMES = ATTRIBUTES.map(([name]) => name);

const QUAD_CORNERS = [0, 1, 2, 0, 2, 3];

export class Batch {
  private readonly mesh: Mesh;
  /** Babylon keeps this array, and restores a lost context from it. */
  private readonly words: Uint32Array;
  private readonly buffer: Buffer;
  private used = 0;

  constructor(material: Material, mostQuads: number) {
    const scene = material.getScene();
    const engine = scene.getEngine();
    this.words = new Uint32Array(mostQuads * QUAD_WORDS);
    this.buffer = new Buffer(engine, this.words, true, VERTEX.bytes, false, false, true);
    this.mesh = new Mesh(material.name, scene);
    this.mesh.material = material;
    for (const [name, offset, size, type] of ATTRIBUTES) {
      const options = { stride: VERTEX.bytes, offset, size, type, useBytes: true, takeBufferOwnership: true };
      this.mesh.setVerticesBuffer(new VertexBuffer(engine, this.buffer, name, options), true, 4);
    }
    const indices = new Uint32Array(mostQuads * 6);
    for (let at = 0; at < indices.length; at++) indices[at] = Math.floor(at / 6) * 4 + QUAD_CORNERS[at % 6];
    this.mesh.setIndices(indices);
    this.mesh.subMeshes[0].setBoundingInfo(this.mesh.getBoundingInfo());
    this.mesh.doNotSyncBoundingInfo = true;
    this.mesh.freezeWorldMatrix();
  }

  /** Cells come nearest first, so any that find no room are deep in the fog. */
  add(faces: Uint32Array): void {
    if (faces.length === 0 || this.used + faces.length > this.words.length) return;
    this.words.set(faces, this.used);
    this.used += faces.length;
  }

  /** Draws, from now on, the faces added since the last call. */
  commit(): void {
    const onCard = this.buffer.getBuffer();
    const engine = this.mesh.getEngine();
    if (onCard && this.used > 0) engine.updateDynamicVertexBuffer(onCard, this.words, 0, this.used * 4);
    this.mesh.subMeshes[0].indexCount = (this.used / QUAD_WORDS) * 6;
    this.mesh.isVisible = this.used > 0;
    this.used = 0;
  }
}
