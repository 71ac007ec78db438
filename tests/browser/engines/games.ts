// The games that every engine must play alike. This is bundled, and run as it is in each of them.
import { DIFFICULTIES } from '../../../maze-compiler/parameters.ts';
import { playChallenge as asteroids } from '../../../src/arcade/asteroids/rules/challenge.ts';
import { playChallenge as boss } from '../../../src/arcade/boss/rules/challenge.ts';
import { playChallenge as invaders } from '../../../src/arcade/invaders/rules/challenge.ts';
import { playChallenge as platformer } from '../../../src/arcade/platformer/rules/challenge.ts';
import { createBot } from '../../../src/labyrinth/rules/agents/hunter/create-bot.ts';
import { BOTS } from '../../../src/labyrinth/rules/bots/index.ts';
import { BOT_NAMES } from '../../../src/labyrinth/rules/bots/names.ts';
import { createWorld } from '../../../src/labyrinth/rules/create-world.ts';
import { playWhileProgressing } from '../../../src/labyrinth/rules/simulate.ts';
import { compile, roomsMaze } from '../../labyrinth/rules/mazes.ts';

/** Plays the drawn mazes in turn, with a generated one after them. Returns JSON, which keeps every digit. */
export function playGames(drawings: string[], count: number) {
  const drawn = drawings.map(compile);
  const labyrinth = Array.from({ length: count }, (_, seed) => {
    const round = Math.floor(seed / (drawn.length + 1));
    const maze = drawn[seed % (drawn.length + 1)] ?? roomsMaze({ width: 50, height: 36, seed });
    const world = createWorld(maze, { seed, difficulty: DIFFICULTIES[round % DIFFICULTIES.length] });
    const mind = BOTS[BOT_NAMES[round % BOT_NAMES.length]];
    playWhileProgressing(
      world,
      createBot(mind, world, seed, () => true),
    );
    const places = [world.hunter, ...world.guardians].map(({ x, y, heading }) => [x, y, heading]);
    return JSON.stringify({ seed, outcome: world.outcome, ticks: world.tick, places });
  });
  const arcade = [asteroids, boss, invaders, platformer].flatMap((play) =>
    [1, 2].map((seed) => JSON.stringify(play(seed))),
  );
  return [...labyrinth, ...arcade];
}
