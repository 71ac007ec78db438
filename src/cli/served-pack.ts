// The pack that `dedale FOLDER` serves: its mazes, the images that they name, and its saves.
import { realpathSync } from 'node:fs';
import { CallError, printAside } from '../../maze-compiler/cli/terminal.ts';
import type { Phrase } from '../platform/language.ts';
import { imageTypeOf } from '../platform/maze-files.ts';
import { digestOf, PackOnDisk, type PackWithFiles } from './pack-on-disk.ts';
import { forbidScripts } from './send-file.ts';
import { POLL_MS, type Reply, replyJson, replyWith, type Served } from './served.ts';

export class ServedPack implements Served {
  readonly path: string;
  /** Results follow the folder, whatever it comes to hold. */
  private readonly id: string;
  private readonly disk: PackOnDisk;
  private fingerprint = '';
  private latest: Promise<PackWithFiles | Phrase>;

  constructor(path: string) {
    this.path = path;
    this.id = `served-${digestOf(realpathSync(path))}`;
    this.disk = new PackOnDisk(path);
    this.latest = this.read(this.disk.fingerprint());
  }

  /** A pack that is refused stops the command at its start. Later, the page gives the same refusal. */
  async check(): Promise<this> {
    const latest = await this.latest;
    if ('pack' in latest) return this;
    throw new CallError(latest.en);
  }

  tags(): Record<string, string> {
    return { pack: this.id };
  }

  async reply(path: string): Promise<Reply | undefined> {
    const latest = await this.latest;
    if (path === `${this.id}.json`) return replyJson('pack' in latest ? latest.pack : latest);
    const bytes = 'pack' in latest ? latest.files.get(`served/${path}`) : undefined;
    const reply = bytes && replyWith(imageTypeOf(path) ?? 'application/octet-stream', bytes);
    return reply && ((request, response) => reply(request, forbidScripts(response)));
  }

  watch(onSave: () => void): () => void {
    const timer = setInterval(() => {
      const fingerprint = this.disk.fingerprint();
      if (fingerprint === this.fingerprint) return;
      this.latest = this.read(fingerprint);
      void this.latest.then((latest) => 'pack' in latest || printAside(latest.en));
      onSave();
    }, 2 * POLL_MS);
    return () => clearInterval(timer);
  }

  private read(fingerprint: string): Promise<PackWithFiles | Phrase> {
    this.fingerprint = fingerprint;
    return this.disk.read(this.id, 'served/pack/');
  }
}
