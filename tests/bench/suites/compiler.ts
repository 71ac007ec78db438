// The built `maze-compiler`, from start to exit, against a Node that starts and does nothing.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { LIMITS } from '../../../maze-compiler/maze.ts';
import { plainRooms } from '../../labyrinth/rules/plain-rooms.ts';
import { GRIDS, LATTICES, marked, randomModel, TIGHT_LATTICES } from '../../maze-compiler/spellings.ts';
import { type Figure, median, ms, within } from '../figure.ts';

const ROUNDS = 7;
const ROOMS = { ...LATTICES, ...TIGHT_LATTICES };
/** One for each way through the readers. */
const SPELLINGS = [
  '`#`',
  '`1` and `0`',
  '`1` and `0`, spaced',
  'CSV',
  'CSV with semicolons and empty cells',
  '`-1` and `0`, spaced',
  'a Python list',
  'a C array',
  '`██`',
  '`+---+`',
  'box drawing',
  'squat box drawing',
  'underscores',
];

/** Most mazes that people draw have a gap somewhere, and mending one is the compiler's slow path. */
function mazeWithGap(width: number, height: number, guardians: number) {
  return plainRooms({ width, height, guardians, seed: 1 }).replace(/-----(?=[^\n]*\n$)/, '-- --');
}

/** A maze that compiles to about `width` × `height` cells, and has two gaps for its ends. */
function plainMaze(spelling: string, width: number, height: number) {
  const [across, down] = [width, height].map((side) => Math.floor((side - 3) / (spelling in ROOMS ? 3 : 2)));
  return { ...GRIDS, ...ROOMS }[spelling](marked(randomModel(1, across, down, across), ''));
}

function runMs(args: string[]) {
  const start = performance.now();
  const { status } = spawnSync(process.execPath, args, { maxBuffer: Infinity });
  if (status !== 0) throw new Error(`node ${args.join(' ')} ended with status ${status}`);
  return performance.now() - start;
}

/** `texts` are one kind of maze at the classic's size, at 1,000 × 1,000 and at 2,000 × 2,000. */
function measureSizes(folder: string, kind: string, texts: string[]): Figure[] {
  const commands = ['', ...texts].map((text, rank) => {
    const path = join(folder, rank === 0 ? 'empty.cjs' : `${rank}.txt`);
    writeFileSync(path, text);
    return rank === 0 ? [path] : ['build/maze-compiler.js', path];
  });
  // The commands take turns, so that a busy moment slows all of them alike.
  const rounds = Array.from({ length: ROUNDS }, () => commands.map(runMs));
  const [bare, classic, large, largest] = commands.map((_, index) =>
    median(rounds.map((round) => round[index])),
  );

  const figure = (size: string, ours: number, baseline: number, name: string, atMost: number): Figure => ({
    ...within(`\`maze-compiler\`, ${size}${kind}`, ours, baseline, atMost),
    baseline: `${name}: ${ms(baseline)}`,
  });
  return [
    figure('92 × 62', classic, bare, 'bare `node`', 1.5),
    figure('1,000 × 1,000', large, bare, 'bare `node`', 5),
    ...(largest ? [figure('2,000 × 2,000', largest, large, 'a quarter of the cells', 4)] : []),
  ];
}

export function measure(): Figure[] {
  const folder = mkdtempSync(join(tmpdir(), 'dedale-bench-'));
  const sizes = [
    [92, 62, 11],
    [1000, 1000, 2000],
    [2000, 2000, 8000],
  ];
  const own = measureSizes(
    folder,
    '',
    sizes.map(([width, height, guardians]) => mazeWithGap(width, height, guardians)),
  );
  const others = SPELLINGS.map((spelling) => {
    const texts = sizes.map(([width, height]) => plainMaze(spelling, width, height));
    // In the wordiest spellings, the largest maze is past the limit on a file.
    const fitting = texts.filter((text) => Buffer.byteLength(text) <= LIMITS.bytes);
    return measureSizes(folder, `, slowest of ${SPELLINGS.length} other spellings (${spelling})`, fitting);
  });
  rmSync(folder, { recursive: true });
  const slowest = own.map((_, size) =>
    others.flatMap((figures) => figures[size] ?? []).reduce((a, b) => (b.result > a.result ? b : a)),
  );
  return [...own, ...slowest];
}
