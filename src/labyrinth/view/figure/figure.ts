// The hunter seen from outside: solid through a guardian's eyes, or faint as a ghost. It is one more draw call,
// and nothing of it is fetched until it is asked for.
import { approach, clamp } from '../../../core/math.ts';
import { type Pose, STRIDE } from '../../rules/body.ts';
import type { Pace } from '../../rules/command.ts';
import type { Tint } from '../actors/colours.ts';
import { loadModelFile } from '../actors/load-models.ts';
import { ModelBatch } from '../actors/model-batch.ts';
import { Placement } from '../actors/placement.ts';
import type { ViewContext } from '../context.ts';
import { FAINT_SHADER } from './faint-shader.ts';
import { poseHunter, type Posture } from './pose.ts';

/** The hunter at the moment shown. */
export interface Figure extends Readonly<Pose> {
  /** Cells so far, and cells a second. */
  readonly walked: number;
  readonly speed: number;
  readonly pace: Pace;
  readonly hasTreasure: boolean;
  /** From -1 (left) to 1 (right). */
  readonly lean?: number;
  readonly pitch?: number;
  /** From 0 to 1: how far he has fallen. */
  readonly fallen?: number;
  /** From 0 to 1: how strongly a faint figure shows. */
  readonly strength?: number;
}

/** Sea green, which no guardian's eye ever is. */
const SPECTRAL: Tint = [0.5, 1, 0.88];
/** How much of the way into another gait he gets in a second. */
const CHANGE_RATE = 6;
/** Cells by which the hips stay short of the head, in a full lean. */
const HIPS_BEHIND = 0.22;

/** From now on, each frame shows whatever `figureNow` gives. It is freed with the scene. */
export async function addHunterFigure(
  context: ViewContext,
  look: 'solid' | 'faint',
  figureNow: () => Figure | undefined,
): Promise<void> {
  const batch = new ModelBatch(context, look === 'faint' ? FAINT_SHADER : undefined);
  const [[model]] = await Promise.all([loadModelFile(context, batch, 'hunter'), batch.ready]);
  const root = new Placement();
  const gait: Pick<Posture, 'moving' | 'sneaking' | 'running'> = { moving: 0, sneaking: 0, running: 0 };

  function draw(figure: Figure): void {
    const { x, y, heading, pace, hasTreasure, lean = 0, pitch = 0, fallen = 0, strength = 1 } = figure;
    // Where time stands still, as after a step in a replay, there is no gait to come from.
    const change = context.now.step * CHANGE_RATE || 1;
    gait.moving = approach(gait.moving, clamp(figure.speed / 2, 0, 1), change);
    gait.sneaking = approach(gait.sneaking, Number(pace === 'sneak'), change);
    gait.running = approach(gait.running, Number(pace === 'run'), change);
    const phase = (figure.walked / STRIDE.hunter) * Math.PI;
    poseHunter(model.rest(), { ...gait, phase, lean, pitch, fallen, hasTreasure });
    model.place(root.stand(x, y, 0, heading).move(-HIPS_BEHIND * lean, 0, 0));
    model.draw({ tint: SPECTRAL, dimmest: 0.55, rim: look === 'faint' ? strength : 0.3 });
  }

  context.scene.onBeforeRenderObservable.add(() => {
    const figure = figureNow();
    if (figure && context.inView(figure.x, figure.y)) draw(figure);
    batch.commit();
  });
}
