// The compiler's promise, kept by the rules: whatever compiles can be won, with no bolts, whatever came before.
import { expect, test } from 'vitest';
import { compileMaze } from '../../../maze-compiler/compile.ts';
import type { Maze } from '../../../maze-compiler/maze.ts';
import { playOut } from '../../../src/core/rules.ts';
import { ticksIn } from '../../../src/core/time.ts';
import type { HunterMind } from '../../../src/labyrinth/rules/agents/hunter-mind.ts';
import { createBot } from '../../../src/labyrinth/rules/agents/hunter/create-bot.ts';
import { BOTS } from '../../../src/labyrinth/rules/bots/index.ts';
import { createWorld } from '../../../src/labyrinth/rules/create-world.ts';
import { playWhileProgressing } from '../../../src/labyrinth/rules/simulate.ts';
import { step } from '../../../src/labyrinth/rules/step.ts';
import { scatter } from './scatter.ts';

const RUNS = Number(process.env.PROMISE_RUNS ?? 30);

/** Goes anywhere, the treasure included, and uses, fires and throws whatever comes to hand. */
const wanderer: HunterMind = ({ maze, random }) => {
  const anywhere = () => ({ x: random() * maze.width, y: random() * maze.height });
  let goTo = anywhere();
  return ({ goal, seen }) => {
    if (random() < 0.07) goTo = random() < 0.25 ? maze.treasure : random() < 0.2 ? goal : anywhere();
    return { goTo, use: random() < 0.3, face: seen[0], fire: seen.length > 0, smoke: random() < 0.01 };
  };
};

function outcomeOf(maze: Maze, seed: number, wandering: number) {
  const overrides = { 'hunter.health': 1e9, 'crossbow.ammunition': seed % 3 === 0 ? 6 : 0 };
  const world = createWorld(maze, { seed, overrides });
  playOut(
    world,
    step,
    createBot(wanderer, world, seed, () => true),
    ticksIn(wandering),
  );
  world.hunter.ammunition.crossbow = 0;
  playWhileProgressing(
    world,
    createBot(BOTS.rush, world, seed, () => true),
  );
  return world.outcome;
}

test(
  'a hunter who cannot be killed wins any maze that compiles, even after wandering',
  { timeout: 1000 * RUNS },
  () => {
    for (let [seed, played] = [1, 0]; played < RUNS; seed++) {
      const { maze } = compileMaze(scatter(seed));
      if (!maze) continue;
      played++;
      expect(outcomeOf(maze, seed, seed % 31), `seed ${seed}\n${scatter(seed)}`).toBe('won');
    }
  },
);
