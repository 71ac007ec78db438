// A `flat` varying takes its value from one corner of each triangle: in WebGL the last, but in Metal and
// Direct3D the first, so browsers on those rewrite the indices of every draw. A browser offers
// WEBGL_provoking_vertex where the first corner is faster, and any corner suits the scenery's shaders.
import type { Scene } from '@babylonjs/core/scene';

interface ProvokingVertex {
  readonly FIRST_VERTEX_CONVENTION_WEBGL: GLenum;
  provokingVertexWEBGL(convention: GLenum): void;
}

export function preferFirstVertex(scene: Scene): void {
  const engine = scene.getEngine();
  function prefer(): void {
    const context = engine.getRenderingCanvas()?.getContext('webgl2');
    const extension: ProvokingVertex | null | undefined = context?.getExtension('WEBGL_provoking_vertex');
    extension?.provokingVertexWEBGL(extension.FIRST_VERTEX_CONVENTION_WEBGL);
  }
  prefer();
  // A restored context has forgotten it.
  const restoring = engine.onContextRestoredObservable.add(prefer);
  scene.onDisposeObservable.add(() => restoring.remove());
}
