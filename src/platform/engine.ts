// The one Babylon engine, which every game draws with in turn.
import { Engine } from '@babylonjs/core/Engines/engine.pure';
// Only the parts of the engine that the games use. A view that needs another imports it.
import '@babylonjs/core/Engines/AbstractEngine/abstractEngine.dom';
import '@babylonjs/core/Engines/AbstractEngine/abstractEngine.loadFile';
import '@babylonjs/core/Engines/AbstractEngine/abstractEngine.renderPass';
import '@babylonjs/core/Engines/AbstractEngine/abstractEngine.states';
import '@babylonjs/core/Engines/AbstractEngine/abstractEngine.stencil';
import '@babylonjs/core/Engines/AbstractEngine/abstractEngine.texture';
import '@babylonjs/core/Engines/Extensions/engine.alpha';
import '@babylonjs/core/Engines/Extensions/engine.dynamicBuffer';
import '@babylonjs/core/Engines/Extensions/engine.rawTexture';
import '@babylonjs/core/Engines/Extensions/engine.renderTarget';
import '@babylonjs/core/Engines/Extensions/engine.renderTargetTexture';
import '@babylonjs/core/Engines/Extensions/engine.uniformBuffer';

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
  // Given the canvas, Babylon takes that same context, and restores it after a loss.
  const engine = new Engine(canvas, false, { stencil: false, doNotHandleTouchAction: true });
  engine.enableOfflineSupport = false;
  // The shell reads the devices, so no scene may attach Babylon's own listeners to the canvas.
  engine.getInputElement = () => null;
  return engine;
}
