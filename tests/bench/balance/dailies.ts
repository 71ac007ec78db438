// What must hold of sixty dailies in a row. See docs/generator.md.
// DAILY_FROM is the first day, DAILY_GAMES the games of `careful` on each, and DAILY_EACH=1 adds a row for each day.
import { KINDS } from '../../../maze-compiler/kinds.ts';
import { piecesWith, thingsOf } from '../../../maze-compiler/things.ts';
import { generateMaze } from '../../../src/labyrinth/generator/generate.ts';
import { BOTS } from '../../../src/labyrinth/rules/bots/index.ts';
import { TICK_SECONDS } from '../../../src/core/time.ts';
import { dailyMaze } from '../../../src/shell/levels/generated.ts';
import { compile } from '../../labyrinth/rules/mazes.ts';
import { type Figure, median } from '../figure.ts';
import { percent, play, range, winRate, winsOf } from '../heist/games.ts';

const { DAILY_FROM = '2027-03-01', DAILY_GAMES = 40, DAILY_EACH } = process.env;
const DAYS = 60;
const RUSH_GAMES = 5;
const WINS = { atLeast: 25, atMost: 90 };
const MINUTES = { atLeast: 3, atMost: 6 };

function playDay(day: number) {
  const date = new Date(Date.parse(DAILY_FROM) + day * 86_400_000).toISOString().slice(0, 10);
  const request = dailyMaze(date);
  const maze = compile(generateMaze(request));
  const careful = play(BOTS.careful, [maze], Number(DAILY_GAMES));
  const minutes = median(winsOf(careful).map(({ tally }) => (tally.ticks * TICK_SECONDS) / 60));
  return {
    date,
    twist: request.twist,
    maze,
    wins: winRate(careful),
    minutes,
    rush: play(BOTS.rush, [maze], RUSH_GAMES),
  };
}

/** How many days have a value within the bounds. */
function daysWithin(what: string, values: number[], { atLeast, atMost }: typeof WINS, unit: string): Figure {
  const sorted = values.filter(Number.isFinite).sort((a, b) => a - b);
  const [least, middle, most] = [sorted[0], median(sorted), sorted.at(-1)!].map((value) =>
    Number(value.toFixed(1)),
  );
  return {
    what: `Dailies on which ${what} ${atLeast} to ${atMost}${unit}`,
    ours: `${least} to ${most}${unit}, median ${middle}`,
    result: values.filter((value) => value >= atLeast && value <= atMost).length,
    unit: '',
    target: { atLeast: DAYS },
  };
}

function unused(what: string, names: string[]): Figure {
  const ours = names.join(', ') || 'none';
  return { what: `${what} that no daily uses`, ours, result: names.length, unit: '', target: { atMost: 0 } };
}

export function* measure(): Iterable<Figure> {
  const days = [];
  for (const day of range(DAYS, 0)) {
    const { date, twist, wins, minutes } = (days[day] = playDay(day));
    if (DAILY_EACH)
      yield {
        what: `${date}, ${twist}`,
        ours: `${minutes.toFixed(1)} min`,
        result: wins,
        unit: '%',
        target: WINS,
      };
  }
  const mazes = days.map(({ maze }) => maze);
  yield daysWithin(
    '`careful` wins',
    days.map(({ wins }) => wins),
    WINS,
    '%',
  );
  yield daysWithin(
    'its median win takes',
    days.map(({ minutes }) => minutes),
    MINUTES,
    ' min',
  );
  const rush = winRate(days.flatMap((day) => day.rush));
  yield {
    what: 'Dailies: `rush` wins',
    ours: percent(rush),
    result: rush,
    unit: '%',
    target: { atMost: 10 },
  };
  yield unused(
    'Pieces',
    piecesWith('list').filter((name) => mazes.every((maze) => thingsOf(maze, name).length === 0)),
  );
  const kinds = new Set<string>(mazes.flatMap(({ guardians }) => guardians.map(({ kind }) => kind)));
  yield unused(
    'Kinds of guardian',
    Object.keys(KINDS).filter((kind) => !kinds.has(kind)),
  );
}
