// Each heist of the campaign is sound, has what a heist needs, and can be won in each style. How often is for
// the benchmark: here a bot plays seed after seed, and stops at its first win.
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { ARCADE_GAMES, type ArcadeGame, type Maze, THEMES } from '../../maze-compiler/maze.ts';
import { KINDS } from '../../maze-compiler/kinds.ts';
import { explore, indexOf, withoutOpeners } from '../../maze-compiler/reach.ts';
import { solve } from '../../maze-compiler/solve.ts';
import { LISTS } from '../../maze-compiler/things.ts';
import { playChallenge as asteroids } from '../../src/arcade/asteroids/rules/challenge.ts';
import { playChallenge as boss } from '../../src/arcade/boss/rules/challenge.ts';
import { playChallenge as invaders } from '../../src/arcade/invaders/rules/challenge.ts';
import { playChallenge as platformer } from '../../src/arcade/platformer/rules/challenge.ts';
import { distance } from '../../src/core/math.ts';
import { playOut } from '../../src/core/rules.ts';
import { ticksIn } from '../../src/core/time.ts';
import { idleCommand } from '../../src/labyrinth/rules/command.ts';
import { createWorld } from '../../src/labyrinth/rules/create-world.ts';
import { playRun, type RunOptions, type RunResult } from '../../src/labyrinth/rules/simulate.ts';
import { step } from '../../src/labyrinth/rules/step.ts';
import { compile } from '../labyrinth/rules/mazes.ts';
import { levels } from './campaign-levels.ts';

const CHALLENGES = { asteroids, invaders, boss, platformer };
/** A bot that wins one game in five loses this many in a row once in 7,500 times. */
const TRIES = 40;

function firstWin(maze: Maze, options: Omit<RunOptions, 'seed'>, counts = (_run: RunResult) => true) {
  for (let seed = 1; seed <= TRIES; seed++) {
    const run = playRun(maze, { ...options, seed });
    if (run.outcome === 'won' && counts(run)) return run;
  }
  return undefined;
}

/** The games that must be won to finish a maze. */
const gatekeepers = (maze: Maze) =>
  solve(maze).errands.flatMap(({ x, y }) =>
    maze.cabinets.filter((cabinet) => cabinet.x === x && cabinet.y === y).map(({ game }) => game),
  );

describe.each(levels)('the heist $id', ({ title, maze, diagnostics }) => {
  it('compiles without a warning, under the name that the menu gives it', () => {
    expect(diagnostics).toEqual([]);
    expect(maze.name).toBe(title);
  });

  it('is left by another way than it is entered', () => {
    expect(maze.goal).toBe('carry');
    expect(maze.exits.some((exit) => distance(exit, maze.hunter) > 2)).toBe(true);
  });

  it('has a beat, and loot, a secret and notes in both languages that can all be reached', () => {
    const { cameFrom } = explore(maze, maze.hunter);
    const { beats, loot, secrets, notes } = maze;
    for (const things of [beats, loot, secrets, notes]) expect(things.length).toBeGreaterThan(0);
    expect([...loot, ...secrets, ...notes].filter((thing) => !cameFrom[indexOf(maze, thing)])).toEqual([]);
    expect(notes.filter(({ text, french = text }) => french === text)).toEqual([]);
  });

  it('has no way round all of its locks', () => {
    const { cameFrom } = explore(withoutOpeners(maze), maze.hunter);
    expect(cameFrom[indexOf(maze, maze.treasure)]).toBe(0);
  });

  it('leaves its guardians as keen as the rules make them', () => {
    const kinds = Object.keys(KINDS).join('|');
    const theirs = new RegExp(`^(guardian|sight|noise|wariness|evidence|${kinds})\\.`);
    expect(Object.keys(maze.parameters).filter((name) => theirs.test(name))).toEqual([]);
  });

  it('lets a newcomer look around unseen for half a minute', () => {
    const world = createWorld(maze, { seed: 1 });
    playOut(world, step, () => idleCommand(), ticksIn(30));
    expect(world.tally.timesSeen).toBe(0);
  });

  it('is won by the ghost, unseen and with no kill, in a time of the order of par', () => {
    const run = firstWin(maze, { bot: 'ghost' }, ({ tally }) => tally.kills + tally.timesSeen === 0);
    expect(run?.seconds).toBeGreaterThan(maze.par! / 2);
  });

  it('is won by the careful bot, which really plays its cabinets', () => {
    const played: ArcadeGame[] = [];
    const playCabinet = (game: ArcadeGame) => CHALLENGES[game](played.push(game)).won;
    expect(firstWin(maze, { bot: 'careful', playCabinet })).toBeDefined();
    expect([...new Set(played)]).toEqual(gatekeepers(maze));
  });

  it('is won by assault', () => {
    expect(firstWin(maze, { bot: 'assault' })).toBeDefined();
  });
});

describe('the campaign', () => {
  const mazes = levels.map(({ maze }) => maze);

  it('has five heists in each theme, with a shrine in each that is long', () => {
    expect(mazes.map(({ theme }) => theme)).toEqual(THEMES.flatMap((theme) => Array(5).fill(theme)));
    expect(levels.filter(({ maze }) => maze.par! >= 180 && maze.shrines.length === 0)).toEqual([]);
  });

  it('uses every piece and every kind of guardian', () => {
    expect(LISTS.filter((list) => mazes.every((maze) => maze[list].length === 0))).toEqual([]);
    const kinds = mazes.flatMap(({ guardians }) => guardians.map(({ kind }) => kind));
    expect(new Set(kinds)).toEqual(new Set(Object.keys(KINDS)));
  });

  it('passes through all four arcade games, and the Minotaur guards the last vault', () => {
    expect(mazes.flatMap(gatekeepers).toSorted()).toEqual(ARCADE_GAMES.toSorted());
    expect(gatekeepers(mazes.at(-1)!)).toEqual(['boss']);
  });

  it.each(levels.slice(0, 3))('lets a newcomer on easy win $id by walking and shooting', ({ maze }) => {
    expect(firstWin(maze, { bot: 'blunt', difficulty: 'easy' })).toBeDefined();
  });
});

it.each(readdirSync('assets/mazes').filter((file) => file.endsWith('.txt')))(
  'the sample %s is won with no bolts at all',
  (file) => {
    const maze = { ...compile(readFileSync(`assets/mazes/${file}`, 'utf8')), bolts: [] };
    expect(firstWin(maze, { bot: 'ghost', overrides: { 'crossbow.ammunition': 0 } })).toBeDefined();
  },
);
