// What a descent does for the game, in a maze that is entered with what was carried down and cannot be started again.
import type { Maze } from '../../maze-compiler/maze.ts';
import type { Command } from './rules/command.ts';
import type { World } from './rules/world.ts';

export interface Stakes {
  /** The world at the maze's entrance. */
  enter(maze: Maze): World;
  /** Brings that world to where it was left. Returns false if the way there is lost: the maze must then be entered anew. */
  catchUp(world: World, afterTick: () => void): boolean;
  /** Takes the place of the rules' own. */
  step(world: World, command: Command): void;
}
