// Runs to make ghosts of: a bot's, an erratic player's, and one along given points.
import type { Maze } from '../../../maze-compiler/maze.ts';
import { distance, TURN } from '../../../src/core/math.ts';
import { Random } from '../../../src/core/random.ts';
import { ticksIn } from '../../../src/core/time.ts';
import { fingerprintOf } from '../../../src/labyrinth/ghost/fingerprint.ts';
import { ghostOf, placeAt } from '../../../src/labyrinth/ghost/ghost.ts';
import type { Course, Race } from '../../../src/labyrinth/ghost/link.ts';
import { Recording } from '../../../src/labyrinth/replay/recording.ts';
import { createBot } from '../../../src/labyrinth/rules/agents/hunter/create-bot.ts';
import { BOTS, type BotName } from '../../../src/labyrinth/rules/bots/index.ts';
import { type Command, idleCommand } from '../../../src/labyrinth/rules/command.ts';
import { createWorld } from '../../../src/labyrinth/rules/create-world.ts';
import { step } from '../../../src/labyrinth/rules/step.ts';
import type { World } from '../../../src/labyrinth/rules/world.ts';
import { WAYPOINT_TICKS, type Ghost } from '../../../src/platform/ghost.ts';

/** `truth` is where the hunter was, ten times a second. */
function play(maze: Maze, seed: number, playerIn: (world: World) => () => Command, endsAt: number) {
  const world = createWorld(maze, { seed, overrides: { 'hunter.health': 1e9 } });
  const [recording, player] = [new Recording(world, { seed }), playerIn(world)];
  const truth = [];
  while (world.outcome === 'playing') {
    step(world, player());
    if (world.tick === endsAt) world.outcome = 'won';
    recording.follow();
    const { x, y, hasTreasure } = world.hunter;
    if (world.tick % WAYPOINT_TICKS === 0) truth.push({ tick: world.tick, x, y, hasTreasure });
  }
  return { world, truth, replay: recording.replay(), ghost: ghostOf(recording.replay())! };
}

export function botRun(maze: Maze, name: BotName, seed: number) {
  const playerIn = (world: World) => {
    const bot = createBot(BOTS[name], world, seed, () => true);
    return () => bot(world);
  };
  return play(maze, seed, playerIn, ticksIn(180));
}

/** Runs, swerves, leans and stops at random, every so many ticks on average. It is declared won at the end. */
export function erraticRun(maze: Maze, seed: number, whim: number, seconds: number) {
  const random = new Random(seed);
  const command = { ...idleCommand(), pace: 'run' as const };
  const player = () => {
    if (random.next() * whim > 1) return command;
    const [heading, forward, lean] = [random.next() * TURN, random.next() < 0.9, random.next() < 0.1];
    return Object.assign(command, { heading, forward: Number(forward), lean: Number(lean) });
  };
  return play({ ...maze, guardians: [] }, seed, () => player, ticksIn(seconds));
}

export const raceOf = (ghost: Ghost, maze: Maze, course: Course): Race => ({
  course,
  maze: fingerprintOf(maze),
  seed: 999_999_999,
  difficulty: 'normal',
  ghost,
});

/** The farthest that a ghost is from where the hunter was at the same moment, in cells. */
export const strayOf = (ghost: Ghost, truth: { tick: number; x: number; y: number }[]) =>
  Math.max(...truth.map((place) => distance(place, placeAt(ghost, place.tick))));

/** Through the middles of cells, each given as `x,y@seconds`. A `!` marks the taking of the treasure. */
export function ghostAlong(points: string): Ghost {
  const route = points.split(' ').map((point) => {
    const [x, y, seconds] = point.split(/[,@!]/).map(Number);
    return { x: x + 0.5, y: y + 0.5, tick: ticksIn(seconds), takes: point.endsWith('!') };
  });
  const ticks = route.at(-1)!.tick;
  return { ticks, treasureAt: route.find(({ takes }) => takes)?.tick ?? ticks, route };
}
