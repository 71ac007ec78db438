// The scenery's two shaders. Without a graphics card, a texture read costs a third of a pixel's time, hidden
// pixels cost as much as any, and so does most of a branch that is not taken. So all that can be is worked out
// at the vertices, and the few faces that need more are drawn apart, with FINE defined: those that a shadow's
// edge crosses read the light map at each pixel, and those with holes discard them.
import { FLAME } from '../../rules/dimensions.ts';
import { ATMOSPHERE_GLSL } from '../atmosphere.ts';
import { TEXELS_PER_CELL } from './ambient-occlusion.ts';
import { GLOW } from './glows.ts';
import { LAMP_LIFT, LAMPLIGHT } from './lamp-map.ts';
import { WINDOW } from './light-map.ts';
import { ATTRIBUTES } from './mesh-builder.ts';
import { DEPTH } from './pools.ts';
import { FINISH, LAYER, LAYER_SIZE, LEAST_ALPHA } from './texture-atlas.ts';

const float = (value: number): string => value.toFixed(6);

/** How many times its depth a pool's light rises by at its edge: on a floor or a wall, and overhead. */
const EDGE = { hard: 36, soft: 6 } as const;

const VERTEX_INPUTS = `
attribute vec3 position;
attribute vec3 normal;
attribute vec3 uvAndLayer;
attribute vec4 dyeAndShade;
${ATMOSPHERE_GLSL}`;

/** `pool` and `lift` each say how far the light is kept from dimming. `shade` and `edge` scale the light map. */
const SURFACE_VARYINGS = `
varying vec4 uvPoolLift;
varying vec4 lightAndFog;
flat varying vec4 dyeAndLayer;
flat varying float mipLevel;
#ifdef FINE
varying vec4 planShadeEdge;
#endif
uniform sampler2D lightMap;`;

/**
 * With SMOOTH the atlas is filtered, and texels keep crisp edges one pixel wide. BLOCKY spares each pixel the choice
 * of a mip level, and takes one for the whole triangle. WATER ripples. `pixelSpan` is a pixel's height a cell away.
 */
export const SURFACE_SHADER = {
  attributes: ATTRIBUTES,
  uniforms: ['pixelSpan'],
  vertexSource: `${VERTEX_INPUTS}${SURFACE_VARYINGS}
uniform sampler2D lampMap;
uniform vec3 torchColour;
uniform float pixelSpan;

void main() {
  // A wall takes the light of the floor just before it.
  vec2 plan = (position.xz + normal.xz * ${float(0.5 / TEXELS_PER_CELL)}) * vec2(1.0, -1.0) / ${float(WINDOW)};
  float fog = fogAt(position);
  // Light carries farther through the fog than the fog alone would let it, so that far torches show.
  float clear = 1.0 - fog * fog;
  // Light thins out overhead, and faces differ a little by their bearing, so that edges always read.
  float shade = 2.0 * dyeAndShade.a / (1.0 + 0.42 * max(position.y - 1.7, 0.0)) * (1.0 - 0.14 * abs(normal.x));
  float flicker = flickerAt(position);
  vec4 baked = textureLod(lightMap, plan, 0.0);
  float rise = position.y - ${float(FLAME.height)};
  float heat = max(baked.a - ${float(DEPTH.most)}, 0.0) * (10.0 * flicker - 8.5) / (1.0 + rise * rise);
  // A pool narrows as it climbs a wall, and overhead its edge is soft.
  float edge = position.y > 2.05 || normal.y < -0.5 ? ${float(EDGE.soft)} : ${float(EDGE.hard)};
#ifdef FINE
  planShadeEdge = vec4(plan, shade * clear, edge);
  baked = vec4(0.0);
#endif
  float pool = (baked.a - ${float(DEPTH.edge)} - 0.025 * position.y) * edge + 0.5;
  float lamp = textureLod(lampMap, (position.xz * vec2(1.0, -1.0) + 0.5) / ${float(WINDOW)}, 0.0).r * flicker;
  vec3 flash = flashAt(position, normal);
  vec3 light = (baked.rgb + vec3(${LAMPLIGHT.join()}) * lamp * 0.5) * shade + torchColour * heat + flash;
  lightAndFog = vec4(light * clear, fog);
  uvPoolLift = vec4(uvAndLayer.xy, pool, lamp * ${float(LAMP_LIFT)} + flash.g);
#ifdef WATER
  if (uvAndLayer.z == ${float(LAYER.hallFloor.layer)})
    uvPoolLift.xy += 0.016 * sin(position.zx * 2.4 + position.xz * 0.9 + eyeAndTime.w * vec2(2.8, 2.1));
#endif
  dyeAndLayer = vec4(1.0 - dyeAndShade.rgb, uvAndLayer.z);
  vec3 fromEye = position - eyeAndTime.xyz;
  gl_Position = project(fromEye);
  // A pixel covers more texels far away, and on a face that is seen aslant.
  float depth = max(gl_Position.w, 0.05);
  float slant = max(1.0, depth / (abs(dot(normal, fromEye)) + 0.05));
  mipLevel = log2(depth * slant * pixelSpan * ${float(LAYER_SIZE / 2)});
}`,
  fragmentSource: `${SURFACE_VARYINGS}
uniform highp sampler2DArray atlas;
uniform vec4 fogAndFlicker;
uniform vec3 dimming;

void main() {
  vec2 uv = uvPoolLift.xy;
#ifdef SMOOTH
  vec2 texels = uv * ${float(LAYER_SIZE)};
  vec2 border = floor(texels + 0.5);
  vec2 crisp = (border + clamp((texels - border) / min(fwidth(texels), 1.0), -0.5, 0.5)) / ${float(LAYER_SIZE)};
  vec4 surface = textureGrad(atlas, vec3(crisp, dyeAndLayer.w), dFdx(uv), dFdy(uv));
#elif defined(BLOCKY)
  vec4 surface = textureLod(atlas, vec3(uv, dyeAndLayer.w), mipLevel);
#else
  vec4 surface = texture(atlas, vec3(uv, dyeAndLayer.w));
#endif
  vec3 light = lightAndFog.rgb;
  float pool = uvPoolLift.z;
#ifdef FINE
  if (surface.a < ${float(LEAST_ALPHA / 255)}) discard;
  vec4 baked = textureLod(lightMap, planShadeEdge.xy, 0.0);
  light += baked.rgb * planShadeEdge.z;
  pool += baked.a * planShadeEdge.w;
#endif
  light *= mix(dimming, vec3(1.0), min(max(pool, uvPoolLift.w), 1.0));
  float fog = lightAndFog.a;
#ifdef GALLERY
  light = min(light + 0.15 * (1.0 - fog), 1.1);
#else
  // -1 where dyed, 0 where plain, and 1 where glowing.
  float finish = surface.a * 4.0 - ${float((FINISH.plain / 255) * 4)};
  light = max(light * (1.0 + dyeAndLayer.rgb * min(finish, 0.0)), finish * (1.0 - fog * fog));
#endif
  gl_FragColor = vec4(surface.rgb * light + fogAndFlicker.rgb * fog, 1.0);
}`,
};

const GLOW_VARYINGS = `
varying vec3 acrossAlongRipple;
flat varying vec4 colourAndKind;`;

export const GLOW_SHADER = {
  attributes: ATTRIBUTES,
  vertexSource: `${VERTEX_INPUTS}${GLOW_VARYINGS}
void main() {
  vec2 corner = uvAndLayer.xy;
  float across = corner.x * 2.0 - 1.0;
  vec2 toEye = eyeAndTime.xz - position.xz;
  float range = length(toEye);
  vec2 right = vec2(-toEye.y, toEye.x) / range;
  float strength = dyeAndShade.a * (1.0 - fogAt(position));
  vec3 place = position;
  if (uvAndLayer.z == ${float(GLOW.shaft)}) {
    // A shaft thins away as the eye walks into it, which also spares a screenful of blending.
    float presence = smoothstep(1.2, 4.5, range);
    place.xz += right * across * (1.0 + 0.35 * corner.y) * dyeAndShade.a * step(0.01, presence);
    strength = 0.42 * presence * sqrt(1.0 - fogAt(position));
  } else {
    // A flame's mirror image lies a little past half way to the eye; a rough floor draws it out.
    place.xz += toEye * mix(0.08, 0.78, corner.y) + right * across * mix(0.55, 0.16, corner.y);
    strength *= flickerAt(position) * smoothstep(0.8, 3.0, range);
  }
  acrossAlongRipple = vec3(across, corner.y, eyeAndTime.w);
  colourAndKind = vec4(dyeAndShade.rgb * strength, uvAndLayer.z);
  gl_Position = project(place - eyeAndTime.xyz);
}`,
  fragmentSource: `${GLOW_VARYINGS}
float wave(float at) {
  return abs(fract(at) - 0.5) * 2.0;
}

void main() {
  float across = acrossAlongRipple.x;
  float along = acrossAlongRipple.y;
  float time = acrossAlongRipple.z;
  float core = 1.0 - across * across;
  float shaft = core * (1.0 - along * along) * min(along * 12.0 + 0.4, 1.0)
    * (0.55 + 0.25 * wave(across * 1.7 + time * 0.05) + 0.2 * wave(across * 3.1 - time * 0.08));
  float streak = core * core * 4.0 * along * (1.0 - along) * (0.6 + 0.4 * wave(along * along * 19.0 + across - time * 0.6));
  gl_FragColor = vec4(colourAndKind.rgb * (colourAndKind.w == ${float(GLOW.shaft)} ? shaft : streak), 1.0);
}`,
};
