// Draws every flame, spark, beam, sign, mark and shadow in one call. Colours are premultiplied, so one
// blend both adds light and hides what lies behind.
import { Constants } from '@babylonjs/core/Engines/constants';
import { Texture } from '@babylonjs/core/Materials/Textures/texture';
import type { Scene } from '@babylonjs/core/scene';
import sheetUrl from '../../../../assets/textures/effects.png';
import { clamp, length } from '../../../core/math.ts';
import type { Point } from '../../rules/events.ts';
import { ATMOSPHERE_GLSL } from '../atmosphere.ts';
import type { Eye, ViewContext } from '../context.ts';
import { type DrawCall, quadIndices } from '../draw-call.ts';
import { createBatch } from './batch.ts';
import { type Tint, WHITE } from './colours.ts';
import { SPRITE_ATLAS } from './sprite-atlas.ts';
import { Transform } from './transform.ts';

const CAPACITY = 2048;
const VERTEX_SIZE = 10;

/** The share of a cell left out at its edges, so that no neighbour bleeds in. */
const MARGIN = 0.02;

const vertexSource = `
precision highp float;
attribute vec3 position;
attribute vec2 spot;
attribute float heat;
attribute vec4 ink;
${ATMOSPHERE_GLSL}
varying vec3 spotAndHeat;
varying vec4 colour;

void main() {
  // Lights carry farther through the fog than surfaces do.
  float fog = fogAt(position + eyeAndTime.xyz);
  float clear = 1.0 - fog * fog * fog;
  spotAndHeat = vec3(spot, heat * clear);
  colour = ink * clear;
  gl_Position = project(position);
}`;

const fragmentSource = `
precision highp float;
uniform sampler2D sheet;
varying vec3 spotAndHeat;
varying vec4 colour;

void main() {
  vec3 texel = texture2D(sheet, spotAndHeat.xy).rgb;
  gl_FragColor = vec4(colour.rgb * texel.r + spotAndHeat.z * texel.g, colour.a * texel.b);
}`;

export function loadSheet(scene: Scene): Promise<Texture> {
  return new Promise((resolve, reject) => {
    const sheet: Texture = new Texture(sheetUrl, scene, {
      invertY: false,
      samplingMode: Constants.TEXTURE_LINEAR_LINEAR_MIPNEAREST,
      onLoad: () => resolve(sheet),
      onError: () => reject(new Error(`Could not load ${sheetUrl}`)),
    });
    sheet.anisotropicFilteringLevel = 1;
  });
}

export class Sprites {
  /** Resolves once it can draw. */
  readonly ready: Promise<unknown>;
  private readonly eye: Eye;
  private readonly vertices = new Float32Array(CAPACITY * 4 * VERTEX_SIZE);
  private readonly call: DrawCall;
  private readonly scratch = new Transform();
  private readonly facingEye = new Transform();
  private corners = 0;
  private cell = 0;
  private tint = WHITE;
  private strength = 1;
  private cover = 1;

  constructor(context: ViewContext, sheet: Texture) {
    this.eye = context.eye;
    this.call = createBatch(
      context,
      // Four, as in every other batch. With fewer, SwiftShader counts those left over from the previous
      // draw as part of the shader, and stalls in play to compile it again when they differ.
      { position: 3, spot: 2, heat: 1, ink: 4 },
      {
        vertexSource,
        fragmentSource,
        textures: { sheet },
        blend: Constants.ALPHA_PREMULTIPLIED_PORTERDUFF,
        vertices: this.vertices,
        indices: quadIndices(CAPACITY),
      },
    );
    this.ready = this.call.ready;
  }

  /** Starts a frame. */
  begin(): void {
    this.corners = 0;
    this.facingEye.stand(0, 0, 0, this.eye.heading).pitch(-this.eye.pitch);
  }

  /** Chooses the picture and colour of what follows. With a `cover` of 0 it only adds light. */
  ink(cell: number, tint: Tint, strength = 1, cover = 0): this {
    this.cell = cell;
    this.tint = tint;
    this.strength = strength;
    this.cover = cover;
    return this;
  }

  /** The length that fills this share of the screen's height, at a point. */
  span(at: Readonly<Point>, share: number): number {
    const { eye } = this;
    return length(length(at.x - eye.x, at.y - eye.y), at.z - eye.z) * eye.spreadY * 2 * share;
  }

  /** A square that faces the eye, brought `forward` cells toward it so that it clears what it stands on. */
  billboard(at: Readonly<Point>, size: number, roll = 0, forward = 0): void {
    const { scratch, eye } = this;
    const kept = clamp(1 - forward / this.span(at, 0.5 / eye.spreadY), 0.2, 1);
    scratch.copy(this.facingEye).roll(roll);
    scratch.x = eye.x + (at.x - eye.x) * kept;
    scratch.y = eye.y + (at.y - eye.y) * kept;
    scratch.z = eye.z + (at.z - eye.z) * kept;
    this.panel(scratch, 0, 0, size * kept, size * kept);
  }

  /** A halo. Close to the eye it stops growing, since every pixel that it covers is paid for. */
  halo(at: Readonly<Point>, size: number, roll = 0, forward = 0): void {
    this.billboard(at, Math.min(size, this.span(at, 0.3)), roll, forward);
  }

  /** A square that lies on the floor. */
  floor(x: number, y: number, size: number, heading = 0): void {
    this.panel(this.scratch.stand(x, y, 0.012, heading).pitch(Math.PI / 2), 0, 0, size, size);
  }

  /** A rectangle in the plane of a transform's right and up axes, centred that far along them. */
  panel({ axes, x, y, z }: Transform, right: number, up: number, width: number, height: number): void {
    for (let corner = 0; corner < 4; corner++) {
      const u = corner === 1 || corner === 2 ? 1 : 0;
      const v = corner >> 1;
      const across = right + (u - 0.5) * width;
      const along = up + (0.5 - v) * height;
      this.corner(
        x + axes[0] * across + axes[3] * along,
        y + axes[1] * across + axes[4] * along,
        z + axes[2] * across + axes[5] * along,
        u,
        v,
      );
    }
  }

  /** A ribbon that turns its face to the eye. On screen it is never too thin to see, nor very wide. */
  beam(from: Readonly<Point>, to: Readonly<Point>, width: number): void {
    const { eye } = this;
    const sideX = (from.y - eye.y) * (to.z - eye.z) - (from.z - eye.z) * (to.y - eye.y);
    const sideY = (from.z - eye.z) * (to.x - eye.x) - (from.x - eye.x) * (to.z - eye.z);
    const sideZ = (from.x - eye.x) * (to.y - eye.y) - (from.y - eye.y) * (to.x - eye.x);
    const size = length(length(sideX, sideY), sideZ) + 1e-9;
    for (let corner = 0; corner < 4; corner++) {
      const u = corner === 1 || corner === 2 ? 1 : 0;
      const end = corner < 2 ? from : to;
      const thinnest = this.span(end, 0.006);
      const side = ((u - 0.5) * clamp(width, thinnest, thinnest * 10)) / size;
      this.corner(end.x + sideX * side, end.y + sideY * side, end.z + sideZ * side, u, corner >> 1);
    }
  }

  /** Draws the sprites added since `begin`. */
  draw(): void {
    this.call.sendVertices(0, this.corners * VERTEX_SIZE);
    this.call.draw((this.corners / 4) * 6);
  }

  private corner(x: number, y: number, z: number, u: number, v: number): void {
    if (this.corners === CAPACITY * 4) return;
    const { vertices, eye, cell, tint, strength } = this;
    const at = this.corners++ * VERTEX_SIZE;
    vertices[at] = x - eye.x;
    vertices[at + 1] = z - eye.z;
    vertices[at + 2] = eye.y - y;
    vertices[at + 3] = ((cell % SPRITE_ATLAS.columns) + (u ? 1 - MARGIN : MARGIN)) / SPRITE_ATLAS.columns;
    vertices[at + 4] = (Math.floor(cell / SPRITE_ATLAS.columns) + (v ? 1 - MARGIN : MARGIN)) / SPRITE_ATLAS.rows;
    vertices[at + 5] = strength;
    vertices[at + 6] = tint[0] * strength;
    vertices[at + 7] = tint[1] * strength;
    vertices[at + 8] = tint[2] * strength;
    vertices[at + 9] = this.cover * Math.min(1, strength);
  }
}
