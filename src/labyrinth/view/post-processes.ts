// Anti-aliasing and bloom, for the two higher presets. The first post-process has the scene drawn with
// several samples a pixel. With bloom, the brightest parts are then blurred, and laid over the picture.
// Babylon would fetch these shaders by itself, later, and wait for ever if one did not come.
import '@babylonjs/core/Shaders/kernelBlur.fragment';
import '@babylonjs/core/Shaders/kernelBlur.vertex';
import '@babylonjs/core/Shaders/pass.fragment';
import '@babylonjs/core/Shaders/postprocess.vertex';
import type { Camera } from '@babylonjs/core/Cameras/camera';
import { ShaderStore } from '@babylonjs/core/Engines/shaderStore';
import { Texture } from '@babylonjs/core/Materials/Textures/texture';
import { Vector2 } from '@babylonjs/core/Maths/math.vector';
import { BlurPostProcess } from '@babylonjs/core/PostProcesses/blurPostProcess';
import { PassPostProcess } from '@babylonjs/core/PostProcesses/passPostProcess';
import { PostProcess } from '@babylonjs/core/PostProcesses/postProcess';

const SAMPLES = 4;
/** The bloom is worked out at this size, so that it spreads alike at any resolution. Its kernel is in those texels. */
const BLOOM = { size: { width: 192, height: 108 }, kernel: 17 } as const;

// Babylon's own bloom cuts in sharply at a threshold and adds its light, which makes flames flicker and
// burns out lit plaster. These two fade it in, and screen it.
ShaderStore.ShadersStore.highlightsFragmentShader = `
varying vec2 vUV;
uniform sampler2D textureSampler;
vec4 bright(float x, float y) {
  vec4 colour = texture2D(textureSampler, vUV + vec2(x, y) / vec2(${BLOOM.size.width}, ${BLOOM.size.height}));
  return colour * smoothstep(0.42, 0.9, dot(colour.rgb, vec3(0.4, 0.45, 0.15))) / 4.0;
}
void main() { gl_FragColor = bright(-0.25, -0.25) + bright(0.25, 0.25) + bright(-0.25, 0.25) + bright(0.25, -0.25); }`;
ShaderStore.ShadersStore.screenFragmentShader = `
varying vec2 vUV;
uniform sampler2D textureSampler;
uniform sampler2D picture;
void main() { gl_FragColor = 1.0 - (1.0 - texture2D(picture, vUV)) * (1.0 - 0.7 * texture2D(textureSampler, vUV)); }`;

function addBloom(camera: Camera): PostProcess {
  const options = { camera, samplingMode: Texture.BILINEAR_SAMPLINGMODE };
  const small = { ...options, size: BLOOM.size };
  const highlights = new PostProcess('highlights', 'highlights', options);
  const across = new BlurPostProcess('across', new Vector2(1, 0), BLOOM.kernel, small);
  across.onActivateObservable.add(() => {
    across.direction.x = BLOOM.size.width / BLOOM.size.height / camera.getEngine().getScreenAspectRatio();
  });
  new BlurPostProcess('down', new Vector2(0, 1), BLOOM.kernel, small);
  const screen = new PostProcess('screen', 'screen', { ...small, samplers: ['picture'] });
  screen.onApplyObservable.add((effect) => effect.setTextureFromPostProcess('picture', highlights));
  return highlights;
}

export function addPostProcesses(camera: Camera, quality: 'medium' | 'high'): void {
  const first = quality === 'high' ? addBloom(camera) : new PassPostProcess('anti-aliasing', 1, camera);
  first.samples = SAMPLES;
  // It clears its own picture, which then covers the canvas.
  camera.getScene().autoClear = camera.getScene().autoClearDepthAndStencil = false;
}
