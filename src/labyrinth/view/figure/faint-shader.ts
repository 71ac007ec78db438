// Shades a model as an apparition: clear in the middle, bright at its edges, and gone toward the floor. It reads
// the same rows as model-shader.ts, but takes no light: the tint is its colour, and the rim how strongly it shows.
import { Constants } from '@babylonjs/core/Engines/constants';
import { MODEL_SHADER } from '../actors/model-shader.ts';
import { ATMOSPHERE_GLSL } from '../atmosphere.ts';

const vertexSource = `
attribute vec3 position;
attribute vec4 normalAndOutline;
attribute vec4 paintAndJoint;
uniform highp sampler2D joints;
${ATMOSPHERE_GLSL}
varying vec4 colourAndStrength;
varying float frontal;

vec4 ofJoint(int texel) {
  return texelFetch(joints, ivec2(texel, paintAndJoint.w), 0);
}

void main() {
  mat4 joint = mat4(ofJoint(0), ofJoint(1), ofJoint(2), ofJoint(3));
  vec3 fromEye = (joint * vec4(position, 1.0)).xyz;
  vec3 place = fromEye + eyeAndTime.xyz;
  frontal = -dot(normalize(mat3(joint) * normalAndOutline.xyz + 1e-6), normalize(fromEye));
  float shade = 0.35 + 0.75 * dot(paintAndJoint.rgb, vec3(0.4));
  float strength = ofJoint(5).w * (1.0 - fogAt(place)) * min(1.0, 0.4 + 1.5 * place.y);
  colourAndStrength = vec4(ofJoint(6).rgb * shade, strength);
  gl_Position = project(fromEye);
}`;

const fragmentSource = `
varying vec4 colourAndStrength;
varying float frontal;

void main() {
  float edge = 1.0 - abs(frontal);
  edge *= edge;
  float alpha = colourAndStrength.a * (0.44 + 0.5 * edge);
  gl_FragColor = vec4(colourAndStrength.rgb + 0.35 * edge, alpha);
}`;

export const FAINT_SHADER = {
  ...MODEL_SHADER,
  vertexSource,
  fragmentSource,
  alphaMode: Constants.ALPHA_COMBINE,
  needDepthPrePass: true,
};
