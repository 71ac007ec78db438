// The built `maze-compiler`, from start to exit, against a Node that starts and does nothing.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { generateMaze } from '../../../src/labyrinth/generator/generate.ts';
import { type Figure, median, ms, within } from '../figure.ts';

const ROUNDS = 11;

/** Most mazes that people draw have a gap somewhere, and mending one is the compiler's slow path. */
function mazeWithGap(width: number, height: number, guardians: number) {
  return generateMaze({ width, height, guardians, seed: 1 }).replace(/-----(?=[^\n]*\n$)/, '-- --');
}

function runMs(args: string[]) {
  const start = performance.now();
  const { status } = spawnSync(process.execPath, args, { maxBuffer: Infinity });
  if (status !== 0) throw new Error(`node ${args.join(' ')} ended with status ${status}`);
  return performance.now() - start;
}

export function measure(): Figure[] {
  const folder = mkdtempSync(join(tmpdir(), 'dedale-bench-'));
  const save = (name: string, text: string) => {
    writeFileSync(join(folder, name), text);
    return join(folder, name);
  };
  const compile = (name: string, text: string) => ['build/maze-compiler.js', save(name, text)];
  const commands = [
    [save('empty.cjs', '')],
    compile('classic.txt', mazeWithGap(92, 62, 11)),
    compile('large.txt', mazeWithGap(1000, 1000, 2000)),
    compile('largest.txt', mazeWithGap(2000, 2000, 8000)),
  ];
  // The commands take turns, so that a busy moment slows all of them alike.
  const rounds = Array.from({ length: ROUNDS }, () => commands.map(runMs));
  rmSync(folder, { recursive: true });
  const [bare, classic, large, largest] = commands.map((_, index) =>
    median(rounds.map((round) => round[index])),
  );

  const figure = (what: string, ours: number, baseline: number, name: string, atMost: number): Figure => ({
    ...within(`\`maze-compiler\`, ${what}`, ours, baseline, atMost),
    baseline: `${name}: ${ms(baseline)}`,
  });
  return [
    figure('92 × 62', classic, bare, 'bare `node`', 1.5),
    figure('1,000 × 1,000', large, bare, 'bare `node`', 5),
    figure('2,000 × 2,000', largest, large, 'a quarter of the cells', 4),
  ];
}
