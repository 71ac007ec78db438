// The ways in which `dedale simulate` prints its rows: a table, CSV, JSON or a chart.
import { print } from '../../../maze-compiler/cli/terminal.ts';
import { printable } from '../../../maze-compiler/printable.ts';
import { formatClock, TICKS_PER_SECOND } from '../../core/time.ts';
import { type Figures, percent, percents } from '../../lab/figures.ts';
import type { Fixture } from '../jobs/tasks.ts';
import type { Point } from '../sweep.ts';
import { chartOf, type Dot } from './chart.ts';
import { csvLine } from './csv.ts';

/** What `--json` prints. `bot` is a bot's name, or the hunter's file. */
interface Row extends Figures, Pick<Fixture, 'difficulty' | 'overrides'> {
  readonly seed: number;
  readonly bot: string;
  readonly guardians?: string;
  readonly sweep?: Point;
  readonly ticksPerSecond: number;
}

/** It prints what it can as each row comes, so that a long sweep can be read as it goes. */
interface Printer {
  row(row: Row): void;
  end?(): void;
}

function summaryOf(row: Row): string {
  const {
    runs,
    wins,
    losses,
    timeouts,
    forfeits,
    guardianShots,
    guardianHits,
    cabinetsPlayed,
    ticksPerSecond,
  } = row;
  const share = (part: number, whole = runs): string => (whole > 0 ? percent(part / whole) : '');
  const sides = `${row.bot}${row.bot.includes('.') ? '' : ' bot'}${row.guardians ? ` against ${row.guardians}` : ''}`;
  const lines = [
    ['Runs', runs, printable(`${sides}, ${row.difficulty}, from seed ${row.seed}`)],
    ['Wins', wins, `${share(wins)}${row.guardians ? ', for the hunter' : ''}`],
    ['95% interval', '', percents(row.interval)],
    ['Losses', losses, share(losses)],
    ['Timeouts', timeouts, share(timeouts)],
    ...(forfeits > 0 ? [['Forfeits', forfeits, share(forfeits)] as const] : []),
    ['Median time', formatClock(row.medianSeconds), ''],
    ['Wins unseen', row.games.filter((game) => game.outcome === 'won' && game.timesSeen === 0).length, ''],
    ['Kills', row.games.reduce((sum, game) => sum + game.kills, 0), ''],
    ['Guardian shots', guardianShots, ''],
    ['Guardian hits', guardianHits, share(guardianHits, guardianShots)],
    ...(cabinetsPlayed > 0
      ? [['Cabinets won', row.cabinetsWon, `of ${cabinetsPlayed} played`] as const]
      : []),
    ['Ticks a second', ticksPerSecond, `${Math.round(ticksPerSecond / TICKS_PER_SECOND)}× real time`],
  ] as const;
  return lines
    .map(([name, value, note]) => `${`${name.padEnd(15)}${`${value}`.padStart(9)}  ${note}`.trimEnd()}\n`)
    .join('');
}

const HEADINGS = [
  'Runs',
  'Wins',
  'Win rate',
  '95% interval',
  'Losses',
  'Timeouts',
  'Forfeits',
  'Median time',
];

function printSweepLine(row: Row, isFirst: boolean): void {
  const { sweep = {}, runs, wins, interval, losses, timeouts, forfeits, medianSeconds } = row;
  const headings = [
    ...Object.keys(sweep).map((name) => name.padStart(7)),
    ...HEADINGS.map((name) => name.padStart(5)),
  ];
  const figures = [runs, wins, percent(wins / runs), percents(interval), losses, timeouts, forfeits];
  const cells = [...Object.values(sweep), ...figures, formatClock(medianSeconds)];
  if (isFirst) print(`${headings.join('  ')}\n`);
  print(`${cells.map((cell, column) => `${cell}`.padStart(headings[column].length)).join('  ')}\n`);
}

function printCsvLine(row: Row, isFirst: boolean): void {
  const { sweep, runs, wins, losses, timeouts, forfeits, guardianShots, guardianHits } = row;
  const [low, high] = row.interval;
  const rates = { winRate: Number((wins / runs).toFixed(4)), low, high };
  const medianSeconds = Number(row.medianSeconds.toFixed(2));
  const cells = {
    ...sweep,
    runs,
    wins,
    losses,
    timeouts,
    forfeits,
    ...rates,
    medianSeconds,
    guardianShots,
    guardianHits,
  };
  if (isFirst) print(csvLine(Object.keys(cells)));
  print(csvLine(Object.values(cells)));
}

function lineByLine(printLine: (row: Row, isFirst: boolean) => void): Printer {
  let printed = 0;
  return { row: (row) => printLine(row, printed++ === 0) };
}

function atTheEnd(textOf: (rows: readonly Row[]) => string): Printer {
  const rows: Row[] = [];
  return { row: (row) => rows.push(row), end: () => rows.length > 0 && print(textOf(rows)) };
}

export type Format = 'table' | 'csv' | 'json' | 'svg';

/** `title` is the maze's. */
export function printerFor(format: Format, isSweep: boolean, title: string): Printer {
  const asDot = (row: Row): Dot => ({ ...row, point: row.sweep ?? { bot: row.bot } });
  const printers: Record<Format, Printer> = {
    table: lineByLine(isSweep ? printSweepLine : (row) => print(summaryOf(row))),
    csv: lineByLine(printCsvLine),
    json: atTheEnd((rows) => `${JSON.stringify(isSweep ? rows : rows[0], undefined, 2)}\n`),
    svg: atTheEnd((rows) => chartOf(title, rows.map(asDot))),
  };
  return printers[format];
}
