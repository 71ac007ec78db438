// The one Babylon engine, which every game draws with in turn.
import { Engine } from '@babylonjs/core/Engines/engine.pure';
import { RegisterAbstractEngineDom } from '@babylonjs/core/Engines/AbstractEngine/abstractEngine.dom.pure';
import { RegisterAbstractEngineLoadFile } from '@babylonjs/core/Engines/AbstractEngine/abstractEngine.loadFile.pure';
import { RegisterAbstractEngineRenderPass } from '@babylonjs/core/Engines/AbstractEngine/abstractEngine.renderPass.pure';
import { RegisterAbstractEngineStates } from '@babylonjs/core/Engines/AbstractEngine/abstractEngine.states.pure';
import { RegisterAbstractEngineStencil } from '@babylonjs/core/Engines/AbstractEngine/abstractEngine.stencil.pure';
import { RegisterAbstractEngineTexture } from '@babylonjs/core/Engines/AbstractEngine/abstractEngine.texture.pure';
import { RegisterEnginesExtensionsEngineAlpha } from '@babylonjs/core/Engines/Extensions/engine.alpha.pure';
import { RegisterEngineDynamicBuffer } from '@babylonjs/core/Engines/Extensions/engine.dynamicBuffer.pure';
import { RegisterEnginesExtensionsEngineRawTexture } from '@babylonjs/core/Engines/Extensions/engine.rawTexture.pure';
import { RegisterEnginesExtensionsEngineRenderTarget } from '@babylonjs/core/Engines/Extensions/engine.renderTarget.pure';
import { RegisterEnginesExtensionsEngineRenderTargetTexture } from '@babylonjs/core/Engines/Extensions/engine.renderTargetTexture.pure';
import { RegisterEngineUniformBuffer } from '@babylonjs/core/Engines/Extensions/engine.uniformBuffer.pure';

/** Only the parts of the engine that the games use. A view that needs another imports it. */
const PARTS = [
  RegisterAbstractEngineDom,
  RegisterAbstractEngineLoadFile,
  RegisterAbstractEngineRenderPass,
  RegisterAbstractEngineStates,
  RegisterAbstractEngineStencil,
  RegisterAbstractEngineTexture,
  RegisterEnginesExtensionsEngineAlpha,
  RegisterEngineDynamicBuffer,
  RegisterEnginesExtensionsEngineRawTexture,
  RegisterEnginesExtensionsEngineRenderTarget,
  RegisterEnginesExtensionsEngineRenderTargetTexture,
  RegisterEngineUniformBuffer,
];

interface ProvokingVertex {
  readonly FIRST_VERTEX_CONVENTION_WEBGL: GLenum;
  provokingVertexWEBGL(convention: GLenum): void;
}

/**
 * A `flat` varying takes its value from one corner of each triangle: in WebGL the last, but in Metal and
 * Direct3D the first, so browsers on those rewrite the indices of every draw. They offer this extension,
 * and any corner suits our shaders.
 */
function preferFirstVertex(context: WebGL2RenderingContext): void {
  const extension: ProvokingVertex | null = context.getExtension('WEBGL_provoking_vertex');
  extension?.provokingVertexWEBGL(extension.FIRST_VERTEX_CONVENTION_WEBGL);
}

/** Has the driver begin on what was drawn so far, without waiting for it. It may put off a plain flush, but not a fence. */
export function startDrawing(engine: Engine): void {
  const context = engine.getRenderingCanvas()?.getContext('webgl2');
  context?.deleteSync(context.fenceSync(context.SYNC_GPU_COMMANDS_COMPLETE, 0));
  context?.flush();
}

/** The shell reads the devices. Given an element, each new scene would take the focus and poll the pads, which may throw. */
class EngineWithoutInput extends Engine {
  override getInputElement(): null {
    return null;
  }
}

/** Returns nothing where the browser has no WebGL 2. */
export function createEngine(canvas: HTMLCanvasElement): Engine | undefined {
  // An opaque canvas with no anti-aliasing or stencil is the cheapest to draw and to composite.
  const context = canvas.getContext('webgl2', {
    alpha: false,
    antialias: false,
    stencil: false,
    powerPreference: 'high-performance',
  });
  if (!context) return undefined;
  for (const register of PARTS) register();
  // Given the canvas, Babylon takes that same context, and restores it after a loss.
  const engine = new EngineWithoutInput(canvas, false, {
    stencil: false,
    doNotHandleTouchAction: true,
    // A floating origin needs it.
    useHighPrecisionMatrix: true,
  });
  engine.enableOfflineSupport = false;
  preferFirstVertex(context);
  engine.onContextRestoredObservable.add(() => preferFirstVertex(context));
  return engine;
}
