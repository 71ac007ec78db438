// Reads and compiles the pack in a folder or a zip, for `dedale FOLDER` and `dedale export`.
import { createHash } from 'node:crypto';
import {
  existsSync,
  openAsBlob,
  readdirSync,
  readFileSync,
  realpathSync,
  type Stats,
  statSync,
} from 'node:fs';
import { basename, extname, join, resolve, sep } from 'node:path';
import { printDiagnostics } from '../../maze-compiler/cli/input.ts';
import { causeOf, printAside } from '../../maze-compiler/cli/terminal.ts';
import type { Phrase } from '../platform/language.ts';
import { imageTypeOf, isZip } from '../platform/maze-files.ts';
import { compilePack } from '../platform/pack/compile.ts';
import { chooseFiles, isClutter, PACK_LIMITS, refusalOf, SITE_MARK } from '../platform/pack/contents.ts';
import type { Pack } from '../platform/pack/pack.ts';
import { readPack } from '../platform/pack/read.ts';
import { readZip } from '../platform/zip.ts';
import { missingImage } from './served.ts';

export interface PackWithFiles {
  readonly pack: Pack;
  /** The bytes at each of the pack's addresses. */
  readonly files: ReadonlyMap<string, Uint8Array>;
}

export const digestOf = (data: string | Uint8Array): string =>
  createHash('sha256').update(data).digest('hex').slice(0, 16);

/** Whether a path leads to a folder or a zip. */
export async function holdsPack(path: string): Promise<boolean> {
  try {
    const stats = statSync(path);
    return stats.isDirectory() || (stats.isFile() && (await isZip(new File([await openAsBlob(path)], path))));
  } catch {
    // Reading it as a maze says why.
    return false;
  }
}

export class PackOnDisk {
  private readonly path: string;
  /** What has been said already, so that each save prints only its news. */
  private readonly printed = new Set<string>();

  constructor(path: string) {
    this.path = path;
  }

  /** It differs whenever a file that matters has changed. */
  fingerprint(): string {
    try {
      const stats = statSync(this.path);
      const files = stats.isDirectory() ? this.list() : new Map([['', stats]]);
      const chosen = stats.isDirectory() ? choose(files) : new Map([['', '']]);
      if (typeof chosen === 'string') return chosen;
      return JSON.stringify(
        [...chosen.keys()].map((path) => [path, files.get(path)?.size, files.get(path)?.ctimeMs]),
      );
    } catch (error) {
      return causeOf(error);
    }
  }

  /** Each file's address is `folder`, a hash of its bytes and its extension. Gives a phrase where the pack is refused. */
  async read(id: string, folder: string): Promise<PackWithFiles | Phrase> {
    const chosen = await this.readFiles().catch((error: unknown) => {
      const reason = `cannot read ${this.path}: ${causeOf(error)}`;
      return { en: reason, fr: refusalOf('unreadable', this.path).fr };
    });
    const given = Array.isArray(chosen) ? await readPack(basename(resolve(this.path)), chosen) : chosen;
    if (!('mazes' in given)) return given;
    const files = new Map<string, Uint8Array>();
    const pack = await compilePack(id, given, {
      place(file, bytes) {
        const url = `${folder}${digestOf(bytes)}${imageTypeOf(file.name) ? extname(file.name).toLowerCase() : '.txt'}`;
        files.set(url, bytes);
        return url;
      },
      onMissingImage: (path, name) => this.warn(missingImage(join(this.path, path), name)),
      onCompiled: (path, { diagnostics, text }) => {
        if (this.isNews(path + digestOf(text))) printDiagnostics(diagnostics, join(this.path, path), text);
      },
    });
    for (const { en } of pack.warnings) this.warn(en);
    return { pack, files };
  }

  private isNews(key: string): boolean {
    return this.printed.size < this.printed.add(key).size;
  }

  private warn(text: string): void {
    if (this.isNews(text)) printAside(`warning: ${text}`);
  }

  private async readFiles(): Promise<File[] | Phrase> {
    if (!statSync(this.path).isDirectory())
      return readZip(new File([await openAsBlob(this.path)], this.path));
    if (existsSync(join(this.path, SITE_MARK))) {
      const en = `${this.path} is a site that was exported: put it on a web server, or give the pack's own folder`;
      return { en, fr: `${this.path} est un site exporté : placez-le sur un serveur web` };
    }
    const chosen = choose(this.list());
    if (typeof chosen === 'string') return refusalOf(chosen, this.path);
    return [...chosen].map(([path, as]) => new File([this.readOne(path)], as));
  }

  /** One that cannot be read is named, and counts as empty. */
  private readOne(path: string): Uint8Array<ArrayBuffer> {
    try {
      return readFileSync(join(this.path, path));
    } catch (error) {
      this.warn(`cannot read ${join(this.path, path)}: ${causeOf(error)}`);
      return new Uint8Array();
    }
  }

  /** The files below the folder, by their paths from it. It stops once past the limit. */
  private list(below = '', files = new Map<string, Stats>()): Map<string, Stats> {
    for (const entry of readdirSync(join(this.path, below), { withFileTypes: true })) {
      const path = `${below}${entry.name}${entry.isDirectory() ? '/' : ''}`;
      const whole = join(this.path, path);
      if (files.size > PACK_LIMITS.entries) break;
      if (isClutter(path)) continue;
      const stats = statSync(whole, { throwIfNoEntry: false });
      if (entry.isDirectory()) {
        if (!existsSync(join(whole, SITE_MARK))) this.list(path, files);
      } else if (stats && entry.isSymbolicLink() && !(stats.isFile() && this.holds(whole)))
        this.warn(`${whole} is passed over: a link is followed only to a file inside the pack`);
      else if (stats?.isFile()) files.set(path, stats);
    }
    return files;
  }

  private holds(link: string): boolean {
    return realpathSync(link).startsWith(realpathSync(this.path) + sep);
  }
}

function choose(files: ReadonlyMap<string, Stats>): ReturnType<typeof chooseFiles> {
  return chooseFiles(new Map([...files].map(([path, { size }]) => [path, size])));
}
