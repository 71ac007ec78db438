// Draws every scripted model in one call. The geometry of the models in view lies end to end in one mesh,
// which is rewritten only from where that list differs from the last frame's. All that a frame
// otherwise sends is a row of a texture for each joint, as a Babylon skeleton would for each bone.
import { Constants } from '@babylonjs/core/Engines/constants';
import type { Engine } from '@babylonjs/core/Engines/engine';
import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture';
import { distance } from '../../../core/math.ts';
import { Batch, type BatchOptions, FIRST_INDEX } from '../batch.ts';
import type { ViewContext } from '../context.ts';
import { WHITE } from './colours.ts';
import { type Geometry, type LevelsOfDetail, VERTEX } from './levels-of-detail.ts';
import type { Model } from './model.ts';
import { JOINT_TEXELS, MODEL_SHADER } from './model-shader.ts';
import { lightOn, type Shading } from './shading.ts';

/** Room for some hundred guardians. What is added past it is left out, so add the nearest first. */
const CAPACITY = { joints: 2048, vertices: 0xffff, indices: 360_000 };
/** Details up to this many pixels across may be left out. */
const GRAIN_PIXELS = 5;
/** With each such number of indices in a frame, the models that follow are drawn coarser. */
const CROWDED = 36_000;
const ROW = JOINT_TEXELS * 4;
/** The end of a row, which all the joints of a model share. */
const look = new Float32Array(ROW - 16);

type ModelShader = typeof MODEL_SHADER & Pick<BatchOptions, 'alphaMode'>;

export class ModelBatch {
  readonly ready: Promise<void>;
  private readonly context: ViewContext;
  private readonly batch: Batch;
  private readonly indices = new Uint16Array(FIRST_INDEX + CAPACITY.indices);
  private readonly rows = new Float32Array(CAPACITY.joints * ROW);
  private readonly texture: RawTexture;
  /** What the mesh holds, in order. */
  private readonly held: Geometry[] = [];
  private readonly used = { models: 0, joints: 0, floats: 0, indices: 0 };
  /** The first float that this frame has rewritten. */
  private firstChange = Infinity;

  constructor(context: ViewContext, shader: ModelShader = MODEL_SHADER) {
    const { TEXTURE_NEAREST_SAMPLINGMODE: nearest, TEXTURETYPE_FLOAT: float } = Constants;
    const { rows, indices } = this;
    this.context = context;
    this.texture = RawTexture.CreateRGBATexture(
      rows,
      JOINT_TEXELS,
      CAPACITY.joints,
      context.scene,
      false,
      false,
      nearest,
      float,
    );
    const textures = { joints: this.texture };
    this.batch = new Batch(context, shader.alphaMode ? 'ghost' : 'models', {
      ...shader,
      textures,
      capacity: CAPACITY.vertices,
      indices,
    });
    this.ready = this.batch.ready;
  }

  /** Adds a model, where its joints now are. */
  add(levels: LevelsOfDetail, { joints }: Model, shading: Shading): void {
    const { used, rows, context } = this;
    const { eye } = context;
    const { tint = WHITE, rim = 0, blaze = 0, patina = 0, held = false, outlined = false } = shading;
    const pixel = distance(joints[0].place, eye) * context.pixelSpan();
    const grain = pixel * GRAIN_PIXELS * (1 + Math.floor(used.indices / CROWDED));
    const geometry = levels.coarsest(held || shading.exact ? 0 : grain, outlined);
    if (
      used.joints + joints.length > CAPACITY.joints ||
      used.floats + geometry.vertices.length > this.batch.vertices.length ||
      used.indices + geometry.indices.length > CAPACITY.indices
    )
      return;
    if (this.held[used.models] !== geometry) this.append(geometry);
    used.models++;
    used.floats += geometry.vertices.length;
    used.indices += geometry.indices.length;

    const { colour, direction } = lightOn(context, joints[0].place, shading);
    look.set(colour);
    look[3] = Number(held);
    direction.toArray(look, 4);
    look[7] = rim;
    look.set(tint, 8);
    look[11] = -patina || blaze;
    for (const { place } of joints) {
      const row = used.joints++ * ROW;
      place.copyToArray(rows, row);
      rows[row + 12] = place.x - eye.x;
      rows[row + 13] = place.z - eye.z;
      rows[row + 14] = eye.y - place.y;
      rows.set(look, row + 16);
    }
  }

  /** From now on, draws the models added since the last call. */
  commit(): void {
    const { used, batch } = this;
    const engine = this.context.scene.getEngine() as Engine;
    const [indexBuffer, texture] = [batch.mesh.geometry?.getIndexBuffer(), this.texture.getInternalTexture()];
    if (indexBuffer && this.firstChange < Infinity)
      engine.updateDynamicIndexBuffer(indexBuffer, this.indices.subarray(0, FIRST_INDEX + used.indices));
    if (texture) engine.updateTextureData(texture, this.rows, 0, 0, JOINT_TEXELS, used.joints);
    batch.commit(this.firstChange, used.floats, used.indices);
    used.models = used.joints = used.floats = used.indices = 0;
    this.firstChange = Infinity;
  }

  private append(geometry: Geometry): void {
    const { used, indices } = this;
    const { vertices } = this.batch;
    this.held.splice(used.models, Infinity, geometry);
    this.firstChange = Math.min(this.firstChange, used.floats);
    vertices.set(geometry.vertices, used.floats);
    for (let at = 0; at < geometry.vertices.length; at += VERTEX.size)
      vertices[used.floats + at + VERTEX.joint] += used.joints;
    const first = used.floats / VERTEX.size;
    for (let at = 0; at < geometry.indices.length; at++)
      indices[FIRST_INDEX + used.indices + at] = first + geometry.indices[at];
  }
}
