// The labyrinth in three dimensions: a Babylon scene with a camera at the eye, the scenery and the actors.
import { TargetCamera } from '@babylonjs/core/Cameras/targetCamera';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { Scene } from '@babylonjs/core/scene';
import { TURN } from '../../core/math.ts';
import type { Stage } from '../../platform/game.ts';
import type { View } from '../../platform/session.ts';
import { type Quality, settings } from '../../platform/settings.ts';
import type { World } from '../rules/world.ts';
import { createActors } from './actors/actors.ts';
import { Atmosphere, smokeAt, VIEW_RANGE } from './atmosphere.ts';
import type { Eye, ViewContext } from './context.ts';
import { HunterEye } from './hunter-eye.ts';
import { Nearby } from './nearby.ts';
import { PALETTES } from './palette.ts';
import { Scenery } from './scenery/scenery.ts';

export interface LabyrinthScene extends View {
  readonly eye: Eye;
  /** For what is added to the scene later, such as the hunter's figure. */
  readonly context: ViewContext;
}

async function loadPostProcesses(camera: TargetCamera, quality: Quality): Promise<void> {
  if (quality !== 'low') (await import('./post-processes.ts')).addPostProcesses(camera, quality);
}

/** Resolves once the first frame can be drawn with nothing left to load or compile. */
export async function createLabyrinthScene(
  { engine, quality }: Stage,
  world: World,
  images: ReadonlyMap<string, string>,
): Promise<LabyrinthScene> {
  const palette = PALETTES[world.maze.theme];
  // With a floating origin, shaders measure from the camera, which keeps them exact in a huge maze.
  const scene = new Scene(engine, { useFloatingOrigin: true });
  // Solid meshes keep to their `alphaIndex`, as blended ones do.
  scene.setRenderingOrder(0, (a, b) => a.getMesh().alphaIndex - b.getMesh().alphaIndex);
  const camera = new TargetCamera('eye', Vector3.Zero(), scene);
  camera.updateUpVectorFromRotation = true;
  camera.minZ = 0.05;
  camera.maxZ = VIEW_RANGE + 2;

  const eye = new HunterEye(world.hunter);
  const atmosphere = new Atmosphere(palette);
  const nearby = new Nearby(world);
  const scenery = new Scenery(world, eye);
  const { inView, lightAt } = scenery;
  const now = { blend: 0, step: 0, time: 0 };
  const context: ViewContext = { scene, world, eye, palette, atmosphere, nearby, now, inView, lightAt };
  const loading = [
    createActors(context),
    loadPostProcesses(camera, quality),
    scenery.load(context, images, quality),
  ] as const;
  const [actors] = await Promise.all(loading).catch(async (error: unknown) => {
    await Promise.allSettled(loading);
    scene.dispose();
    throw error;
  });
  await scene.whenReadyAsync();

  return {
    eye,
    context,
    afterTick() {
      eye.afterTick(world.events);
      nearby.afterTick();
      scenery.afterTick();
      actors.afterTick();
    },
    draw(frame) {
      now.blend = frame.blend;
      now.step = frame.seconds;
      eye.move(frame, settings.value, engine.getAspectRatio(camera, true));
      eye.standBack(world);
      camera.position.set(eye.x, eye.z, -eye.y);
      camera.rotation.set(-eye.pitch, eye.heading + TURN / 4, -eye.roll);
      camera.fov = 2 * Math.atan(eye.spreadY);
      atmosphere.update(camera.position, now.time, now.step, smokeAt(world, eye));
      scene.clearColor.set(atmosphere.fog.x, atmosphere.fog.y, atmosphere.fog.z, 1);
      nearby.follow(eye);
      scenery.update(now.step);
      actors.update();
      scene.render();
      now.time += now.step;
    },
    dispose: () => scene.dispose(),
  };
}
