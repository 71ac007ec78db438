// The one Babylon engine, which every game draws with in turn.
import { Engine } from '@babylonjs/core/Engines/engine';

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
  const engine = new Engine(context, false, { stencil: false, doNotHandleTouchAction: true });
  engine.enableOfflineSupport = false;
  return engine;
}
