// Fog, flicker and flashes: what changes the light from frame to frame, on top of what is baked. Every
// shader of the labyrinth includes the same GLSL and gets the same uniforms, so that they all match.
import type { Effect } from '@babylonjs/core/Materials/effect';
import { Matrix } from '@babylonjs/core/Maths/math.vector';
import { settings } from '../../platform/settings.ts';
import type { Eye } from './context.ts';
import type { Colour, Palette } from './palette.ts';

/** Cells from the eye at which the fog hides everything. */
export const VIEW_RANGE = 36;

/** Seconds in which a flash dies away. */
const FLASH_SECONDS = 0.11;

/** The names to list among an effect's uniforms. */
export const ATMOSPHERE_UNIFORMS = [
  'eyeViewProjection',
  'eyeAndTime',
  'fogAndFlicker',
  'flashPlace',
  'flashColour',
];

/**
 * For vertex shaders, since a pixel costs far more than a vertex. Places are Babylon's. A surface shows
 * `mix(colour * (baked + flashAt(place, normal)), fogAndFlicker.rgb, fogAt(place))`.
 */
export const ATMOSPHERE_GLSL = `
uniform mat4 eyeViewProjection;
uniform vec4 eyeAndTime;
uniform vec4 fogAndFlicker;
uniform vec3 flashPlace;
uniform vec3 flashColour;

vec4 project(vec3 fromEye) {
  vec4 projected = eyeViewProjection * vec4(fromEye, 1.0);
  // A software renderer garbles a face that has a corner exactly abreast of the eye.
  projected.zw += step(abs(projected.w), 0.002) * 0.004;
  return projected;
}

float fogAt(vec3 place) {
  float clear = 1.0 - min(distance(place.xz, eyeAndTime.xz) / ${VIEW_RANGE}.0, 1.0);
  return 1.0 - clear * clear * (3.0 - 2.0 * clear);
}

// Multiplies torchlight. It wanders around 1, differently from place to place.
float flickerAt(vec3 place) {
  vec2 wave = abs(fract(eyeAndTime.w * vec2(1.3, 3.7) + place.xz * 0.07 + place.zx * 0.03) - 0.5) - 0.25;
  return 1.0 + fogAndFlicker.a * (wave.x + wave.y);
}

vec3 flashAt(vec3 place, vec3 normal) {
  vec3 toward = flashPlace - place;
  float square = dot(toward, toward) + 0.01;
  float facing = clamp(dot(normal, toward) * inversesqrt(square) + 0.3, 0.0, 1.0);
  return flashColour * facing * max(1.0 / (1.0 + 0.2 * square) - 0.1, 0.0);
}
`;

export class Atmosphere {
  /** Seconds of play, which stand still with the game. */
  time = 0;
  /** Takes a place, measured from the eye, to the screen. */
  readonly eyeViewProjection = new Matrix();
  private readonly eye: Eye;
  private readonly palette: Palette;
  private readonly flashPlace = { x: 0, y: 0, z: 0 };
  private flashColour: Readonly<Colour> = [0, 0, 0];
  private flashStrength = 0;

  constructor(eye: Eye, palette: Palette) {
    this.eye = eye;
    this.palette = palette;
  }

  /** Lights up the few cells around a point for an instant. It honours the player's setting. */
  flash(x: number, y: number, z: number, colour: Readonly<Colour>): void {
    Object.assign(this.flashPlace, { x, y, z });
    this.flashColour = colour;
    this.flashStrength = settings.value.flashes;
  }

  /** Called once a frame, after drawing, so that even the slowest frame shows a flash. */
  advance(seconds: number): void {
    this.time += seconds;
    this.flashStrength = Math.max(0, this.flashStrength - seconds / FLASH_SECONDS);
  }

  /** Sets the uniforms on an effect that is in use. */
  bind(effect: Effect): void {
    const { eye, flashPlace, flashColour, flashStrength: strength } = this;
    const { fog } = this.palette;
    effect.setMatrix('eyeViewProjection', this.eyeViewProjection);
    effect.setFloat4('eyeAndTime', eye.x, eye.z, -eye.y, this.time);
    effect.setFloat4('fogAndFlicker', fog[0], fog[1], fog[2], 0.22 * settings.value.flashes);
    effect.setFloat3('flashPlace', flashPlace.x, flashPlace.z, -flashPlace.y);
    effect.setFloat3(
      'flashColour',
      flashColour[0] * strength,
      flashColour[1] * strength,
      flashColour[2] * strength,
    );
  }
}
