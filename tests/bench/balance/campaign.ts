// What must hold of each heist of the campaign, as the built command's bots measure it. See docs/campaign.md.
// CAMPAIGN_GAMES is the number of seeds for each figure, and CAMPAIGN_MAZES names the heists to play, with commas.
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { DIFFICULTIES, type Difficulty } from '../../../maze-compiler/parameters.ts';
import { formatClock } from '../../../src/core/time.ts';
import type { Figures } from '../../../src/lab/figures.ts';
import type { GameResult } from '../../../src/lab/result.ts';
import type { BotName } from '../../../src/labyrinth/rules/bots/index.ts';
import { byName, stemOf } from '../../../src/platform/pack/names.ts';
import { type Figure, median, share } from '../figure.ts';
import { percent, readMaze } from '../heist/games.ts';

const { CAMPAIGN_GAMES = 40, CAMPAIGN_MAZES } = process.env;
const GAMES = Number(CAMPAIGN_GAMES);
const FOLDER = 'assets/mazes/campaign';
const FILES = readdirSync(FOLDER)
  .filter((file) => file !== 'pack.txt')
  .sort(byName);
/** The first heists are lessons, which forgive a hunter who only walks and shoots. */
const LESSONS = 2;
/** They show the difficulties together, since a good one seldom loses on any and a bad one seldom wins. */
const FIGHTERS = ['careful', 'assault', 'blunt'] as const;

const parOf = (file: string) => readMaze(`${FOLDER}/${file}`).par!;

function winsOf(file: string, bot: BotName, difficulty: Difficulty = 'normal'): GameResult[] {
  const options = [`--bot=${bot}`, `--difficulty=${difficulty}`, `--runs=${GAMES}`, '--json'];
  const call = ['build/dedale.js', 'simulate', `${FOLDER}/${file}`, ...options];
  const { games }: Figures = JSON.parse(execFileSync(process.execPath, call, { encoding: 'utf8' }));
  return games.filter(({ outcome }) => outcome === 'won');
}

/** Par against the median win of whichever quiet bot comes nearer to it. */
function parFigure(file: string, quiet: GameResult[][]): Figure {
  const par = parOf(file);
  const medians = quiet.map((wins) => median(wins.map(({ seconds }) => seconds)));
  const [nearest] = medians.filter(Boolean).sort((a, b) => Math.abs(a - par) - Math.abs(b - par));
  return {
    what: `${file}: par, against the median wins of \`ghost\` and \`careful\``,
    ours: formatClock(par),
    baseline: medians.map((seconds) => (seconds ? formatClock(seconds) : 'none')).join(', '),
    result: par / nearest,
    unit: '×',
    target: { atLeast: 0.9, atMost: 1.15 },
  };
}

function* measureHeist(file: string): Iterable<Figure> {
  const wins = (what: string, games: GameResult[], target: Figure['target']) =>
    share(`${file}: ${what}`, games.length, GAMES, target);
  const ghost = winsOf(file, 'ghost');
  const clean = ghost.filter(({ kills, timesSeen }) => kills === 0 && timesSeen === 0);
  yield wins('`ghost` wins unseen, with no kill', clean, { atLeast: 20 });

  const fights = DIFFICULTIES.map((difficulty) => FIGHTERS.map((bot) => winsOf(file, bot, difficulty)));
  const [careful, assault, blunt] = fights[DIFFICULTIES.indexOf('normal')];
  yield wins('`careful` wins', careful, { atLeast: 1 });
  yield wins('`assault` wins', assault, { atLeast: 1 });
  yield wins('`blunt` wins', blunt, { atMost: FILES.indexOf(file) < LESSONS ? 100 : 34 });

  const rates = fights.map((each) => (100 * each.flat().length) / (FIGHTERS.length * GAMES));
  yield {
    what: `${file}: the smaller step from easy to normal to hard, for those three`,
    ours: rates.map(percent).join(', '),
    result: Math.min(rates[0] - rates[1], rates[1] - rates[2]),
    unit: ' points',
    target: { atLeast: 0.1 },
  };
  yield parFigure(file, [ghost, careful]);
}

export function* measure(): Iterable<Figure> {
  for (const file of FILES)
    if (CAMPAIGN_MAZES?.split(',').includes(stemOf(file)) ?? true) yield* measureHeist(file);
  const total = FILES.reduce((sum, file) => sum + parOf(file), 0);
  const what = `The pars of all ${FILES.length} heists`;
  yield { what, ours: formatClock(total), result: total / 60, unit: ' min', target: { atLeast: 45 } };
}
