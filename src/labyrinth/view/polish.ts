// Anti-aliasing and bloom, for the two higher presets. The scene is drawn off screen with several
// samples a pixel, and then copied to the canvas, with a blur of its brightest parts on top.
import { VertexBuffer } from '@babylonjs/core/Buffers/buffer';
import { Constants } from '@babylonjs/core/Engines/constants';
import type { Engine } from '@babylonjs/core/Engines/engine';
import '@babylonjs/core/Engines/Extensions/engine.renderTarget';
import type { RenderTargetWrapper } from '@babylonjs/core/Engines/renderTargetWrapper';
import { ThinTexture } from '@babylonjs/core/Materials/Textures/thinTexture';
import type { ViewContext } from './context.ts';
import { DrawCall } from './draw-call.ts';

const SAMPLES = 4;
/** The bloom is worked out this many lines high, so that it spreads alike at any resolution. */
const BLOOM_LINES = 108;

const vertexSource = `
attribute vec2 corner;
varying vec2 spot;
void main() {
  spot = corner * 0.5 + 0.5;
  gl_Position = vec4(corner, -1.0, 1.0);
}`;

const fragmentSource = `
varying vec2 spot;
uniform sampler2D picture;
uniform sampler2D bloom;
uniform vec2 texel;

vec3 bright(vec2 offset) {
  vec3 colour = texture2D(picture, spot + offset * texel).rgb;
  return colour * smoothstep(0.42, 0.9, dot(colour, vec3(0.4, 0.45, 0.15)));
}

vec3 blur(vec2 along) {
  vec3 sum = vec3(0.0);
  for (float tap = -3.0; tap <= 3.0; tap++) {
    sum += texture2D(picture, spot + along * tap * 1.7).rgb * (4.0 - abs(tap));
  }
  return sum / 16.0;
}

void main() {
#if defined(BRIGHT)
  vec3 colour = (bright(vec2(-0.25)) + bright(vec2(0.25)) + bright(vec2(-0.25, 0.25)) + bright(vec2(0.25, -0.25))) / 4.0;
#elif defined(ACROSS)
  vec3 colour = blur(vec2(texel.x, 0.0));
#elif defined(DOWN)
  vec3 colour = blur(vec2(0.0, texel.y));
#elif defined(BLOOM)
  vec3 colour = 1.0 - (1.0 - texture2D(picture, spot).rgb) * (1.0 - 0.7 * texture2D(bloom, spot).rgb);
#else
  vec3 colour = texture2D(picture, spot).rgb;
#endif
  gl_FragColor = vec4(colour, 1.0);
}`;

/** A picture that is drawn into, and then read. */
class Target {
  readonly texture = new ThinTexture(null);
  private readonly engine: Engine;
  private readonly samples: number;
  private wrapper: RenderTargetWrapper | undefined;

  constructor(engine: Engine, samples = 1) {
    this.engine = engine;
    this.samples = samples;
  }

  /** Draws into it from now on. */
  open(width: number, height: number): void {
    const { engine, samples } = this;
    if (this.wrapper?.width !== width || this.wrapper.height !== height) {
      this.dispose();
      this.wrapper = engine.createRenderTargetTexture(
        { width, height },
        { generateDepthBuffer: samples > 1, samplingMode: Constants.TEXTURE_LINEAR_LINEAR },
      );
      this.wrapper.setSamples(samples);
    }
    engine.bindFramebuffer(this.wrapper);
  }

  close(): void {
    if (!this.wrapper) return;
    this.engine.unBindFramebuffer(this.wrapper);
    this.texture._texture = this.wrapper.texture;
  }

  dispose(): void {
    this.wrapper?.dispose();
    this.wrapper = undefined;
  }
}

export interface Polish {
  /** Call before drawing the scene, and `end` after it. */
  begin(): void;
  end(): void;
}

/** It is freed with the scene. */
export async function createPolish({ scene, atmosphere }: ViewContext, hasBloom: boolean): Promise<Polish> {
  const engine = scene.getEngine() as Engine;
  const [picture, first, second] = [new Target(engine, SAMPLES), new Target(engine), new Target(engine)];
  const bloomWidth = (): number =>
    Math.ceil((BLOOM_LINES * engine.getRenderWidth(true)) / engine.getRenderHeight(true));
  const pass = (name: string, from: Target): DrawCall =>
    new DrawCall(scene, atmosphere, {
      vertexSource,
      fragmentSource,
      defines: [name],
      uniforms: ['texel'],
      bind: (effect) => effect.setFloat2('texel', 1 / bloomWidth(), 1 / BLOOM_LINES),
      textures:
        name === 'BLOOM' ? { picture: from.texture, bloom: first.texture } : { picture: from.texture },
      attributes: [['corner', 0, 2, VertexBuffer.FLOAT]],
      stride: 8,
      // One triangle that covers the screen.
      vertices: Float32Array.of(-1, -1, 3, -1, -1, 3),
      indices: Uint16Array.of(0, 1, 2),
    });
  const blurs = hasBloom
    ? [
        { call: pass('BRIGHT', picture), into: first },
        { call: pass('ACROSS', first), into: second },
        { call: pass('DOWN', second), into: first },
      ]
    : [];
  const copy = pass(hasBloom ? 'BLOOM' : 'COPY', picture);
  const release = (): void => [picture, first, second].forEach((target) => target.dispose());
  const restoring = engine.onContextRestoredObservable.add(release);
  scene.onDisposeObservable.add(() => {
    restoring.remove();
    release();
  });
  await Promise.all([copy.ready, ...blurs.map(({ call }) => call.ready)]);

  return {
    begin: () => picture.open(engine.getRenderWidth(true), engine.getRenderHeight(true)),
    end() {
      picture.close();
      engine.setDepthBuffer(false);
      for (const { call, into } of blurs) {
        into.open(bloomWidth(), BLOOM_LINES);
        call.draw(3);
        into.close();
      }
      engine.setViewport(scene.cameras[0].viewport);
      copy.draw(3);
      engine.setDepthBuffer(true);
    },
  };
}
