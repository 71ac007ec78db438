// The bots. They send the commands that a player would, and nothing else.
import type { ArcadeGame } from '../../../../maze-compiler/maze.ts';
import type { Bot } from '../../../core/rules.ts';
import type { Command } from '../command.ts';
import type { World } from '../world.ts';
import { CarefulPlayer } from './careful.ts';
import { Hands } from './hands.ts';
import { Navigator } from './navigator.ts';

/** The rush bot runs the shortest way, and shoots only at a cracked wall that it cannot go round. */
export const BOTS = ['careful', 'rush'] as const;
export type BotName = (typeof BOTS)[number];

/** Plays a cabinet's game, and says whether it was won. After a loss the bot tries again. */
export type PlayCabinet = (game: ArcadeGame) => boolean;

/** Without `playCabinet`, the bot waits in a cabinet for someone else to bring the result. */
export function createBot(
  name: BotName,
  world: World,
  seed: number,
  playCabinet?: PlayCabinet,
): Bot<World, Command> {
  const hands = new Hands(world);
  const navigator = new Navigator(world);
  const careful = name === 'careful' ? new CarefulPlayer(hands, navigator, seed) : undefined;
  return () => {
    hands.release();
    if (world.cabinetInUse) {
      if (playCabinet) hands.command.cabinetResult = playCabinet(world.cabinetInUse.game) ? 'won' : 'lost';
    } else if (careful) careful.play(world);
    else {
      navigator.update(world);
      hands.travel(world, navigator, 'run');
    }
    return hands.command;
  };
}
