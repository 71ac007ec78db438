// Each campaign maze is sound, and can be won.
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { ARCADE_GAMES, type ArcadeGame, type Maze, THEMES } from '../../maze-compiler/maze.ts';
import { explore, indexOf } from '../../maze-compiler/reach.ts';
import { playChallenge as asteroids } from '../../src/arcade/asteroids/rules/challenge.ts';
import { playChallenge as boss } from '../../src/arcade/boss/rules/challenge.ts';
import { playChallenge as invaders } from '../../src/arcade/invaders/rules/challenge.ts';
import { playChallenge as platformer } from '../../src/arcade/platformer/rules/challenge.ts';
import { playOut } from '../../src/core/rules.ts';
import { ticksIn } from '../../src/core/time.ts';
import { idleCommand } from '../../src/labyrinth/rules/command.ts';
import { createWorld } from '../../src/labyrinth/rules/create-world.ts';
import { playRun, type RunResult } from '../../src/labyrinth/rules/simulate.ts';
import { step } from '../../src/labyrinth/rules/step.ts';
import { compile } from '../labyrinth/rules/mazes.ts';
import { levels } from './campaign-levels.ts';

const CHALLENGES = { asteroids, invaders, boss, platformer };
const SEEDS = Array.from({ length: 8 }, (_, index) => index + 1);

/** The careful bot's wins at normal difficulty, with every cabinet counted as won. */
const wins = levels.map(({ maze }) =>
  SEEDS.map((seed) => ({ seed, ...playRun(maze, { seed, bot: 'careful' }) })).filter(
    ({ outcome }) => outcome === 'won',
  ),
);

/** Whether, with no bolts at all, one of the first 30 seeds gives the ghost a win of a kind that `counts`. */
function ghostCanWin(maze: Maze, counts: (run: RunResult) => boolean = () => true) {
  return Array.from({ length: 30 }).some((_, seed) => {
    const run = playRun(
      { ...maze, bolts: [] },
      { bot: 'ghost', seed, overrides: { 'crossbow.ammunition': 0 } },
    );
    return run.outcome === 'won' && counts(run);
  });
}

/** The games that must be won to finish a maze. */
function gatekeepers({ cabinets, doors, keys }: Maze) {
  const isGate = (prize: string) =>
    doors.some(({ lock }) => lock === prize) && !keys.some(({ lock }) => lock === prize);
  return cabinets.filter(({ prize }) => isGate(prize)).map(({ game }) => game);
}

describe.each(levels.map((level, index) => ({ ...level, index })))(
  'the campaign maze $id',
  ({ title, maze, diagnostics, index }) => {
    it('compiles without a warning, under the name that the menu gives it', () => {
      expect(diagnostics).toEqual([]);
      expect(maze.name).toBe(title);
    });

    it('hides a secret that can be reached', () => {
      const { cameFrom } = explore(maze, maze.hunter);
      expect(maze.secrets.map((secret) => cameFrom[indexOf(maze, secret)] > 0)).toEqual([true]);
    });

    it('has no way round its locked doors', () => {
      const { cameFrom } = explore({ ...maze, keys: [], cabinets: [] }, maze.hunter);
      expect(cameFrom[indexOf(maze, maze.treasure)] > 0).toBe(maze.doors.length === 0);
    });

    it('lets a newcomer look around unseen for five seconds', () => {
      for (const seed of SEEDS.slice(0, 6)) {
        const world = createWorld(maze, { seed });
        playOut(world, step, () => idleCommand(), ticksIn(5));
        expect(world.tally.timesSeen).toBe(0);
      }
    });

    it('is won by the ghost with no bolts and no kill, and unseen unless the treasure gives it away', () => {
      const isClean = ({ tally }: RunResult) =>
        tally.kills === 0 && (tally.timesSeen === 0 || maze.goal === 'carry');
      expect(ghostCanWin(maze, isClean)).toBe(true);
    });

    it('is finished within par by the bot, which really plays its cabinets', () => {
      const played: ArcadeGame[] = [];
      function playCabinet(game: ArcadeGame) {
        played.push(game);
        expect(played.length, `tries at ${game}`).toBeLessThan(10);
        return CHALLENGES[game](played.length).won;
      }
      const [{ seed }] = wins[index].toSorted((a, b) => a.seconds - b.seconds);
      const run = playRun(maze, { seed, bot: 'careful', playCabinet });
      expect(run.outcome).toBe('won');
      expect(run.seconds).toBeLessThan(maze.par!);
      expect([...new Set(played)]).toEqual(gatekeepers(maze));
    });
  },
);

describe('the campaign', () => {
  it('has three mazes in each theme, and is harder in the last than in the first', () => {
    expect(levels.map(({ maze }) => maze.theme)).toEqual(THEMES.flatMap((theme) => [theme, theme, theme]));
    const [palace, forge] = [0, 6].map((first) => wins.slice(first, first + 3).flat().length);
    expect(palace).toBeGreaterThan(forge);
  });

  it.each(levels.slice(0, 3))('lets a newcomer on easy win $id by walking and shooting', ({ maze }) => {
    const runs = SEEDS.map((seed) => playRun(maze, { seed, bot: 'blunt', difficulty: 'easy' }));
    expect(runs.filter(({ outcome }) => outcome === 'won').length).toBeGreaterThanOrEqual(
      0.75 * SEEDS.length,
    );
  });

  // The first maze is the lesson, and forgives anything.
  it.each(levels.slice(1))('seldom lets a runner straight through $id', ({ maze }) => {
    // It plays on until the wins are 2.5 standard errors from a third, so that no run of luck decides.
    let [runs, won] = [0, 0];
    while (runs < 20 || (runs < 1000 && Math.abs(won - runs / 3) < 2.5 * Math.sqrt((runs * 2) / 9)))
      won += Number(playRun(maze, { seed: ++runs, bot: 'rush' }).outcome === 'won');
    expect(won / runs).toBeLessThan(1 / 3);
  });

  it('passes through all four arcade games, and the Minotaur guards the last vault', () => {
    const games = levels.flatMap(({ maze }) => gatekeepers(maze));
    expect(games.toSorted()).toEqual(ARCADE_GAMES.toSorted());
    expect(gatekeepers(levels.at(-1)!.maze)).toEqual(['boss']);
  });
});

it.each(readdirSync('assets/mazes').filter((file) => file.endsWith('.txt')))(
  'the sample %s is won with no bolts at all',
  (file) => {
    const maze = compile(readFileSync(`assets/mazes/${file}`, 'utf8'));
    expect(ghostCanWin(maze)).toBe(true);
  },
);
