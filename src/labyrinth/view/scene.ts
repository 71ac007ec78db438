// The labyrinth in three dimensions: a Babylon scene with a camera at the eye, the scenery and the actors.
import { TargetCamera } from '@babylonjs/core/Cameras/targetCamera';
import type { Engine } from '@babylonjs/core/Engines/engine';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { Scene } from '@babylonjs/core/scene';
import { TURN } from '../../core/math.ts';
import { TICK_SECONDS } from '../../core/time.ts';
import { startDrawing } from '../../platform/engine.ts';
import type { Frame, Stage } from '../../platform/game.ts';
import type { View } from '../../platform/session.ts';
import { type Quality, settings } from '../../platform/settings.ts';
import type { Guardian } from '../rules/guardians/guardian.ts';
import type { World } from '../rules/world.ts';
import { createActors } from './actors/actors.ts';
import { Atmosphere, smokeAt, VIEW_RANGE } from './atmosphere.ts';
import type { Eye, ViewContext } from './context.ts';
import { lookThrough } from './guardian-eye.ts';
import { HunterEye } from './hunter-eye.ts';
import { Nearby } from './nearby.ts';
import { PALETTES } from './palette.ts';
import { Scenery } from './scenery/scenery.ts';

export interface LabyrinthScene extends View {
  readonly eye: Eye;
  /**
   * Forgets all that was under way, once the world has jumped in time or is to be seen through other eyes: a
   * guardian's, or else the hunter's. The world's events must be the tiles and lights that the jump has changed.
   */
  cut(frame: Frame, through: Guardian | undefined): void;
  /** After a cut, takes an earlier tick's events, so that what they began is under way. The last call is for the present. */
  recall(): void;
  /** For what is added to the scene later, such as the hunter's figure. */
  readonly context: ViewContext;
}

/** Within so many seconds every effect is over and every easing has arrived. Unseen effects run on in steps of so many. */
const SECONDS = { settling: 2, step: 1 / 30 } as const;

/**
 * A driver finishes a shader at its first draw, and with no graphics card ours take half a second in all.
 * Drawing the batches while they are still empty lets it work as the art is fetched and the first view is built.
 */
async function prepareShaders(camera: TargetCamera, engine: Engine, quality: Quality): Promise<void> {
  const scene = camera.getScene();
  if (quality !== 'low') (await import('./post-processes.ts')).addPostProcesses(camera, quality);
  await Promise.all(scene.meshes.map(async (mesh) => mesh.material?.forceCompilationAsync(mesh)));
  scene.render();
  startDrawing(engine);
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
  scene.clearColor.set(...palette.fog, 1);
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
  const pixelSpan = (): number => (2 * eye.spreadY) / engine.getRenderHeight(true);
  const context: ViewContext = {
    scene,
    world,
    eye,
    palette,
    atmosphere,
    nearby,
    now,
    pixelSpan,
    inView,
    lightAt,
  };
  const loading = [
    createActors(context),
    scenery.load(context, images, quality),
    // It comes last, once those two have made their batches.
    prepareShaders(camera, engine, quality),
  ] as const;
  const [actors] = await Promise.all(loading).catch(async (error: unknown) => {
    await Promise.allSettled(loading);
    scene.dispose();
    throw error;
  });
  await scene.whenReadyAsync();

  function update(frame: Frame): void {
    const aspect = engine.getAspectRatio(camera, true);
    now.blend = frame.blend;
    now.step = frame.seconds;
    eye.move(frame, settings.value, aspect);
    eye.standBack(world);
    if (eye.guardian) Object.assign(eye, lookThrough(eye.guardian, world, frame.blend, aspect));
    camera.position.set(eye.x, eye.z, -eye.y);
    camera.rotation.set(-eye.pitch, eye.heading + TURN / 4, -eye.roll);
    camera.fov = 2 * Math.atan(eye.spreadY);
    atmosphere.update(camera.position, now.time, now.step, smokeAt(world, eye));
    scene.clearColor.set(atmosphere.fog.x, atmosphere.fog.y, atmosphere.fog.z, 1);
    nearby.follow(eye);
    scenery.update(now.step, pixelSpan());
    actors.update();
  }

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
      update(frame);
      scene.render();
      now.time += now.step;
    },
    cut(frame, through) {
      eye.guardian = through;
      scenery.afterTick(true);
      nearby.forget();
      actors.reset();
      now.time = 0;
      update({ ...frame, seconds: SECONDS.settling });
      eye.resumeAt(world);
    },
    recall() {
      const passed = Math.min(world.tick * TICK_SECONDS - now.time, SECONDS.settling);
      now.time = world.tick * TICK_SECONDS;
      for (let left = passed; left > 0; left -= SECONDS.step) actors.age(Math.min(left, SECONDS.step));
      atmosphere.fade(passed);
      nearby.afterTick();
      actors.afterTick();
    },
    dispose: () => scene.dispose(),
  };
}
