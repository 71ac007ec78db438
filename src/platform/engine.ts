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
  const engine = new Engine(canvas, false, { stencil: false, doNotHandleTouchAction: true });
  engine.enableOfflineSupport = false;
  // The shell reads the devices, so no scene may attach Babylon's own listeners to the canvas.
  engine.getInputElement = () => null;
  return engine;
}
