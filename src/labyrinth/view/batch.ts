// A mesh with a shader of its own, whose vertices are refilled as play goes on. All that the labyrinth
// builds for itself is drawn by a few of these, whatever is in view.
import { Buffer } from '@babylonjs/core/Buffers/buffer';
import { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import type { BaseTexture } from '@babylonjs/core/Materials/Textures/baseTexture';
import { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { ViewContext } from './context.ts';

/** Models come first, since they hide scenery. What is blended comes last. */
const DRAW_ORDER = ['models', 'pictures', 'fineStone', 'stone', 'glows', 'sprites', 'ghost'] as const;
const QUAD_CORNERS = [0, 1, 2, 0, 2, 3];
/**
 * Indices begin with a triangle of no size, so that even an empty batch is drawn: a driver finishes
 * compiling a shader at its first draw, which must not come in the midst of play.
 */
export const FIRST_INDEX = 3;

export interface BatchOptions {
  readonly vertexSource: string;
  readonly fragmentSource: string;
  /** The floats of each attribute, in their order within a vertex. */
  readonly attributes: Readonly<Record<string, number>>;
  /** Those that are set later. Babylon looks up only the ones that it knows of as it compiles. */
  readonly uniforms?: readonly string[];
  readonly defines?: string[];
  readonly textures?: Readonly<Record<string, BaseTexture>>;
  /** What is blended shows both its sides, and writes no depth. */
  readonly alphaMode?: number;
  /** Only its nearest surface shows, though it is blended. */
  readonly needDepthPrePass?: boolean;
  /** The most vertices that it holds. Each four in a row make a quad, unless `indices` say otherwise. */
  readonly capacity: number;
  readonly indices?: Uint16Array;
}

function quadIndices(vertices: number): Uint32Array {
  const indices = new Uint32Array(FIRST_INDEX + (vertices / 4) * 6);
  for (let at = 0; at < indices.length - FIRST_INDEX; at++)
    indices[FIRST_INDEX + at] = Math.floor(at / 6) * 4 + QUAD_CORNERS[at % 6];
  return indices;
}

export class Batch {
  readonly mesh: Mesh;
  readonly material: ShaderMaterial;
  readonly vertices: Float32Array;
  /** Resolves once its shader is compiled. */
  readonly ready: Promise<void>;
  private readonly buffer: Buffer;
  private readonly stride: number;
  private filled = 0;

  constructor({ scene, atmosphere }: ViewContext, name: (typeof DRAW_ORDER)[number], options: BatchOptions) {
    const { vertexSource, fragmentSource, attributes, defines = [], alphaMode, capacity } = options;
    const uniforms = ['viewProjection', ...(options.uniforms ?? [])];
    const needAlphaBlending = alphaMode !== undefined;
    const material = (this.material = new ShaderMaterial(
      name,
      scene,
      { vertexSource, fragmentSource },
      { attributes: Object.keys(attributes), uniforms, defines, needAlphaBlending },
    ));
    atmosphere.applyTo(material);
    for (const [sampler, texture] of Object.entries(options.textures ?? {}))
      material.setTexture(sampler, texture);
    material.alphaMode = alphaMode ?? material.alphaMode;
    material.backFaceCulling = !needAlphaBlending;
    material.needDepthPrePass = options.needDepthPrePass ?? false;

    const mesh = (this.mesh = new Mesh(name, scene));
    mesh.material = material;
    // What is put in it has been culled already, and its shader has the fog.
    mesh.alwaysSelectAsActiveMesh = true;
    mesh.applyFog = false;
    mesh.alphaIndex = DRAW_ORDER.indexOf(name);
    this.stride = Object.values(attributes).reduce((sum, size) => sum + size);
    this.vertices = new Float32Array(capacity * this.stride);
    this.buffer = new Buffer(scene.getEngine(), this.vertices, true, this.stride);
    let offset = 0;
    for (const [kind, size] of Object.entries(attributes)) {
      // Babylon reads as many vertices as it is told of, for bounds that are never used.
      mesh.setVerticesBuffer(this.buffer.createVertexBuffer(kind, offset, size), true, 1);
      offset += size;
    }
    mesh.setIndices(options.indices ?? quadIndices(capacity), null, true);
    mesh.subMeshes[0].setBoundingInfo(mesh.getBoundingInfo());
    mesh.onRebuildObservable.add(() => this.buffer.update(this.vertices));
    mesh.onDisposeObservable.add(() => this.buffer.dispose());
    this.commit(0, 0, 0);
    this.ready = material.forceCompilationAsync(mesh);
  }

  /** Adds quads, or those of them to `keep`, if there is room for them: so add first what matters most. */
  addQuads(floats: Float32Array, keep?: (floats: Float32Array, first: number) => boolean): void {
    const { vertices, filled: start } = this;
    if (floats.length === 0 || start + floats.length > vertices.length) return;
    vertices.set(floats, start);
    const size = 4 * this.stride;
    for (let at = start; at < start + floats.length; at += size) {
      if (keep && !keep(vertices, at)) continue;
      if (this.filled < at) vertices.copyWithin(this.filled, at, at + size);
      this.filled += size;
    }
  }

  /** From now on, draws the quads added since the last call. */
  commitQuads(): void {
    this.commit(0, this.filled, (this.filled / this.stride / 4) * 6);
    this.filled = 0;
  }

  /** Sends a range of the floats of `vertices` to the graphics card, and from now on draws so many indices. */
  commit(from: number, to: number, indexCount: number): void {
    if (to > from)
      this.buffer.updateDirectly(this.vertices.subarray(from, to), from, (to - from) / this.stride);
    this.mesh.subMeshes[0].indexCount = FIRST_INDEX + indexCount;
  }
}
