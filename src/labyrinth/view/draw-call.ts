// A shader and a buffer of vertices that changes as play goes on, drawn straight through the engine.
// A Babylon mesh would cost several times the script, for culling, sorting and matrices that the
// labyrinth has no use for.
import { Buffer, VertexBuffer } from '@babylonjs/core/Buffers/buffer';
import type { DataBuffer } from '@babylonjs/core/Buffers/dataBuffer';
import { Constants } from '@babylonjs/core/Engines/constants';
import type { Engine } from '@babylonjs/core/Engines/engine';
import type { Effect } from '@babylonjs/core/Materials/effect';
import type { ThinTexture } from '@babylonjs/core/Materials/Textures/thinTexture';
import type { Scene } from '@babylonjs/core/scene';
import { ATMOSPHERE_UNIFORMS, type Atmosphere } from './atmosphere.ts';

export interface DrawCallParts {
  readonly vertexSource: string;
  readonly fragmentSource: string;
  readonly defines?: readonly string[];
  /** Besides the atmosphere's. `bind` sets them before each draw. */
  readonly uniforms?: readonly string[];
  readonly bind?: (effect: Effect) => void;
  readonly textures: Readonly<Record<string, ThinTexture>>;
  /** One of Babylon's alpha modes. What is blended shows both its sides, and writes no depth. */
  readonly blend?: number;
  /** The name, offset in bytes, size and type of each attribute, and the bytes of a whole vertex. */
  readonly attributes: readonly (readonly [string, number, number, number])[];
  readonly stride: number;
  /** Both are kept: a lost context is restored from them. */
  readonly vertices: Float32Array | Uint32Array;
  readonly indices: Uint16Array | Uint32Array;
}

/** It is freed with its scene. */
export class DrawCall {
  /** Resolves once the shader is compiled. */
  readonly ready: Promise<unknown>;
  private readonly engine: Engine;
  private readonly atmosphere: Atmosphere;
  private readonly parts: DrawCallParts;
  private readonly samplers: string[];
  private readonly effect: Effect;
  private buffers: { vertices: Buffer; indices: DataBuffer; layout?: WebGLVertexArrayObject };

  constructor(scene: Scene, atmosphere: Atmosphere, parts: DrawCallParts) {
    const engine = (this.engine = scene.getEngine() as Engine);
    this.atmosphere = atmosphere;
    this.parts = parts;
    this.samplers = Object.keys(parts.textures);
    this.effect = engine.createEffect(
      { vertexSource: parts.vertexSource, fragmentSource: parts.fragmentSource },
      parts.attributes.map(([name]) => name),
      [...(parts.uniforms ?? []), ...ATMOSPHERE_UNIFORMS],
      this.samplers,
      parts.defines?.map((name) => `#define ${name}`).join('\n'),
    );
    this.ready = new Promise((resolve, reject) => {
      const fail = (): void =>
        reject(new Error(`A shader did not compile: ${this.effect.getCompilationError()}`));
      this.effect.executeWhenCompiled(resolve);
      this.effect.onErrorObservable.add(fail);
      if (this.effect.getCompilationError()) fail();
    });
    this.buffers = this.createBuffers();
    const restoring = engine.onContextRestoredObservable.add(() => (this.buffers = this.createBuffers()));
    scene.onDisposeObservable.add(() => {
      restoring.remove();
      this.dispose();
    });
  }

  /** Sends a range of the elements of `vertices` to the graphics card. */
  sendVertices(from: number, to: number): void {
    if (to > from) this.buffers.vertices.updateDirectly(this.parts.vertices.subarray(from, to), from);
  }

  /** Sends the first so many of `indices`. No more than these may then be drawn. */
  sendIndices(count: number): void {
    this.engine.updateDynamicIndexBuffer(this.buffers.indices, this.parts.indices.subarray(0, count));
  }

  draw(indexCount: number): void {
    const { engine, effect, parts, buffers } = this;
    if (indexCount === 0 || !effect.isReady()) return;
    engine.enableEffect(effect);
    engine.setState(parts.blend === undefined);
    engine.setAlphaMode(parts.blend ?? Constants.ALPHA_DISABLE);
    engine.bindVertexArrayObject((buffers.layout ??= this.recordLayout()), buffers.indices);
    for (const name of this.samplers) effect.setTexture(name, parts.textures[name]);
    this.atmosphere.bind(effect);
    parts.bind?.(effect);
    engine.drawElementsType(Constants.MATERIAL_TriangleFillMode, 0, indexCount);
    engine.setAlphaMode(Constants.ALPHA_DISABLE);
  }

  private createBuffers(): typeof this.buffers {
    const { engine, parts } = this;
    return {
      vertices: new Buffer(engine, parts.vertices, true, parts.stride, false, false, true),
      indices: engine.createIndexBuffer(parts.indices, true),
    };
  }

  private recordLayout(): WebGLVertexArrayObject {
    const { engine, buffers } = this;
    const { attributes, stride } = this.parts;
    const views = attributes.map(([name, offset, size, type]) => [
      name,
      new VertexBuffer(engine, buffers.vertices, name, { stride, offset, size, type, useBytes: true }),
    ]);
    return engine.recordVertexArrayObject(Object.fromEntries(views), buffers.indices, this.effect);
  }

  private dispose(): void {
    const { engine, buffers } = this;
    if (buffers.layout) engine.releaseVertexArrayObject(buffers.layout);
    buffers.vertices.dispose();
    // The engine has no public way to free an index buffer.
    engine._releaseBuffer(buffers.indices);
    this.effect.dispose();
  }
}

/** The indices of this many quads, each of four vertices in a row. */
export function quadIndices(quads: number): Uint32Array {
  const corners = [0, 1, 2, 0, 2, 3];
  const indices = new Uint32Array(quads * 6);
  for (let at = 0; at < indices.length; at++) indices[at] = Math.floor(at / 6) * 4 + corners[at % 6];
  return indices;
}
