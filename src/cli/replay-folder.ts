// `dedale simulate --record FOLDER`: the folder that gets each game's replay.
import { accessSync, constants, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { attempt, CallError, causeOf } from '../../maze-compiler/cli/terminal.ts';
import type { GameResult } from '../lab/result.ts';
import { replayFileName } from '../labyrinth/replay/signature.ts';

/** Seeds are padded to at least so many digits, so that the names of several calls sort together. */
const LEAST_DIGITS = 4;
const NAME = /^seed-(\d+)-(?:won|lost|timeout|forfeit)\.replay$/;

export class ReplayFolder {
  private readonly path: string;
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

  /** It replaces no file, and leaves none half written. Returns its path. */
  write({ seed, outcome }: GameResult, replay: Uint8Array): string {
    const path = join(
      this.path,
      replayFileName(`seed-${String(seed).padStart(this.digits, '0')}-${outcome}`),
    );
    try {
      writeFileSync(path, replay, { flag: 'wx' });
      return path;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).syscall === 'write') rmSync(path, { force: true });
      throw new CallError(`--record: cannot write ${path}: ${causeOf(error)}`);
    }
  }

  private list(): string[] {
    return attempt(`--record: cannot write in the folder '${this.path}'`, () => {
      mkdirSync(this.path, { recursive: true });
      accessSync(this.path, constants.W_OK);
      return readdirSync(this.path);
    });
  }
}
