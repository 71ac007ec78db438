// The labyrinth in three dimensions: a Babylon scene with the hunter's camera, the scenery and the actors.
import { TargetCamera } from '@babylonjs/core/Cameras/targetCamera';
import { Color4 } from '@babylonjs/core/Maths/math.color';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { Scene } from '@babylonjs/core/scene';
import { TURN } from '../../core/math.ts';
import type { Stage } from '../../platform/game.ts';
import type { View } from '../../platform/session.ts';
import { settings } from '../../platform/settings.ts';
import type { World } from '../rules/world.ts';
import { createActors } from './actors/actors.ts';
import { Atmosphere, VIEW_RANGE } from './atmosphere.ts';
import type { Eye } from './context.ts';
import { HunterEye } from './hunter-eye.ts';
import { PALETTES } from './palette.ts';
import { createScenery } from './scenery/scenery.ts';

export interface LabyrinthScene extends View {
  readonly eye: Eye;
}

/** Resolves once the first frame can be drawn with nothing left to load or compile. */
export async function createLabyrinthScene(
  stage: Stage,
  world: World,
  images: ReadonlyMap<string, string>,
): Promise<LabyrinthScene> {
  const { engine } = stage;
  const palette = PALETTES[world.maze.theme];
  const scene = new Scene(engine);
  scene.detachControl();
  scene.clearColor = new Color4(...palette.fog, 1);
  // Scenery and actors each leave out what is not in view, by the grid.
  scene.skipFrustumClipping = true;
  const camera = new TargetCamera('eye', Vector3.Zero(), scene);
  camera.updateUpVectorFromRotation = true;
  camera.minZ = 0.05;
  camera.maxZ = VIEW_RANGE + 2;
  const eye = new HunterEye(world.hunter);
  const atmosphere = new Atmosphere(eye, palette);

  const scenery = await createScenery({ stage, scene, atmosphere, palette }, world, eye, images);
  const { inView, lightAt, ceilingAt } = scenery;
  const actors = await createActors(
    { scene, camera, eye, palette, atmosphere, inView, lightAt, ceilingAt },
    world,
  );
  await scene.whenReadyAsync();

  return {
    eye,
    afterTick() {
      eye.afterTick(world.events);
      scenery.afterTick();
      actors.afterTick();
    },
    draw(frame) {
      eye.move(frame, settings.value, engine.getAspectRatio(camera, true));
      camera.position.set(eye.x, eye.z, -eye.y);
      camera.rotation.set(-eye.pitch, eye.heading + TURN / 4, -eye.roll);
      camera.fov = 2 * Math.atan(eye.spreadY);
      scenery.update();
      scene.onBeforeDrawPhaseObservable.addOnce(() => actors.drawSolid(frame));
      scene.render();
      actors.drawBlended();
      atmosphere.advance(frame.seconds);
    },
    dispose() {
      scene.dispose();
    },
  };
}
