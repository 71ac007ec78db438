// Fog, smoke, flicker and flashes: what changes the light from frame to frame, on top of what is baked. Every
// shader of the labyrinth includes the same GLSL and gets the same uniforms, so that they all match.
import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import { Vector2, Vector3, Vector4 } from '@babylonjs/core/Maths/math.vector';
import { approach, distance, lerp, type Vector } from '../../core/math.ts';
import { TICK_SECONDS } from '../../core/time.ts';
import { settings } from '../../platform/settings.ts';
import type { Point } from '../rules/events.ts';
import { isClear } from '../rules/space/sight.ts';
import type { World } from '../rules/world.ts';
import { ease } from './actors/curves.ts';
import type { Colour, Palette } from './palette.ts';
import { dimmingOf } from './scenery/pools.ts';

/** Cells from the eye at which the fog hides everything. */
export const VIEW_RANGE = 36;

/** Seconds in which a flash dies away. */
const FLASH_SECONDS = 0.11;

/** In smoke, the fog takes this colour and closes in to so many cells, in so many seconds. */
const SMOKE = { colour: [0.42, 0.42, 0.45], range: 4, seconds: 0.35 } as const;

/** How thick the smoke is at a place, from 0 to 1. It thins where and when a cloud seen from outside takes over. */
export function smokeAt({ clouds, parameters, terrain, tick }: World, place: Readonly<Vector>): number {
  const radius = parameters['smoke.radius'];
  let thickest = 0;
  for (const cloud of clouds) {
    const thickness =
      ease(distance(place, cloud), 1.1 * radius + 0.01, 0.8 * radius) *
      ease((cloud.clearsAt - tick) * TICK_SECONDS, 0, 0.8);
    if (thickness > thickest && isClear(terrain, cloud.x, cloud.y, place.x, place.y)) thickest = thickness;
  }
  return thickest;
}

/**
 * For vertex shaders, since a pixel costs far more than a vertex. Places are Babylon's. A surface shows
 * `mix(colour * (baked + flashAt(place, normal)), fogAndFlicker.rgb, fogAt(place))`.
 */
export const ATMOSPHERE_GLSL = `
uniform mat4 viewProjection;
uniform vec4 eyeAndTime;
uniform vec4 fogAndFlicker;
uniform vec2 nearnessAndSmoke;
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
  // Smoke drifts in banks.
  vec2 wave = abs(fract(place.xz * 0.27 + place.y * 0.2 + eyeAndTime.w * vec2(0.21, -0.13)) - 0.5) - 0.25;
  float nearness = nearnessAndSmoke.x * (1.0 + nearnessAndSmoke.y * (wave.x + wave.y) * 0.8);
  float clear = 1.0 - min(distance(place.xz, eyeAndTime.xz) * nearness, 1.0);
  return 1.0 - clear * clear * (3.0 - 2.0 * clear) * (1.0 - 0.25 * nearnessAndSmoke.y);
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
  /** Its colour, and then how much flames flicker. */
  readonly fog = new Vector4();
  private readonly palette: Palette;
  private readonly eyeAndTime = new Vector4();
  /** One over the cells at which the fog hides everything, and the smoke around the eye. */
  private readonly nearnessAndSmoke = new Vector2();
  private readonly flashPlace = new Vector3();
  private readonly flashColour = new Vector3();
  private readonly flashAtFull = new Vector3();
  private flashStrength = 0;

  constructor(palette: Palette) {
    this.palette = palette;
  }

  /** The material keeps these vectors, and so follows their changes. */
  applyTo(material: ShaderMaterial): void {
    material
      .setVector4('eyeAndTime', this.eyeAndTime)
      .setVector4('fogAndFlicker', this.fog)
      .setVector2('nearnessAndSmoke', this.nearnessAndSmoke)
      .setVector3('dimming', new Vector3(...dimmingOf(this.palette)))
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
  update(camera: Vector3, time: number, seconds: number, smokeAround: number): void {
    this.eyeAndTime.set(camera.x, camera.y, camera.z, time);
    const smoke = approach(this.nearnessAndSmoke.y, smokeAround, seconds / SMOKE.seconds);
    this.nearnessAndSmoke.set(lerp(1 / VIEW_RANGE, 1 / SMOKE.range, smoke * smoke), smoke);
    const [red, green, blue] = this.palette.fog.map((part, channel) =>
      lerp(part, SMOKE.colour[channel], smoke),
    );
    this.fog.set(red, green, blue, 0.22 * settings.value.flashes);
    this.flashAtFull.scaleToRef(this.flashStrength, this.flashColour);
    this.fade(seconds);
  }

  fade(seconds: number): void {
    this.flashStrength = Math.max(0, this.flashStrength - seconds / FLASH_SECONDS);
  }
}
