// The built-in hunters, by name. Each is a mind like anyone else's: it gets senses, and gives orders.
import type { HunterMind } from '../agents/hunter-mind.ts';
import { careful } from './careful.ts';

/** Runs the shortest way, and shoots only at a cracked wall that it cannot go round. */
const rush: HunterMind = () => (senses) => ({ goTo: senses.goal, pace: 'run' });

export const BOTS = { careful, rush } as const;
export type BotName = keyof typeof BOTS;
export const BOT_NAMES = Object.keys(BOTS) as BotName[];
