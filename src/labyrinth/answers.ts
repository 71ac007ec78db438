// What the player answers outside the maze, while its world stands still: how a cabinet's game ended, and whether to
// go on from a shrine. The next command carries each to the rules, so that a journal of commands holds it too.
import type { Challenge } from '../platform/game.ts';
import { prizeOf } from './prize-words.ts';
import type { Command } from './rules/command.ts';
import { canResume } from './rules/pieces/shrines.ts';
import type { World } from './rules/world.ts';

export class Answers {
  isResuming = false;
  private cabinetResult: Command['cabinetResult'];
  private readonly world: World;

  constructor(world: World) {
    this.world = world;
  }

  /** The game of the cabinet in use, for the shell to run. */
  challenge(): Challenge | undefined {
    const cabinet = this.world.cabinetInUse;
    if (!cabinet) return undefined;
    const finish = (won: boolean): void => {
      this.cabinetResult = won ? 'won' : 'lost';
    };
    return { game: cabinet.game, prize: prizeOf(cabinet), finish };
  }

  resume(): void {
    this.isResuming = canResume(this.world);
  }

  /** Each answer is given once. */
  addTo(command: Command): void {
    command.cabinetResult = this.cabinetResult;
    command.resume = this.isResuming;
    this.cabinetResult = undefined;
    this.isResuming = false;
  }
}
