// A mesh whose vertices are rewritten as play goes on, drawn in one call from the eye's own position.
import '@babylonjs/core/Engines/Extensions/engine.dynamicBuffer';
import { Buffer } from '@babylonjs/core/Buffers/buffer';
import { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import { Matrix } from '@babylonjs/core/Maths/math.vector';
import { Mesh } from '@babylonjs/core/Meshes/mesh';
import { ATMOSPHERE_UNIFORMS } from '../atmosphere.ts';
import type { ViewContext } from '../context.ts';

export interface BatchLayout {
  readonly name: string;
  readonly vertexSource: string;
  readonly fragmentSource: string;
  readonly sampler: string;
  readonly blended: boolean;
  /** The floats of each attribute, in their order within a vertex. */
  readonly attributes: Readonly<Record<string, number>>;
  readonly vertices: Float32Array;
  readonly indices: Uint16Array;
}

export class Batch {
  readonly mesh: Mesh;
  readonly material: ShaderMaterial;
  private readonly buffer: Buffer;
  private readonly vertices: Float32Array;

  constructor({ scene, camera, atmosphere }: ViewContext, layout: BatchLayout) {
    const { name, vertexSource, fragmentSource, attributes, vertices } = layout;
    const stride = Object.values(attributes).reduce((sum, size) => sum + size);
    this.vertices = vertices;
    this.buffer = new Buffer(scene.getEngine(), vertices, true, stride);
    this.mesh = new Mesh(name, scene);
    this.mesh.alwaysSelectAsActiveMesh = true;
    let offset = 0;
    for (const [kind, size] of Object.entries(attributes)) {
      this.mesh.setVerticesBuffer(this.buffer.createVertexBuffer(kind, offset, size));
      offset += size;
    }
    this.mesh.setIndices(layout.indices, null, true);
    // Babylon sorts by this, and works it out only for a sub-mesh that draws every index.
    this.mesh.subMeshes[0].setBoundingInfo(this.mesh.getBoundingInfo());
    this.mesh.onDisposeObservable.add(() => this.buffer.dispose());

    this.material = this.mesh.material = new ShaderMaterial(
      name,
      scene,
      { vertexSource, fragmentSource },
      {
        attributes: Object.keys(attributes),
        uniforms: ['eyeViewProjection', ...ATMOSPHERE_UNIFORMS],
        samplers: [layout.sampler],
        needAlphaBlending: layout.blended,
      },
    );
    const matrix = new Matrix();
    this.material.onBindObservable.add(() => {
      const effect = this.material.getEffect();
      matrix.copyFrom(camera.getViewMatrix()).setTranslationFromFloats(0, 0, 0);
      matrix.multiplyToRef(camera.getProjectionMatrix(), matrix);
      effect.setMatrix('eyeViewProjection', matrix);
      atmosphere.bind(effect);
    });
  }

  /** Sends a range of the floats to the GPU. */
  upload(from: number, to: number): void {
    if (to > from) this.buffer.updateDirectly(this.vertices.subarray(from, to), from);
  }

  /** Sets how many of the indices are drawn. */
  show(indexCount: number): void {
    this.mesh.subMeshes[0].indexCount = indexCount;
    this.mesh.isVisible = indexCount > 0;
  }
}
