// The bot that plays a demo. It is a file of its own so that a player's game does not download it.
import type { Bot } from '../core/rules.ts';
import type { HunterMind } from './rules/agents/hunter-mind.ts';
import { createBot } from './rules/agents/hunter/create-bot.ts';
import { overheard } from './rules/agents/overheard.ts';
import { careful } from './rules/bots/careful.ts';
import type { Command } from './rules/command.ts';
import type { World } from './rules/world.ts';

export const createDemoBot = (world: World, seed: number, agent?: HunterMind): Bot<World, Command> =>
  createBot(agent ? overheard(agent, world) : careful, world, seed);
