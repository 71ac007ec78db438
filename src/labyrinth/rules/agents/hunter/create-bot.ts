// Puts a mind in the player's place.
import type { Bot } from '../../../../core/rules.ts';
import type { Command } from '../../command.ts';
import type { World } from '../../world.ts';
import type { HunterMind } from '../hunter-mind.ts';
import { Pilot, type PlayCabinet } from './pilot.ts';

export function createBot(
  mind: HunterMind,
  world: World,
  seed: number,
  playCabinet?: PlayCabinet,
): Bot<World, Command> {
  const pilot = new Pilot(world, seed, playCabinet);
  const think = mind(pilot.kit);
  return () => {
    const senses = pilot.perceive();
    if (senses) pilot.obey(senses, think(senses));
    return pilot.command();
  };
}
