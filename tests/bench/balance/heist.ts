// What must hold of the game's balance, as the bots measure it. See docs/bots.md.
// HEIST_MAZE names a maze to hold to it, HEIST_GAMES the games in a row, and HEIST_PARTS the parts to run, with commas.
import { basename } from 'node:path';
import type { Maze } from '../../../maze-compiler/maze.ts';
import { ASSAULT } from '../../../src/labyrinth/rules/bots/assault.ts';
import { type BotName, BOTS } from '../../../src/labyrinth/rules/bots/index.ts';
import { BOT_NAMES } from '../../../src/labyrinth/rules/bots/names.ts';
import { mindOf } from '../../../src/labyrinth/rules/bots/parts/style.ts';
import { dodge } from '../../../src/labyrinth/rules/bots/tactics/dodge.ts';
import { generateMaze } from '../../../src/labyrinth/generator/generate.ts';
import { compile } from '../../labyrinth/rules/mazes.ts';
import { type Figure, share } from '../figure.ts';
import { bestCamp } from '../heist/camper.ts';
import { percent, play, range, readMaze, type Result, winsOf } from '../heist/games.ts';
import { TRIALS, tryTool } from '../heist/trials.ts';

const { HEIST_MAZE, HEIST_GAMES = 200, HEIST_PARTS } = process.env;
const GAMES = Number(HEIST_GAMES);
/** A wide gap needs fewer games to show. */
const FEWER = Math.ceil(GAMES / 5);
const MAZE = readMaze(HEIST_MAZE ?? 'assets/mazes/first.txt');

const WINS: Record<BotName, Figure['target']> = {
  careful: { atLeast: 45, atMost: 85 },
  ghost: { atLeast: 40, atMost: 85 },
  assault: { atLeast: 40, atMost: 85 },
  blunt: { atMost: 30 },
  rush: { atMost: 20 },
};

function styles(where: string, mazes: Maze[]): Figure[] {
  const wins = (what: string, results: Result[], target: Figure['target']) =>
    share(`${where}: ${what}`, winsOf(results).length, results.length, target);
  return BOT_NAMES.flatMap((bot) => {
    const results = play(BOTS[bot], mazes, GAMES);
    const figures = [wins(`\`${bot}\` wins`, results, WINS[bot])];
    if (bot === 'blunt')
      figures.push(
        wins('`blunt` wins on easy', play(BOTS.blunt, mazes, GAMES, { difficulty: 'easy' }), { atLeast: 60 }),
      );
    if (bot !== 'ghost') return figures;
    const unseen = winsOf(results).filter(({ tally }) => tally.timesSeen === 0);
    const killing = results.filter(({ tally }) => tally.kills > 0);
    return figures.concat(
      share(`${where}: its wins that are unseen`, unseen.length, winsOf(results).length, { atLeast: 50 }),
      share(`${where}: its games with a kill`, killing.length, results.length, { atMost: 0 }),
    );
  });
}

function camping(): Figure[] {
  const { at, rate } = bestCamp(MAZE, FEWER);
  const what = `A camper is dead within three minutes, in its best place (${at.x}, ${at.y})`;
  return [share(what, Math.round(rate * FEWER), FEWER, { atLeast: 70 })];
}

function dodging(): Figure[] {
  const [nimble, stolid] = [ASSAULT.reflexes, ASSAULT.reflexes.filter((each) => each !== dodge)].map(
    (reflexes) => {
      const results = play(mindOf({ ...ASSAULT, reflexes }), [MAZE], FEWER);
      const total = (count: 'guardianHits' | 'guardianShots') =>
        results.reduce((sum, { tally }) => sum + tally[count], 0);
      return (100 * total('guardianHits')) / total('guardianShots');
    },
  );
  const what = 'The shots that hit `assault`, with dodging and without';
  return [
    {
      what,
      ours: percent(nimble),
      baseline: percent(stolid),
      result: nimble / stolid,
      unit: '×',
      target: { atMost: 0.5 },
    },
  ];
}

const tools = (): Figure[] =>
  Object.keys(TRIALS).map((name) => {
    const { allowed, denied } = tryTool(name, FEWER);
    const rates = { ours: percent(allowed), baseline: percent(denied), result: allowed - denied };
    return { what: `Wins with and without: ${name}`, ...rates, unit: ' points', target: { atLeast: 15 } };
  });

const PARTS: Record<string, () => Figure[]> = {
  maze: () => (HEIST_MAZE ? styles(basename(HEIST_MAZE), [MAZE]) : []),
  generated: () =>
    styles(
      '30 generated mazes',
      range(30).map((seed) => compile(generateMaze({ seed }))),
    ),
  camping,
  dodging,
  tools,
};

export function* measure(): Iterable<Figure> {
  for (const part of HEIST_PARTS?.split(',') ?? Object.keys(PARTS)) yield* PARTS[part]();
}
