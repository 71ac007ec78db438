// Everything in the labyrinth that is a model or an effect. Each frame it is all drawn afresh from the
// world, into a batch of models and a batch of sprites, which the scene then renders.
import type { ViewContext } from '../context.ts';
import { Pieces } from '../pieces/pieces.ts';
import { drawDust } from './dust.ts';
import { Effects } from './effects.ts';
import { drawFireAndSmoke } from './fire-and-smoke.ts';
import { Guardians } from './guardians.ts';
import { loadModels } from './load-models.ts';
import { ModelBatch } from './model-batch.ts';
import { drawPebbles } from './pebbles.ts';
import { drawShadows } from './shadows.ts';
import { loadSprites } from './sprites.ts';
import { ViewModel } from './view-model.ts';

interface Actors {
  afterTick(): void;
  update(): void;
  /** Forgets every effect and every movement under way. */
  reset(): void;
  /** Lets the effects run on for so many seconds, unseen. */
  age(seconds: number): void;
}

/** All that it holds belongs to the scene, and is freed with it. */
export async function createActors(view: ViewContext): Promise<Actors> {
  const batch = new ModelBatch(view);
  const [models, sprites] = await Promise.all([loadModels(view, batch), loadSprites(view)]);
  const context = { ...view, models, sprites };
  const pieces = new Pieces(context);
  let viewModel: ViewModel, guardians: Guardians, effects: Effects;
  function reset(): void {
    viewModel = new ViewModel(context);
    guardians = new Guardians(context);
    effects = new Effects(context, viewModel, guardians);
  }
  reset();

  return {
    reset,
    age(seconds) {
      effects.particles.age(seconds);
      effects.shots.age(seconds);
    },
    afterTick() {
      for (const event of view.world.events) {
        viewModel.onEvent(event);
        effects.onEvent(event);
      }
    },
    update() {
      effects.shots.drawMarks();
      drawShadows(context);
      // What the player can least do without comes first, in case a batch fills up.
      if (!view.eye.guardian) viewModel.draw();
      pieces.drawForemost();
      guardians.draw();
      pieces.drawRest();
      drawPebbles(context);
      drawDust(context);
      drawFireAndSmoke(context);
      effects.particles.draw();
      effects.shots.drawTracers();
      batch.commit();
      sprites.commit();
    },
  };
}
