// The built commands and the library, by processor time and peak memory: how soon they answer, and what ten times
// the input costs. Generated mazes come from a fresh seed on each run. `SEED=N` repeats one.
import { spawnSync } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { compileMaze } from '../../../maze-compiler/compile.ts';
import { writeJson } from '../../../maze-compiler/json/write.ts';
import { generateMaze } from '../../../src/labyrinth/generator/generate.ts';
import { type Figure, median, ms, within } from '../figure.ts';
import { STREWN, strewnMaze } from '../strewn.ts';

const SEED = Number(process.env.SEED ?? randomInt(10_000));
const COMPILER = `"${resolve('build/maze-compiler.js')}"`;
const DEDALE = `"${resolve('build/dedale.js')}"`;

/** It is loaded before each command, and counts all its threads. */
const METER = `process.on('exit', () => {
  if (require('node:worker_threads').isMainThread) console.error('\\n' + JSON.stringify(process.resourceUsage()));
});`;
const OWN_LOOP = `const { createGame } = require(${JSON.stringify(resolve('build/library.js'))});
const game = createGame(require('node:fs').readFileSync(process.argv[2], 'utf8'), { record: true });
for (let step = 0; step < 50 && game.outcome === 'playing'; step++) game.step({ goTo: game.senses.goal });
game.replay();`;
const RUNNER = "export const hunter = () => (senses) => ({ goTo: senses.goal, pace: 'run' });";
const YARD = '+---------+\n|C        |\n|    G    |\n|        T|\n+---------+\n';

const folder = mkdtempSync(join(tmpdir(), 'dedale-bench-'));

function write(name: string, text: string) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), text);
  return name;
}

const times = <Item>(count: number, make: (rank: number) => Item) =>
  Array.from({ length: count }, (_, rank) => make(rank));

function writeFolder(count: number, extension: string, textOf: (rank: number) => string) {
  const name = `${count}-${extension}`;
  times(count, (rank) => write(`${name}/${rank}.${extension}`, textOf(rank)));
  return name;
}

function costOf(call: string) {
  // A process starts with the peak memory of its parent, so a shell stays between.
  const line = `"${process.execPath}" --require ./meter.cjs ${call} && exit`;
  const { status, stderr } = spawnSync(line, {
    shell: true,
    cwd: folder,
    stdio: ['ignore', 'ignore', 'pipe'],
    maxBuffer: Infinity,
  });
  if (status !== 0) throw new Error(`${call} ended with status ${status}: ${String(stderr)}`);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(String(stderr).trimEnd().split('\n').at(-1)!);
  return { time: (userCPUTime + systemCPUTime) / 1000, megabytes: Math.round(maxRSS / 1024) };
}

const sideAt = (scale: number) => Math.round(500 * Math.sqrt(scale));
const heistAt = (scale: number) => generateMaze({ seed: SEED, width: sideAt(scale), height: sideAt(scale) });
const heist = (scale: number) => write('heist.txt', heistAt(scale));
const strewn = (piece: string, count: number) => write('strewn.txt', strewnMaze(STREWN.get(piece)!, count));
const underHeader = (count: number, lineOf: (symbol: string) => string) =>
  write(
    'header.txt',
    times(count, (rank) => `${lineOf(String.fromCharCode(0x4e00 + rank))}\n`).join('') + YARD,
  );
const compiled = (scale: number) => write('heist.json', writeJson(compileMaze(heistAt(scale)).maze!));
const sweepOf = (count: number) => `--sweep guardian.health=${times(count, (rank) => 1 + rank).join()}`;

/** Each writes its input at a scale of 1 or 10, and gives the call. */
const GROWING: Record<string, (scale: number) => string> = {
  '`maze-compiler`: cells and guardians': (scale) => `${COMPILER} ${heist(scale)}`,
  '`maze-compiler --svg`: the same': (scale) => `${COMPILER} --svg ${heist(scale)}`,
  '`maze-compiler`: the same, as JSON': (scale) => `${COMPILER} ${compiled(scale)}`,
  '`maze-compiler`: beats': (scale) => `${COMPILER} ${strewn('beat', 900 * scale)}`,
  '`maze-compiler`: gates': (scale) => `${COMPILER} ${strewn('gate', 8000 * scale)}`,
  '`maze-compiler`: notes in the legend': (scale) =>
    `${COMPILER} ${underHeader(2000 * scale, (symbol) => `${symbol} = note "${symbol}"`)}`,
  '`maze-compiler`: warnings': (scale) => `${COMPILER} ${underHeader(2000 * scale, () => 'K = key red')}`,
  '`generate`: cells': (scale) =>
    `${DEDALE} generate --seed ${SEED} --size ${sideAt(scale)}x${sideAt(scale)}`,
  '`export`: mazes': (scale) =>
    `${DEDALE} export ${writeFolder(90 * scale, 'txt', (rank) => generateMaze({ seed: SEED + rank }))} site`,
  '`simulate --record`: runs': (scale) =>
    `${DEDALE} simulate yard.txt --runs ${100 * scale} --record replays-${scale}`,
  '`simulate --svg`: rows of a sweep': (scale) =>
    `${DEDALE} simulate yard.txt --runs 1 --svg ${sweepOf(100 * scale)}`,
  '`grade --report`: agents': (scale) =>
    `${DEDALE} grade ${writeFolder(10 * scale, 'js', () => RUNNER)} yard.txt --runs 2 --report report.html`,
  '`createGame`: cells and guardians': (scale) => `own-loop.cjs ${heist(scale)}`,
};

/** The result is whichever grows more, the time or the memory. */
function growthOf(what: string, callAt: (scale: number) => string): Figure {
  const [small, large] = [1, 10].map((scale) => costOf(callAt(scale)));
  return {
    what: `Ten times as many, ${what}`,
    ours: `${ms(large.time)}, ${large.megabytes} MB`,
    baseline: `${ms(small.time)}, ${small.megabytes} MB`,
    result: Math.max(large.time / small.time, large.megabytes / small.megabytes),
    unit: '×',
    target: { atMost: 12 },
  };
}

/** The calls take turns, so that a busy moment slows both alike. */
function startOf(what: string, call: string, atMost: number): Figure {
  const rounds = times(7, () => [call, 'empty.cjs'].map((each) => costOf(each).time));
  const [ours, bare] = [0, 1].map((rank) => median(rounds.map((round) => round[rank])));
  return { ...within(what, ours, bare, atMost), baseline: `bare \`node\`: ${ms(bare)}` };
}

export function measure(): Figure[] {
  const files = { 'meter.cjs': METER, 'own-loop.cjs': OWN_LOOP, 'empty.cjs': '', 'yard.txt': YARD };
  for (const [name, text] of Object.entries(files)) write(name, text);
  try {
    return [
      startOf('`dedale --help`', `${DEDALE} --help`, 1.5),
      startOf(`\`dedale generate --seed ${SEED}\``, `${DEDALE} generate --seed ${SEED}`, 2),
      ...Object.entries(GROWING).map(([what, callAt]) => growthOf(what, callAt)),
    ];
  } finally {
    rmSync(folder, { recursive: true });
  }
}
