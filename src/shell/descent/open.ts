// Opens the maze in which the player's descent stands.
import { seedOfDepth } from '../../labyrinth/rules/descent/descent.ts';
import type { Save } from '../../platform/save/save.ts';
import type { Failure } from '../flow/flow.ts';
import { openGenerated } from '../levels/generated.ts';
import type { PreparedMaze } from '../levels/prepare.ts';
import { cardFor } from './cards.tsx';
import { Keeper } from './keeper.ts';

/** A new descent takes `fixedSeed`, if there is one. */
export function openDescent(save: Save, fixedSeed?: number): PreparedMaze | Failure {
  const keeper = new Keeper(save, fixedSeed);
  const { depth, difficulty, overrides } = keeper.descent;
  const seed = seedOfDepth(keeper.descent);
  const opened = openGenerated({ depth, seed });
  if ('cause' in opened) return opened;
  // With no drawing, the pause does not offer the workshop, which would show the whole maze.
  return {
    level: { kind: 'descent' },
    maze: opened.maze,
    seed,
    difficulty: overrides ? 'custom' : difficulty,
    keeper,
    ownCard: (props) => cardFor({ ...props, keeper }),
  };
}
