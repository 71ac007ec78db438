// The labyrinth in three dimensions: a Babylon scene with the hunter's camera, the scenery and the actors.
import { TargetCamera } from '@babylonjs/core/Cameras/targetCamera';
import { Color4 } from '@babylonjs/core/Maths/math.color';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { Scene } from '@babylonjs/core/scene';
import { TURN } from '../../core/math.ts';
import type { Stage } from '../../platform/game.ts';
import type { View } from '../../platform/session.ts';
import { type Quality, settings } from '../../platform/settings.ts';
import type { World } from '../rules/world.ts';
import { createActors } from './actors/actors.ts';
import { Atmosphere, VIEW_RANGE } from './atmosphere.ts';
import type { Eye, ViewContext } from './context.ts';
import { HunterEye } from './hunter-eye.ts';
import { PALETTES } from './palette.ts';
import type { Polish } from './polish.ts';
import { preferFirstVertex } from './provoking-vertex.ts';
import { Scenery } from './scenery/scenery.ts';

export interface LabyrinthScene extends View {
  readonly eye: Eye;
}

async function loadPolish(context: ViewContext, quality: Quality): Promise<Polish | undefined> {
  if (quality === 'low') return undefined;
  const { createPolish } = await import('./polish.ts');
  return createPolish(context, quality === 'high');
}

/** Resolves once the first frame can be drawn with nothing left to load or compile. */
export async function createLabyrinthScene(
  stage: Stage,
  world: World,
  images: ReadonlyMap<string, string>,
): Promise<LabyrinthScene> {
  const { engine, quality } = stage;
  const palette = PALETTES[world.maze.theme];
  // The scene owns all that is on the graphics card. It is never rendered: a few direct draw calls
  // take a fraction of the script that its passes would.
  const scene = new Scene(engine);
  preferFirstVertex(scene);
  scene.clearColor = new Color4(...palette.fog, 1);
  // The camera stays at the origin and shaders measure from the eye, which keeps them exact in a huge maze.
  const camera = new TargetCamera('eye', Vector3.Zero(), scene);
  camera.updateUpVectorFromRotation = true;
  camera.minZ = 0.05;
  camera.maxZ = VIEW_RANGE + 2;
  const eye = new HunterEye(world.hunter);
  const atmosphere = new Atmosphere(eye, palette);

  const scenery = new Scenery(world, eye);
  const { inView, lightAt, ceilingAt } = scenery;
  const context = { scene, eye, palette, atmosphere, inView, lightAt, ceilingAt };
  const loading = [
    createActors(context, world),
    loadPolish(context, quality),
    scenery.load(context, images, quality),
  ] as const;
  const [actors, polish] = await Promise.all(loading).catch(async (error: unknown) => {
    await Promise.allSettled(loading);
    scene.dispose();
    throw error;
  });

  return {
    eye,
    afterTick() {
      eye.afterTick(world.events);
      scenery.afterTick();
      actors.afterTick();
    },
    draw(frame) {
      eye.move(frame, settings.value, engine.getAspectRatio(camera, true));
      eye.standBack(world);
      camera.rotation.set(-eye.pitch, eye.heading + TURN / 4, -eye.roll);
      camera.fov = 2 * Math.atan(eye.spreadY);
      camera.getViewMatrix().multiplyToRef(camera.getProjectionMatrix(), atmosphere.eyeViewProjection);
      scenery.look();

      engine.setViewport(camera.viewport);
      polish?.begin();
      engine.setDepthBuffer(true);
      engine.setDepthWrite(true);
      engine.clear(scene.clearColor, true, true);
      actors.drawSolid(frame);
      scenery.drawSolid();
      scenery.drawBlended();
      actors.drawBlended();
      polish?.end();
      atmosphere.advance(frame.seconds);
    },
    dispose: () => scene.dispose(),
  };
}
