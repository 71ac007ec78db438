// The file of `dedale --hunter` or `--guardians`, which the page reads afresh for each game.
import { basename } from 'node:path';
import { readInput } from '../../maze-compiler/cli/input.ts';
import { CallError, printAside } from '../../maze-compiler/cli/terminal.ts';
import type { Side } from '../lab/agent-file.ts';
import { Forfeit } from '../lab/forfeit.ts';
import { sidesOf } from '../lab/sandbox/sandbox.ts';
import { loadAgent } from './play-options.ts';
import { type Reply, replyWith, type Served, watchOne } from './served.ts';

const FLAGS = { hunter: '--hunter', guardian: '--guardians' } as const;

export class ServedAgent implements Served {
  readonly path: string;
  private readonly side: Side;

  constructor(side: Side, path: string) {
    this.side = side;
    this.path = path;
  }

  /** Refuses a file that is missing or lacks its side. One with a fault is served, to be mended as the page waits. */
  async check(): Promise<this> {
    const { side, path } = this;
    try {
      const [other, ...rest] = await sidesOf(await loadAgent(path));
      if (other === side || rest.length > 0) return this;
      const help = other
        ? `it exports '${other}', which is for ${FLAGS[other]}`
        : `write \`export function ${side}(kit)\``;
      throw new CallError(`${FLAGS[side]}: ${path} exports no function '${side}'; ${help}`);
    } catch (error) {
      if (!(error instanceof Forfeit)) throw error;
      printAside(error.message);
      return this;
    }
  }

  tags(): Record<string, string> {
    return { [this.side]: basename(this.path) };
  }

  async reply(path: string): Promise<Reply | undefined> {
    return path === this.side ? replyWith('application/octet-stream', await readInput(this.path)) : undefined;
  }

  watch(onSave: () => void): () => void {
    return watchOne(this.path, onSave);
  }
}
