// Fog, flicker and flashes: what changes the light from frame to frame, on top of what is baked. Every
// shader of the labyrinth includes the same GLSL and gets the same uniforms, so that they all match.
import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import { Vector3, Vector4 } from '@babylonjs/core/Maths/math.vector';
import { settings } from '../../platform/settings.ts';
import type { Point } from '../rules/events.ts';
import type { Colour, Palette } from './palette.ts';

/** Cells from the eye at which the fog hides everything. */
export const VIEW_RANGE = 36;

/** Seconds in which a flash dies away. */
const FLASH_SECONDS = 0.11;

/**
 * For vertex shaders, since a pixel costs far more than a vertex. Places are Babylon's. A surface shows
 * `mix(colour * (baked + flashAt(place, normal)), fogAndFlicker.rgb, fogAt(place))`.
 */
export const ATMOSPHERE_GLSL = `
uniform mat4 viewProjection;
uniform vec4 eyeAndTime;
uniform vec4 fogAndFlicker;
uniform vec3 flashPlace;
uniform vec3 flashColour;

// With the scene's floating origin, the matrix takes places that are measured from the eye.
vec4 project(vec3 fromEye) {
  vec4 projected = viewProjection * vec4(fromEye, 1.0);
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
  private readonly palette: Palette;
  private readonly eyeAndTime = new Vector4();
  private readonly fogAndFlicker: Vector4;
  private readonly flashPlace = new Vector3();
  private readonly flashColour = new Vector3();
  private readonly flashAtFull = new Vector3();
  private flashStrength = 0;

  constructor(palette: Palette) {
    this.palette = palette;
    this.fogAndFlicker = new Vector4(...palette.fog, 0);
  }

  /** The material keeps these vectors, and so follows their changes. */
  applyTo(material: ShaderMaterial): void {
    material
      .setVector4('eyeAndTime', this.eyeAndTime)
      .setVector4('fogAndFlicker', this.fogAndFlicker)
      .setVector3('flashPlace', this.flashPlace)
      .setVector3('flashColour', this.flashColour)
      .setVector3('torchColour', new Vector3(...this.palette.torch));
  }

  /** Lights up the few cells around a point for an instant. It honours the player's setting. */
  flash({ x, y, z }: Readonly<Point>, colour: Readonly<Colour>): void {
    this.flashPlace.set(x, z, -y);
    this.flashAtFull.fromArray(colour);
    this.flashStrength = settings.value.flashes;
  }

  /** Sets the uniforms for a frame. A flash fades only afterwards, so that even the slowest frame shows it. */
  update(camera: Vector3, time: number, seconds: number): void {
    this.eyeAndTime.set(camera.x, camera.y, camera.z, time);
    this.fogAndFlicker.w = 0.22 * settings.value.flashes;
    this.flashAtFull.scaleToRef(this.flashStrength, this.flashColour);
    this.flashStrength = Math.max(0, this.flashStrength - seconds / FLASH_SECONDS);
  }
}
