// Draws every model in one call. The geometry of the models in view lies end to end in one buffer,
// which is rewritten only from where that list differs from the last frame's. All that a frame
// otherwise sends is a row of numbers for each joint.
import { Constants } from '@babylonjs/core/Engines/constants';
import type { Engine } from '@babylonjs/core/Engines/engine';
import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture';
import { distance } from '../../../core/math.ts';
import type { ViewContext } from '../context.ts';
import type { DrawCall } from '../draw-call.ts';
import { createBatch } from './batch.ts';
import { type Geometry, VERTEX } from './geometry.ts';
import type { Look } from './look.ts';
import type { Model } from './model.ts';
import { JOINT_TEXELS, SOLID_FRAGMENT, SOLID_VERTEX } from './solid-shader.ts';
import type { Transform } from './transform.ts';

/** Room for some hundred guardians. What is added past it is left out, so add the nearest first. */
const CAPACITY = { joints: 2048, vertices: 0xffff, indices: 360_000 };
/** Details up to this many pixels across may be left out. */
const GRAIN_PIXELS = 5;
/** With each such number of indices in a frame, the models that follow are drawn coarser. */
const CROWDED = 36_000;
const ROW = JOINT_TEXELS * 4;

export class Solids {
  /** Resolves once it can draw. */
  readonly ready: Promise<unknown>;
  private readonly context: ViewContext;
  private readonly vertices = new Float32Array(CAPACITY.vertices * VERTEX.size);
  private readonly indices = new Uint16Array(CAPACITY.indices);
  private readonly rows = new Float32Array(CAPACITY.joints * ROW);
  private readonly call: DrawCall;
  private readonly texture: RawTexture;
  /** What the buffer holds, in order. */
  private readonly held: Geometry[] = [];
  private readonly used = { models: 0, joints: 0, vertices: 0, indices: 0 };
  /** The first vertex that this frame has rewritten. */
  private firstChange = Infinity;

  constructor(context: ViewContext) {
    this.context = context;
    this.texture = RawTexture.CreateRGBATexture(
      this.rows,
      JOINT_TEXELS,
      CAPACITY.joints,
      context.scene,
      false,
      false,
      Constants.TEXTURE_NEAREST_SAMPLINGMODE,
      Constants.TEXTURETYPE_FLOAT,
    );
    this.call = createBatch(
      context,
      { position: 4, normal: 4, paint: 3, finish: 4 },
      {
        vertexSource: SOLID_VERTEX,
        fragmentSource: SOLID_FRAGMENT,
        textures: { joints: this.texture },
        vertices: this.vertices,
        indices: this.indices,
      },
    );
    this.ready = this.call.ready;
  }

  /** Adds a model, where its joints now are. */
  add(model: Model, look: Look): void {
    const { used, held } = this;
    const { eye, scene } = this.context;
    const pixel =
      (distance(model.joints[0].place, eye) * 2 * eye.spreadY) / scene.getEngine().getRenderHeight(true);
    const grain = pixel * GRAIN_PIXELS * (1 + Math.floor(used.indices / CROWDED));
    const geometry = model.version(look.held ? 0 : grain, look.outlined);
    const vertexCount = geometry.vertices.length / VERTEX.size;
    if (
      used.joints + model.joints.length > CAPACITY.joints ||
      used.vertices + vertexCount > CAPACITY.vertices ||
      used.indices + geometry.indices.length > CAPACITY.indices
    )
      return;
    if (held[used.models] !== geometry) this.append(geometry);
    for (const { place } of model.joints) this.writeRow(place, look);
    used.models++;
    used.vertices += vertexCount;
    used.indices += geometry.indices.length;
  }

  /** Draws the models added since the last call. */
  draw(): void {
    const { used, call } = this;
    if (this.firstChange < Infinity) {
      call.sendVertices(this.firstChange * VERTEX.size, used.vertices * VERTEX.size);
      call.sendIndices(used.indices);
    }
    const engine = this.context.scene.getEngine() as Engine;
    const texture = this.texture.getInternalTexture();
    if (texture) engine.updateTextureData(texture, this.rows, 0, 0, JOINT_TEXELS, used.joints);
    call.draw(used.indices);
    used.models = used.joints = used.vertices = used.indices = 0;
    this.firstChange = Infinity;
  }

  private append(geometry: Geometry): void {
    const { used, vertices, indices } = this;
    this.held.length = used.models;
    this.held.push(geometry);
    this.firstChange = Math.min(this.firstChange, used.vertices);
    const start = used.vertices * VERTEX.size;
    vertices.set(geometry.vertices, start);
    for (let at = start; at < start + geometry.vertices.length; at += VERTEX.size)
      vertices[at + VERTEX.joint] += used.joints;
    for (let at = 0; at < geometry.indices.length; at++)
      indices[used.indices + at] = used.vertices + geometry.indices[at];
  }

  private writeRow({ axes, x, y, z }: Transform, look: Look): void {
    const { rows } = this;
    const { eye } = this.context;
    const row = this.used.joints++ * ROW;
    // From the rules' axes to Babylon's, (x, z, -y).
    for (let column = 0; column < 3; column++) {
      rows[row + column] = axes[column * 3];
      rows[row + 4 + column] = axes[column * 3 + 2];
      rows[row + 8 + column] = -axes[column * 3 + 1];
      rows[row + 12 + column] = look.light[column];
      rows[row + 20 + column] = look.tint[column];
    }
    rows[row + 3] = x - eye.x;
    rows[row + 7] = z - eye.z;
    rows[row + 11] = eye.y - y;
    rows[row + 15] = look.held ? 1 : 0;
    rows[row + 16] = look.toLight.x;
    rows[row + 17] = look.toLight.z;
    rows[row + 18] = -look.toLight.y;
    rows[row + 19] = look.rim;
    rows[row + 23] = look.blaze;
  }
}
