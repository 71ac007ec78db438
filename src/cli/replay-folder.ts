// `dedale simulate --record FOLDER`: plays each game with a recording, and writes that as a file.
import { accessSync, constants, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CallError, causeOf } from '../../maze-compiler/cli/terminal.ts';
import type { Maze } from '../../maze-compiler/maze.ts';
import { writeReplay } from '../labyrinth/replay/file.ts';
import { Recording } from '../labyrinth/replay/recording.ts';
import { replayFileName } from '../labyrinth/replay/signature.ts';
import { playRun, type RunOptions, type RunResult } from '../labyrinth/rules/simulate.ts';

/** Seeds are padded to at least so many digits, so that the names of several calls sort together. */
const LEAST_DIGITS = 4;
const NAME = /^seed-(\d+)-(?:won|lost|timeout)\.replay$/;

export class ReplayFolder {
  readonly path: string;
  private readonly digits: number;

  /** Makes the folder. Before any game is played, it refuses one that holds a replay of any of these seeds. */
  constructor(path: string, firstSeed: number, runs: number) {
    const lastSeed = firstSeed + runs - 1;
    this.path = path;
    this.digits = Math.max(LEAST_DIGITS, String(lastSeed).length);
    const taken = this.list().find((name) => {
      const seed = Number(NAME.exec(name)?.[1]);
      return seed >= firstSeed && seed <= lastSeed;
    });
    if (taken)
      throw new CallError(
        `--record: ${join(path, taken)} is there already; choose another folder or --seed, or remove it`,
      );
  }

  async record(maze: Maze, options: RunOptions): Promise<RunResult> {
    const { seed, bot } = options;
    let recording!: Recording;
    const result = playRun(maze, {
      ...options,
      watch(world) {
        recording = new Recording(world, { seed, bot });
        return () => recording.follow();
      },
    });
    const name = replayFileName(`seed-${String(seed).padStart(this.digits, '0')}-${result.outcome}`);
    const file = await writeReplay(recording.replay());
    write(join(this.path, name), new Uint8Array(await file.arrayBuffer()));
    return result;
  }

  private list(): string[] {
    try {
      mkdirSync(this.path, { recursive: true });
      accessSync(this.path, constants.W_OK);
      return readdirSync(this.path);
    } catch (error) {
      throw new CallError(`--record: cannot write in the folder '${this.path}': ${causeOf(error)}`);
    }
  }
}

/** It replaces no file, and leaves none half written. */
function write(path: string, bytes: Uint8Array): void {
  try {
    writeFileSync(path, bytes, { flag: 'wx' });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).syscall === 'write') rmSync(path, { force: true });
    throw new CallError(`--record: cannot write ${path}: ${causeOf(error)}`);
  }
}
