// Brings a new world to where its author wants to play from. It is a file of its own so that a player's
// game does not download it.
import type { Cell } from '../../maze-compiler/maze.ts';
import { solve } from '../../maze-compiler/solve.ts';
import { highest } from '../core/lists.ts';
import type { Start } from '../platform/game.ts';
import { Recording } from './replay/recording.ts';
import { createBot } from './rules/agents/hunter/create-bot.ts';
import { type BotName, BOTS } from './rules/bots/index.ts';
import { trip } from './rules/pieces/gates.ts';
import { centreOf } from './rules/space/grid.ts';
import { outlooks } from './rules/space/outlook.ts';
import { step } from './rules/step.ts';
import type { World } from './rules/world.ts';

/** The hunter has the keys, and has worked the levers, that the way there takes: else they might be shut in. */
function standAt(world: World, cell: Cell, seed: number): Recording {
  const { hunter, maze, terrain } = world;
  hunter.standAt(centreOf(cell));
  const [{ heading }] = highest(outlooks(terrain, hunter), ({ depth }) => depth);
  hunter.heading = hunter.previous.heading = heading;
  const recording = new Recording(world, { seed });
  for (const { kind, lock, x, y } of solve({ ...maze, treasure: cell, goal: 'take' }).errands) {
    if (lock && (kind === 'lever' || kind === 'plate')) trip(world, kind, { x, y, lock });
    else if (lock) hunter.keys.add(lock);
  }
  recording.follow();
  return recording;
}

/** The seed makes it the very game that the bot played before. */
function takeOver(world: World, name: BotName, ticks: number, seed: number): Recording {
  const recording = new Recording(world, { seed });
  const bot = createBot(BOTS[name], world, seed, () => true);
  while (world.outcome === 'playing' && (world.tick < ticks || world.cabinetInUse)) {
    step(world, bot(world));
    recording.follow();
  }
  world.hunter.orders = {};
  return recording;
}

/** Returns the recording of the run so far. */
export function begin(world: World, start: Start, seed: number): Recording {
  return start.at ? standAt(world, start.at, seed) : takeOver(world, start.bot as BotName, start.ticks, seed);
}
