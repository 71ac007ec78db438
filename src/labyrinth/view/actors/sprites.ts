// Draws every flame, spark, beam, sign, mark and shadow in one call. Colours are premultiplied, so one
// blend both adds light and hides what lies behind.
import { Constants } from '@babylonjs/core/Engines/constants';
import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture';
import { Texture } from '@babylonjs/core/Materials/Textures/texture';
import { type Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector';
import atlasUrl from '../../../../assets/textures/effects.webp';
import { clamp, length, lerp } from '../../../core/math.ts';
import type { Point } from '../../rules/events.ts';
import { ATMOSPHERE_GLSL } from '../atmosphere.ts';
import { Batch } from '../batch.ts';
import type { Eye, ViewContext } from '../context.ts';
import type { Tint } from './colours.ts';
import { Placement } from './placement.ts';
import { SPRITE_ATLAS } from './sprite-atlas.ts';

const CAPACITY = 2048;
/** The share of a cell of the atlas left out at its edges, so that no neighbour bleeds in. */
const MARGIN = 0.02;
/** Each corner of a picture, across it and down it. */
const CORNERS = [
  { u: 0, v: 0 },
  { u: 1, v: 0 },
  { u: 1, v: 1 },
  { u: 0, v: 1 },
];
const VERTEX_SIZE = 10;

const SPRITE_SHADER = {
  // Four, as in every other batch. With fewer, SwiftShader counts those left over from the previous
  // draw as part of the shader, and stalls in play to compile it again when they differ.
  attributes: { position: 3, uv: 2, heat: 1, ink: 4 },
  vertexSource: `
attribute vec3 position;
attribute vec2 uv;
attribute float heat;
attribute vec4 ink;
${ATMOSPHERE_GLSL}
varying vec3 uvAndHeat;
varying vec4 colour;

void main() {
  // Lights carry farther through the fog than surfaces do.
  float fog = fogAt(position + eyeAndTime.xyz);
  float clear = 1.0 - fog * fog * fog;
  uvAndHeat = vec3(uv, heat * clear);
  colour = ink * clear;
  gl_Position = project(position);
}`,
  fragmentSource: `
uniform sampler2D atlas;
varying vec3 uvAndHeat;
varying vec4 colour;

void main() {
  vec3 texel = texture2D(atlas, uvAndHeat.xy).rgb;
  gl_FragColor = vec4(colour.rgb * texel.r + uvAndHeat.z * texel.g, colour.a * texel.b);
}`,
};

/** Makes the batch at once, and resolves when it has its pictures. */
export async function loadSprites(context: ViewContext): Promise<Sprites> {
  const batch = new Batch(context, 'sprites', {
    ...SPRITE_SHADER,
    textures: { atlas: RawTexture.CreateRGBATexture(new Uint8Array(4), 1, 1, context.scene) },
    alphaMode: Constants.ALPHA_PREMULTIPLIED_PORTERDUFF,
    capacity: CAPACITY * 4,
  });
  const atlas = await new Promise<Texture>((resolve, reject) => {
    const texture: Texture = new Texture(atlasUrl, context.scene, {
      invertY: false,
      samplingMode: Constants.TEXTURE_LINEAR_LINEAR_MIPNEAREST,
      onLoad: () => resolve(texture),
      onError: () => reject(new Error(`Could not load ${atlasUrl}`)),
    });
    texture.anisotropicFilteringLevel = 1;
  });
  batch.material.setTexture('atlas', atlas);
  return new Sprites(context.eye, batch);
}

const scratch = new Placement();
const [corner, start, end, side] = Array.from({ length: 4 }, () => new Vector3());

export class Sprites {
  private readonly eye: Eye;
  private readonly batch: Batch;
  /** The sprite in hand. Its places are measured from the eye. */
  private readonly quad = new Float32Array(4 * VERTEX_SIZE);

  constructor(eye: Eye, batch: Batch) {
    this.eye = eye;
    this.batch = batch;
  }

  /** Chooses the picture and colour of what follows. With a `cover` of 0 it only adds light. */
  ink(cell: number, tint: Tint, strength = 1, cover = 0): this {
    const { quad } = this;
    const { columns, rows } = SPRITE_ATLAS;
    for (let index = 0; index < 4; index++) {
      const at = index * VERTEX_SIZE;
      quad[at + 3] = ((cell % columns) + lerp(MARGIN, 1 - MARGIN, CORNERS[index].u)) / columns;
      quad[at + 4] = (Math.floor(cell / columns) + lerp(MARGIN, 1 - MARGIN, CORNERS[index].v)) / rows;
      quad[at + 5] = strength;
      for (let part = 0; part < 3; part++) quad[at + 6 + part] = tint[part] * strength;
      quad[at + 9] = cover * Math.min(1, strength);
    }
    return this;
  }

  /** The length that fills this share of the screen's height, at a point. */
  span(at: Readonly<Point>, share: number): number {
    const { eye } = this;
    return length(length(at.x - eye.x, at.y - eye.y), at.z - eye.z) * eye.spreadY * 2 * share;
  }

  /** A square that faces the eye, brought `forward` cells toward it so that it clears what it stands on. */
  billboard(at: Readonly<Point>, size: number, roll = 0, forward = 0): void {
    const { x, y, z, heading, pitch, spreadY } = this.eye;
    const kept = clamp(1 - forward / this.span(at, 0.5 / spreadY), 0.2, 1);
    scratch.stand(lerp(x, at.x, kept), lerp(y, at.y, kept), lerp(z, at.z, kept), heading, -pitch, roll);
    this.panel(scratch, 0, 0, size * kept, size * kept);
  }

  /** A halo. Close to the eye it stops growing, since every pixel that it covers is paid for. */
  halo(at: Readonly<Point>, size: number, roll = 0, forward = 0): void {
    this.billboard(at, Math.min(size, this.span(at, 0.3)), roll, forward);
  }

  /** A square that lies on the floor. */
  floor(x: number, y: number, size: number): void {
    this.panel(scratch.stand(x, y, 0.012, 0, Math.PI / 2), 0, 0, size, size);
  }

  /** A rectangle in the plane of a matrix's right and up axes, centred that far along them. */
  panel(place: Matrix, right: number, up: number, width: number, height: number): void {
    const { eye, quad } = this;
    for (let index = 0; index < 4; index++) {
      const { u, v } = CORNERS[index];
      Vector3.TransformCoordinatesFromFloatsToRef(
        right + (u - 0.5) * width,
        up + (0.5 - v) * height,
        0,
        place,
        corner,
      );
      corner.addInPlaceFromFloats(-eye.x, -eye.z, eye.y).toArray(quad, index * VERTEX_SIZE);
    }
    this.batch.addQuads(quad);
  }

  /** Any four corners, in order round it. */
  polygon(corners: readonly Readonly<Point>[]): void {
    const { eye, quad } = this;
    corners.forEach(({ x, y, z }, index) =>
      corner.set(x - eye.x, z - eye.z, eye.y - y).toArray(quad, index * VERTEX_SIZE),
    );
    this.batch.addQuads(quad);
  }

  /** A ribbon that turns its face to the eye. On screen it is never too thin to see, nor very wide. */
  beam(from: Readonly<Point>, to: Readonly<Point>, width: number): void {
    const { eye, quad } = this;
    start.set(from.x - eye.x, from.z - eye.z, eye.y - from.y);
    end.set(to.x - eye.x, to.z - eye.z, eye.y - to.y);
    Vector3.CrossToRef(start, end, side).normalize();
    for (const [index, { u, v }] of CORNERS.entries()) {
      const thinnest = this.span(v ? to : from, 0.006);
      side.scaleAndAddToRef(
        (u - 0.5) * clamp(width, thinnest, thinnest * 10),
        corner.copyFrom(v ? end : start),
      );
      corner.toArray(quad, index * VERTEX_SIZE);
    }
    this.batch.addQuads(quad);
  }

  /** From now on, draws the sprites added since the last call. */
  commit(): void {
    this.batch.commitQuads();
  }
}
