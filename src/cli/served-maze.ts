// The file that `dedale FILE` serves, a maze or a replay: its bytes, the images that it names, and its saves.
import { existsSync, openAsBlob } from 'node:fs';
import { readdir, realpath, stat } from 'node:fs/promises';
import { basename, dirname, join, relative, sep } from 'node:path';
import { printDiagnostics, readInput } from '../../maze-compiler/cli/input.ts';
import { CallError, printAside } from '../../maze-compiler/cli/terminal.ts';
import { imageNameOf, isSafeImagePath, isSameImageName } from '../../maze-compiler/image-path.ts';
import { imagesNamedBy } from '../../maze-compiler/maze.ts';
import { readMaze } from '../../maze-compiler/read.ts';
import { isReplayFile } from '../labyrinth/replay/signature.ts';
import { sendImage } from './send-file.ts';
import { missingImage, type Reply, replyJson, replyWith, type Served, watchOne } from './served.ts';

const IMAGES = 'images/';

/** The path to what `name` leads to, which the disk may spell with other spaces, accents or case. */
async function findBelow(folder: string, name: string): Promise<string> {
  let path = folder;
  for (const part of name.split('/')) {
    const entries = existsSync(join(path, part)) ? [] : await readdir(path);
    path = join(path, entries.find((entry) => isSameImageName(entry, part)) ?? part);
  }
  return path;
}

export class ServedMaze implements Served {
  readonly path: string;
  /** The lines of `--legend`, which the page must compile the file with too. */
  private readonly legend: readonly string[];
  /** As of the latest reading. */
  private isReplay = false;
  private bytes?: Uint8Array;
  private imageNames = new Set<string>();

  constructor(path: string, legend: readonly string[] = []) {
    this.path = path;
    this.legend = legend;
  }

  /** The file as it is now. Each new version is compiled, and its diagnostics printed, once. */
  async read(): Promise<Uint8Array> {
    // Where it cannot be opened, reading it as a maze says why.
    const file = await stat(this.path)
      .then((stats) => (stats.isFile() ? openAsBlob(this.path) : undefined))
      .catch(() => undefined);
    this.isReplay = file !== undefined && (await isReplayFile(file));
    if (file && this.isReplay) return this.readReplay(file);
    const bytes = await readInput(this.path);
    if (this.bytes && Buffer.compare(bytes, this.bytes) === 0) return bytes;
    this.bytes = bytes;
    const { plan, diagnostics, text } = readMaze(bytes, { legend: this.legend });
    printDiagnostics(diagnostics, this.path, text);
    this.imageNames = new Set(plan && imagesNamedBy(plan));
    for (const name of this.imageNames)
      if (!(await this.findImage(name))) printAside(`warning: ${missingImage(this.path, name)}`);
    return bytes;
  }

  /** The file behind an image's name, if the maze names it and no link leads to anything else. */
  private async findImage(name: string): Promise<string | undefined> {
    if (!this.imageNames.has(name)) return undefined;
    try {
      const folder = await realpath(dirname(this.path));
      const file = await realpath(await findBelow(folder, name));
      const path = join(relative(folder, dirname(file)), imageNameOf(basename(file)));
      const isImageBelow = isSafeImagePath(path.replaceAll(sep, '/'));
      return isImageBelow && (await stat(file)).isFile() ? file : undefined;
    } catch {
      return undefined;
    }
  }

  /** The names of the maze's images that exist. */
  async listImages(): Promise<string[]> {
    await this.read();
    const names = [...this.imageNames];
    const files = await Promise.all(names.map((name) => this.findImage(name)));
    return names.filter((_, index) => files[index]);
  }

  tags(): Record<string, string> {
    return { [this.isReplay ? 'replay' : 'maze']: basename(this.path) };
  }

  async reply(path: string): Promise<Reply | undefined> {
    if (path === 'maze') return replyWith('application/octet-stream', await this.read());
    if (path === 'images.json') return replyJson(await this.listImages());
    if (path === 'legend.json') return replyJson(this.legend);
    const image = path.startsWith(IMAGES) && (await this.findImage(path.slice(IMAGES.length)));
    return image ? (request, response) => sendImage(request, response, image) : undefined;
  }

  watch(onSave: () => void): () => void {
    return watchOne(this.path, () => {
      // Reading prints the diagnostics. If it fails, the page learns why when it asks for the maze.
      this.read().catch(() => {});
      onSave();
    });
  }

  /** One that is refused stops the command at its start. Later, the page gives the same refusal. */
  private async readReplay(file: Blob): Promise<Uint8Array> {
    const { readReplay, REPLAY_LIMITS } = await import('../labyrinth/replay/file.ts');
    // One byte past the limit is enough to be refused for it.
    const bytes = new Uint8Array(await file.slice(0, REPLAY_LIMITS.file + 1).arrayBuffer());
    if (this.bytes && Buffer.compare(bytes, this.bytes) === 0) return bytes;
    const reading = await readReplay(new Blob([bytes]));
    const refusal = 'refusal' in reading && `${this.path}: ${reading.refusal.en}`;
    if (refusal && !this.bytes) throw new CallError(refusal);
    if (refusal) printAside(refusal);
    this.imageNames.clear();
    return (this.bytes = bytes);
  }
}
