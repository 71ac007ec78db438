// One mesh of textured quads, refilled on every frame and drawn in one call, in the order given.
import { Buffer } from '@babylonjs/core/Buffers/buffer';
import { Constants } from '@babylonjs/core/Engines/constants';
import { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { Scene } from '@babylonjs/core/scene';
import type { Vector } from '../../core/math.ts';
import type { Region } from './atlas.ts';
import type { Quad } from './quad.ts';

/** Floats in a vertex: x, y; u, v, flash; red, green, blue, cover. */
const STRIDE = 9;
const QUAD_CORNERS = [0, 1, 2, 0, 2, 3];

const VERTEX = `
attribute vec2 position; attribute vec3 texel; attribute vec4 paint;
uniform mat4 projection;
varying vec3 vTexel; varying vec4 vPaint;
void main() { vTexel = texel; vPaint = paint; gl_Position = projection * vec4(position, 0., 1.); }`;

const BLENDED = `
varying vec3 vTexel; varying vec4 vPaint; uniform sampler2D atlas;
void main() { vec4 c = texture2D(atlas, vTexel.xy); c.rgb += c.a * vTexel.z; gl_FragColor = c * vPaint; }`;

/** Covers most of the window, so it does as little as a shader can. */
const OPAQUE = `
varying vec3 vTexel; uniform sampler2D atlas;
void main() { gl_FragColor = texture2D(atlas, vTexel.xy); }`;

export class Batch {
  readonly mesh: Mesh;
  readonly material: ShaderMaterial;
  private vertices = new Float32Array(0);
  private buffer: Buffer | undefined;
  private filled = 0;

  constructor(scene: Scene, opaque: boolean) {
    this.material = new ShaderMaterial(
      'batch',
      scene,
      { vertexSource: VERTEX, fragmentSource: opaque ? OPAQUE : BLENDED },
      // Opaque layers join the blended queue too, since it keeps to `alphaIndex`.
      { attributes: ['position', 'texel', 'paint'], uniforms: ['projection'], needAlphaBlending: true },
    );
    this.material.alphaMode = opaque ? Constants.ALPHA_DISABLE : Constants.ALPHA_PREMULTIPLIED_PORTERDUFF;
    this.material.backFaceCulling = false;
    this.material.disableDepthWrite = true;
    this.mesh = new Mesh('batch', scene);
    this.mesh.material = this.material;
    this.mesh.alwaysSelectAsActiveMesh = true;
    this.mesh.doNotSyncBoundingInfo = true;
    this.grow(128);
  }

  /** Adds a quad that shows a box of the texture. Its corners go clockwise from the top left. */
  add(quad: Quad, texels: Readonly<Pick<Region, 'left' | 'top' | 'right' | 'bottom'>>): void {
    if (this.filled === this.vertices.length) this.grow((2 * this.filled) / (4 * STRIDE));
    const { vertices } = this;
    const level = quad.alpha / 255;
    for (let corner = 0, at = this.filled; corner < 4; corner++) {
      const right = corner === 1 || corner === 2 ? 1 : -1;
      const down = corner >= 2 ? 1 : -1;
      vertices[at++] = quad.x + right * quad.rightX + down * quad.downX;
      vertices[at++] = quad.y + right * quad.rightY + down * quad.downY;
      vertices[at++] = right > 0 ? texels.right : texels.left;
      vertices[at++] = down > 0 ? texels.bottom : texels.top;
      vertices[at++] = quad.flash;
      vertices[at++] = (quad.tint >> 16) * level;
      vertices[at++] = ((quad.tint >> 8) & 255) * level;
      vertices[at++] = (quad.tint & 255) * level;
      vertices[at++] = quad.alpha * (1 - quad.glow);
    }
    this.filled += 4 * STRIDE;
  }

  /** Moves a corner of the quad that was added last. */
  moveCorner(corner: number, to: Readonly<Vector>): void {
    const at = this.filled - (4 - corner) * STRIDE;
    this.vertices[at] = to.x;
    this.vertices[at + 1] = to.y;
  }

  /** Hands this frame's quads to the mesh, and starts the next frame empty. */
  flush(): void {
    const corners = this.filled / STRIDE;
    this.mesh.isVisible = corners > 0;
    if (corners > 0) this.buffer?.updateDirectly(this.vertices, 0, corners);
    this.mesh.subMeshes[0].indexCount = (corners / 4) * QUAD_CORNERS.length;
    this.filled = 0;
  }

  dispose(): void {
    this.buffer?.dispose();
  }

  private grow(quads: number): void {
    const vertices = new Float32Array(quads * 4 * STRIDE);
    vertices.set(this.vertices);
    this.vertices = vertices;
    this.buffer?.dispose();
    const buffer = (this.buffer = new Buffer(this.mesh.getEngine(), vertices, true, STRIDE));
    this.mesh.setVerticesBuffer(buffer.createVertexBuffer('position', 0, 2), true, quads * 4);
    this.mesh.setVerticesBuffer(buffer.createVertexBuffer('texel', 2, 3));
    this.mesh.setVerticesBuffer(buffer.createVertexBuffer('paint', 5, 4));
    const index = (_: unknown, i: number): number => Math.floor(i / 6) * 4 + QUAD_CORNERS[i % 6];
    this.mesh.setIndices(Uint32Array.from({ length: quads * 6 }, index));
    // Nothing is culled, but the queue asks each part for bounds before it sorts by `alphaIndex`.
    this.mesh.subMeshes[0].setBoundingInfo(this.mesh.getBoundingInfo());
  }
}
