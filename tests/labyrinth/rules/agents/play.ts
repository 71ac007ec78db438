// Lets a hunter's mind play a staged scene.
import { ticksIn } from '../../../../src/core/time.ts';
import type {
  HunterMind,
  HunterOrders,
  HunterSenses,
} from '../../../../src/labyrinth/rules/agents/hunter-mind.ts';
import { createBot } from '../../../../src/labyrinth/rules/agents/hunter/create-bot.ts';
import { currentSeed, type Scene } from '../scene.ts';

/** Lets a mind play a scene for at most some seconds, and returns all that it was told. */
export function play(staged: Scene, seconds: number, mind: HunterMind, afterEachTick?: () => void) {
  const told: HunterSenses[] = [];
  const listening: HunterMind = (kit) => {
    const think = mind(kit);
    return (senses) => (told.push(senses), think(senses));
  };
  const bot = createBot(listening, staged.world, currentSeed(), () => true);
  for (let tick = 0; tick < ticksIn(seconds) && staged.world.outcome === 'playing'; tick++) {
    staged.tick(bot(staged.world));
    afterEachTick?.();
  }
  return told;
}

export const always =
  (orders?: HunterOrders): HunterMind =>
  () =>
  () =>
    orders;
