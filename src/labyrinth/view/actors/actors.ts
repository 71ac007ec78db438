// Everything in the labyrinth that is a model or an effect. Each frame it is all drawn afresh from the
// world, into two batches: one of solid models, and one of blended sprites.
import type { Frame } from '../../../platform/game.ts';
import type { World } from '../../rules/world.ts';
import type { ViewContext } from '../context.ts';
import { Effects } from './effects.ts';
import { drawCabinets, drawDoors, drawExit, drawTeleporters } from './fixtures.ts';
import { Guardians } from './guardians.ts';
import { Hands } from './hands.ts';
import { loadModels } from './load-models.ts';
import { Look } from './look.ts';
import { Nearby } from './nearby.ts';
import { drawPebbles, drawPickups, drawTreasure } from './prizes.ts';
import { Solids } from './solids.ts';
import { loadSheet, Sprites } from './sprites.ts';
import type { Studio } from './studio.ts';
import { drawDust, drawTorches } from './torches.ts';

/** All that it holds belongs to the scene, and is freed with it. */
export interface Actors {
  /** Turns the latest tick's events into effects. */
  afterTick(): void;
  /** Draws the models. They come before the scenery, which they hide. */
  drawSolid(frame: Frame): void;
  /** Draws the sprites of the same frame, after all that is solid. */
  drawBlended(): void;
}

export async function createActors(context: ViewContext, world: World): Promise<Actors> {
  const solids = new Solids(context);
  const [models, sheet] = await Promise.all([loadModels(context.scene), loadSheet(context.scene)]);
  const sprites = new Sprites(context, sheet);
  await Promise.all([solids.ready, sprites.ready]);
  const nearby = new Nearby(world);
  const look = new Look(context, world, nearby);

  const now = { blend: 0, step: 0, time: 0 };
  const studio: Studio = { context, world, models, nearby, look, solids, sprites, now };
  const hands = new Hands(studio);
  const guardians = new Guardians(studio);
  const effects = new Effects(studio, hands, guardians);

  return {
    afterTick() {
      for (const event of world.events) {
        hands.notice(event);
        effects.notice(event);
        nearby.notice(event);
      }
    },
    drawSolid({ blend, seconds }) {
      now.blend = blend;
      now.step = seconds;
      now.time = context.atmosphere.time;
      nearby.follow(context.eye);
      sprites.begin();
      effects.shots.drawMarks();
      // What the player can least do without comes first, in case a batch fills up.
      hands.draw();
      drawDoors(studio);
      drawCabinets(studio);
      drawTreasure(studio);
      guardians.draw();
      drawExit(studio);
      drawTeleporters(studio);
      drawPickups(studio);
      drawTorches(studio);
      drawPebbles(studio);
      drawDust(studio);
      effects.particles.draw();
      effects.shots.drawTracers();
      solids.draw();
    },
    drawBlended: () => sprites.draw(),
  };
}
