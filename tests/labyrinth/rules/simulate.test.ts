// Whole runs, played by the bots.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compileMaze } from '../../../maze-compiler/compile.ts';
import { DIFFICULTIES } from '../../../maze-compiler/parameters.ts';
import { Random } from '../../../src/core/random.ts';
import { playOut } from '../../../src/core/rules.ts';
import { createBot } from '../../../src/labyrinth/rules/agents/hunter/create-bot.ts';
import { careful } from '../../../src/labyrinth/rules/bots/careful.ts';
import { BOT_NAMES } from '../../../src/labyrinth/rules/bots/names.ts';
import { type Command, idleCommand } from '../../../src/labyrinth/rules/command.ts';
import { createWorld } from '../../../src/labyrinth/rules/create-world.ts';
import { playRun, playWhileProgressing } from '../../../src/labyrinth/rules/simulate.ts';
import { walkToHunter } from '../../../src/labyrinth/rules/space/hearing.ts';
import { step } from '../../../src/labyrinth/rules/step.ts';
import type { World } from '../../../src/labyrinth/rules/world.ts';
import { corridorMaze, hallOf, roomsMaze, windingMaze } from './mazes.ts';
import { draw, IMMORTAL } from './scene.ts';

const palace = roomsMaze({ width: 60, height: 40, guardians: 10, seed: 1 });

function record(seed: number) {
  const world = createWorld(palace, { seed });
  const bot = createBot(careful, world, seed);
  const commands: Command[] = [];
  playOut(world, step, () => commands[commands.push({ ...bot(world) }) - 1], 3000);
  return { world, commands };
}

/** But for the bot's orders, which the hunter holds only for a recording. */
const stateOf = ({ hunter, guardians, tally }: World) => [
  Object.assign(hunter, { orders: {} }),
  guardians,
  tally,
];

test('the same seed and commands give the same game, whatever the view asks meanwhile', () => {
  const { world, commands } = record(1);
  const replay = (seed: number) => {
    const copy = createWorld(palace, { seed });
    for (const command of commands) {
      step(copy, command);
      const { x, y } = copy.guardians[copy.tick % 10];
      if (copy.tick % 7 === 0) walkToHunter(copy, x, y);
    }
    return stateOf(copy);
  };
  expect(replay(1)).toEqual(stateOf(world));
  expect(replay(2)).not.toEqual(stateOf(world));
});

test('the blunt bot wins less often as the difficulty rises, and the rush bot never shoots', () => {
  const small = roomsMaze({ width: 40, height: 24, guardians: 4, seed: 1 });
  const play = (options: object, runs = 30) =>
    Array.from({ length: runs }, (_, seed) => playRun(small, { seed, bot: 'blunt', ...options }));
  const [easy, normal, hard] = DIFFICULTIES.map((difficulty) => play({ difficulty }));
  const wins = (runs: typeof easy) => runs.filter(({ outcome }) => outcome === 'won').length;
  expect(wins(easy)).toBeGreaterThan(wins(normal));
  expect(wins(normal)).toBeGreaterThan(wins(hard));
  expect(normal.map(({ outcome }) => outcome)).not.toContain('timeout');
  expect(play({ bot: 'rush' }, 5).every(({ tally }) => tally.shots === 0)).toBe(true);
});

describe.each(BOT_NAMES)('too strong to die, the %s bot', (bot) => {
  const options = { bot, seed: 1, overrides: IMMORTAL };
  const QUEST = `
    +-------+-----+-------+
    |C   1  |1  G *  Y    |
    |       +-----+-------+
    |   G   R   W    D   T|
    +-------+-------------+`;

  test('fetches a key through a teleporter and a cracked wall, and carries the treasure out', () => {
    expect(playRun(draw(QUEST, 'goal = carry'), options)).toMatchObject({ outcome: 'won' });
  });

  test('plays a cabinet again until it wins', () => {
    const results = [false, false, true];
    const run = playRun(draw(QUEST.replace('Y', 'A')), { ...options, playCabinet: () => results.shift()! });
    expect([run.outcome, results]).toEqual(['won', []]);
  });

  test('gets past guardians that cannot be killed, in corridors one cell wide', () => {
    const overrides = { ...IMMORTAL, 'guardian.health': 1e9 };
    expect(playRun(corridorMaze(21, 10, 1), { ...options, overrides }).outcome).toBe('won');
  });

  test('wins any jumble that the compiler accepts', () => {
    const header =
      'R = door red\nY = key red\nB = door blue\nA = cabinet boss opens blue\nW = warden\ngoal = carry\n';
    const accepted = fc
      .integer()
      .map((seed) => compileMaze(header + jumble(new Random(seed))).maze)
      .filter((maze) => !!maze);
    fc.assert(
      fc.property(fc.noShrink(accepted), (maze) => playRun(maze, options).outcome === 'won'),
      { seed: 1, numRuns: 8 },
    );
  });
});

describe('a timeout', () => {
  test('does not stop a bot that has 150 walls to break by hand, or one that takes hours to fall', () => {
    const corridor = (inside: string) =>
      `+${'-'.repeat(inside.length)}+\n|${inside}|\n+${'-'.repeat(inside.length)}+`;
    const overrides = {
      'crack.health': 1000,
      'crossbow.damage': 1,
      'crossbow.reload': 4,
      'crossbow.endless': 1,
    };
    expect(playRun(draw(corridor(`C${'*'.repeat(150)}T`)), { seed: 1, bot: 'rush' }).outcome).toBe('won');
    expect(playRun(draw(corridor('C * T')), { seed: 1, bot: 'rush', overrides }).outcome).toBe('won');
  });

  test('does not stop a slow bot, even on its long way back over trodden ground', () => {
    const maze = { ...windingMaze(31, ' '), goal: 'carry' as const };
    const run = playRun(maze, { seed: 1, bot: 'rush', overrides: { 'hunter.runSpeed': 0.5 } });
    expect(run.outcome).toBe('won');
    expect(run.seconds).toBeGreaterThan(2 * 600);
  });

  test.each([
    ['stands still', () => idleCommand()],
    ['goes round in circles', ({ tick }: World) => ({ ...idleCommand(tick / 60), forward: 1 })],
    ['shoots at a plain wall', () => ({ ...idleCommand(Math.PI), fire: true })],
  ])('stops a bot that %s, after ten minutes', (_, bot) => {
    const world = createWorld(hallOf(' ', 30), { seed: 1 });
    playWhileProgressing(world, bot);
    expect(world.outcome).toBe('playing');
    expect(world.tick / 60).toBeGreaterThanOrEqual(600);
    expect(world.tick / 60).toBeLessThan(660);
  });

  test('stops a bot that never wins its cabinet', () => {
    const maze = draw('+------+\n|AC R T|\n+------+');
    expect(playRun(maze, { seed: 1, bot: 'rush', playCabinet: () => false }).outcome).toBe('timeout');
  });
});

/** A small maze with one of everything, thrown in anywhere. */
function jumble(random: Random) {
  const inside = Array.from({ length: 60 }, () => random.pick('      XXX+*RB'.split('')));
  const places = inside.map((_, place) => ({ place, rank: random.next() })).sort((a, b) => a.rank - b.rank);
  for (const symbol of 'CTGWYA112233') inside[places.pop()!.place] = symbol;
  const rows = inside
    .join('')
    .match(/.{10}/g)!
    .map((row) => `|${row}|`);
  return ['+----------+', ...rows, '+----------+'].join('\n');
}
