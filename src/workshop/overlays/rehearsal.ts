// A real game in which the hunter takes no part, so that the guardians go about their rounds undisturbed.
import type { Maze } from '../../../maze-compiler/maze.ts';
import { idleCommand } from '../../labyrinth/rules/command.ts';
import { createWorld, type WorldOptions } from '../../labyrinth/rules/create-world.ts';
import { step } from '../../labyrinth/rules/step.ts';
import type { World } from '../../labyrinth/rules/world.ts';

const IDLE = idleCommand();

export class Rehearsal {
  private readonly maze: Maze;
  private readonly options: WorldOptions;
  private world: World | undefined;

  constructor(maze: Maze, options: WorldOptions) {
    this.maze = maze;
    this.options = options;
  }

  withSeed(seed: number): Rehearsal {
    return new Rehearsal(this.maze, { ...this.options, seed });
  }

  /** Gives the world at a tick, and may be left off after any other. To go back, it plays the same game again. */
  *playTo(tick: number): Generator<undefined, World> {
    if (!this.world || this.world.tick > tick) {
      this.world = createWorld(this.maze, this.options);
      // Once a game is over the guardians carry on, and nobody sees the hunter.
      this.world.outcome = 'lost';
    }
    while (this.world.tick < tick) {
      step(this.world, IDLE);
      yield;
    }
    return this.world;
  }
}
