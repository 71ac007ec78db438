// The built-in hunters, by name. Each is a mind like anyone else's: it gets senses, and gives orders.
import type { HunterMind } from '../agents/hunter-mind.ts';
import { assault } from './assault.ts';
import { blunt } from './blunt.ts';
import { careful } from './careful.ts';
import { ghost } from './ghost.ts';
import type { BotName } from './names.ts';

export type { BotName };

/** Runs the shortest way, and shoots at no guardian. */
const rush: HunterMind = () => (senses) => ({ goTo: senses.goal, pace: 'run' });

export const BOTS: Readonly<Record<BotName, HunterMind>> = { careful, ghost, assault, blunt, rush };
