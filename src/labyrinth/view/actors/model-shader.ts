// Shades every scripted model. Each vertex names a joint, whose place and light are a row of a small texture.
// Places are measured from the eye, which keeps them exact at the far end of the largest maze.
import { ATMOSPHERE_GLSL } from '../atmosphere.ts';

/** A joint's row: four texels of matrix, then its light, where that light comes from, and its tint. */
export const JOINT_TEXELS = 7;

const vertexSource = `
attribute vec3 position;
attribute vec4 normalAndOutline;
attribute vec4 paintAndJoint;
attribute vec4 finish;
uniform highp sampler2D joints;
${ATMOSPHERE_GLSL}
const vec3 INK = vec3(0.05, 0.025, 0.03);
varying vec3 fromEye;
varying vec3 smoothNormal;
varying vec3 toLight;
varying vec4 grain;
varying vec4 litAndMetal;
varying vec4 glowAndRound;

vec4 ofJoint(int texel) {
  return texelFetch(joints, ivec2(texel, paintAndJoint.w), 0);
}

void main() {
  mat4 joint = mat4(ofJoint(0), ofJoint(1), ofJoint(2), ofJoint(3));
  vec4 lightAndHeld = ofJoint(4);
  vec4 sourceAndRim = ofJoint(5);
  vec4 tintAndBlaze = ofJoint(6);
  float held = lightAndHeld.w;
  float outline = normalAndOutline.w;

  fromEye = (joint * vec4(position, 1.0)).xyz;
  // A hidden joint has a scale of 0, which must not be divided by.
  vec3 facing = normalize(mat3(joint) * normalAndOutline.xyz + 1e-6);
  vec3 place = fromEye + eyeAndTime.xyz;
  float away = length(fromEye);
  // What must stand out is, at a distance, a little stouter, clearer and less of a dark mirror.
  float far = sourceAndRim.w * clamp(away * 0.1 - 0.4, 0.0, 1.0);
  float fog = fogAt(place) * (1.0 - 0.7 * sourceAndRim.w * (1.0 - nearnessAndSmoke.y));

  vec3 colour = paintAndJoint.rgb * mix(vec3(1.0), tintAndBlaze.rgb, finish.z);
  // Below 0, the blaze is a patina.
  float patina = max(0.0, -tintAndBlaze.w);
  colour = mix(colour, (0.42 + 0.3 * dot(colour, vec3(0.4))) * vec3(0.86, 1.0, 0.98), patina);
  vec3 light = lightAndHeld.rgb * flickerAt(place) + flashAt(place, facing);
  // Darker toward the floor, as the corners of the scenery are.
  light *= min(1.0, 0.62 + 0.55 * place.y + held + far) * (1.0 - fog) * (1.0 - finish.y * finish.y);
  float edge = 1.0 - abs(dot(facing, fromEye)) / away;
  vec3 glow = finish.y * (1.0 - patina) * (colour + finish.y * max(0.0, 0.5 - edge) * max(colour.r, max(colour.g, colour.b)) * 0.6);
  glow += max(0.0, tintAndBlaze.w) * (0.35 + edge) * vec3(1.0, 0.6, 0.25);
  glow += sourceAndRim.w * edge * edge * edge * (0.1 + 0.16 * tintAndBlaze.rgb);

  smoothNormal = facing * finish.w;
  toLight = sourceAndRim.xyz;
  grain = vec4(position * (56.0 + 170.0 * held) + 0.37, max(0.0, 1.0 - away * 0.2));
  litAndMetal = vec4(colour * light * (1.0 - outline) * (1.0 + 0.2 * far), finish.x * (1.0 - 0.6 * far) * (1.0 - patina));
  glowAndRound = vec4(mix(glow * (1.0 - outline) + outline * INK, fogAndFlicker.rgb, fog), finish.w);

  // The outline is a pixel or two wide, and set back so that it shows only around the whole.
  vec3 swollen = (fromEye + facing * away * (0.0017 * outline + 0.0007 * far)) * (1.0 + outline * 0.08 / away);
  gl_Position = project(swollen);
  // What is in hand is squeezed against the near plane, so that no wall cuts through it.
  gl_Position.z = mix(gl_Position.z, -gl_Position.w, 0.9 * held);
}`;

const fragmentSource = `
varying vec3 fromEye;
varying vec3 smoothNormal;
varying vec3 toLight;
varying vec4 grain;
varying vec4 litAndMetal;
varying vec4 glowAndRound;

void main() {
  // Hammer marks, in squares like the texels of the walls.
  float speck = fract(dot(floor(grain.xyz), vec3(0.1031, 0.3717, 0.7331)));
  speck = (fract(speck * speck * 43.7) - 0.5) * grain.w;

  vec3 facet = normalize(cross(dFdy(fromEye), dFdx(fromEye)));
  vec3 normal = normalize(facet * (1.0 - glowAndRound.w) + smoothNormal);
  vec3 mirrored = reflect(normalize(fromEye), normal);
  float diffuse = 0.62 + 0.46 * dot(normal, toLight);

  // Metal shows the room: the torch, a band of lit wall, and a dark floor and ceiling.
  float torch = max(0.0, 0.5 + 0.5 * dot(mirrored, toLight) + 0.05 * speck);
  torch *= torch;
  torch *= torch;
  float wall = max(0.0, 1.0 - 1.9 * abs(mirrored.y - 0.2 + 0.1 * speck));
  float metal = 0.04 + 0.34 * diffuse + 0.5 * wall * wall + 0.75 * torch;
  torch *= torch;
  float sheen = torch * torch * litAndMetal.w * (litAndMetal.r + litAndMetal.g) * 0.4;

  vec3 colour = litAndMetal.rgb * mix(diffuse, metal, litAndMetal.w) * (1.0 + 0.13 * speck);
  gl_FragColor = vec4(colour + sheen * vec3(1.0, 0.95, 0.8) + glowAndRound.rgb, 1.0);
}`;

const attributes = { position: 3, normalAndOutline: 4, paintAndJoint: 4, finish: 4 };

export const MODEL_SHADER = { attributes, vertexSource, fragmentSource };
