// Puts a mind in the player's place: it gets senses ten times a second, and the body acts on every tick.
import type { ArcadeGame } from '../../../../../maze-compiler/maze.ts';
import { Random } from '../../../../core/random.ts';
import type { Bot } from '../../../../core/rules.ts';
import { type Command, idleCommand } from '../../command.ts';
import { milestonesOf } from '../../progress.ts';
import type { World } from '../../world.ts';
import type { HunterMind } from '../hunter-mind.ts';
import { createKit, inside } from '../kit.ts';
import { THOUGHT_TICKS } from '../mind.ts';
import { HunterBody } from './body.ts';
import { followCarrier, nextErrand } from './errand.ts';
import { Navigator } from './navigator.ts';
import { Perception } from './senses.ts';

/** Plays a cabinet's game, and says whether it was won. */
export type PlayCabinet = (game: ArcadeGame) => boolean;

/** Without `playCabinet`, the bot waits in a cabinet for someone else to bring the result. */
export function createBot(
  mind: HunterMind,
  world: World,
  seed: number,
  playCabinet?: PlayCabinet,
): Bot<World, Command> {
  const { maze, hunter } = world;
  const known = { ...maze, guardians: maze.guardians.map(({ kind }) => ({ kind })) };
  const errors = new Random(seed, 'aim');
  const perception = new Perception(world, errors.split());
  const body = new HunterBody(world, errors);
  let milestones = milestonesOf(world);
  let goal = nextErrand(world);
  let navigator = new Navigator(world, goal);
  const think = mind({
    ...createKit(world, known, new Random(seed, 'bot'), 'hunter'),
    around: (place, limit) => world.paths.to(inside(world, place)).within(limit),
    route: (to, horizon, toll = () => 0) => navigator.plan(to, horizon, toll),
  });
  let thinkAt = world.tick;

  return () => {
    if (world.cabinetInUse) {
      body.obey({});
      const cabinetResult = playCabinet && (playCabinet(world.cabinetInUse.game) ? 'won' : 'lost');
      return { ...idleCommand(hunter.heading), cabinetResult };
    }
    for (const event of world.events) {
      perception.notice(event);
      navigator.notice(event);
    }
    if (milestonesOf(world) !== milestones && world.outcome === 'playing') {
      milestones = milestonesOf(world);
      // A key found on the way to the treasure changes the way at most.
      if (goal.kind !== 'treasure' || hunter.hasTreasure) goal = nextErrand(world);
      navigator = new Navigator(world, goal);
    }
    if (world.tick >= thinkAt) {
      thinkAt = world.tick + THOUGHT_TICKS;
      navigator.goal = goal = followCarrier(world, goal);
      const senses = perception.sense(goal);
      const orders = think(senses) ?? {};
      hunter.orders = orders;
      body.obey(orders, senses);
    }
    return body.act(navigator);
  };
}
