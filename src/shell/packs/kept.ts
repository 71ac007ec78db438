// The packs that the player has opened, which the browser keeps with their files.
import { digestOf } from '../../platform/digest.ts';
import type { Phrase } from '../../platform/language.ts';
import { compilePack } from '../../platform/pack/compile.ts';
import type { Pack } from '../../platform/pack/pack.ts';
import { bytesOf, type PackFiles } from '../../platform/pack/read.ts';
import { addressOf } from '../blob-address.ts';
import type { PackLibrary } from './library.ts';
import { PACK_WORDS } from './words.ts';

const FORMAT = 1;

interface KeptPack {
  readonly format: number;
  /** Each address in it is a key of `files`. */
  readonly pack: Pack;
  readonly files: ReadonlyMap<string, Blob>;
  /** One for each maze, of its bytes and of the pack's name and author. */
  readonly digests: readonly string[];
}

const shortDigestOf = (data: string | Uint8Array): string => digestOf(data).slice(0, 12);

/** One of a later format is left alone. */
async function readAll({ database }: PackLibrary): Promise<KeptPack[]> {
  const entries = await database.entries().catch(() => []);
  return entries.map(([, kept]) => kept as KeptPack).filter((kept) => kept?.format === FORMAT);
}

/** Each is made when first asked for. That takes the browser a millisecond, and every visit lists every pack. */
function withAddresses({ pack, files }: KeptPack, ...warnings: Phrase[]): Pack {
  const urls = new Map<string, string>();
  function urlOf(key: string): string {
    const url = urls.get(key) ?? addressOf(files.get(key) ?? new Blob(), urls);
    urls.set(key, url);
    return url;
  }
  const mazes = pack.mazes.map((maze) => ({
    ...maze,
    get url() {
      return urlOf(maze.url);
    },
    get images() {
      return Object.fromEntries(Object.entries(maze.images).map(([name, key]) => [name, urlOf(key)]));
    },
  }));
  return { ...pack, mazes, warnings: [...warnings, ...pack.warnings] };
}

export async function readKept(library: PackLibrary): Promise<void> {
  library.kept.value = (await readAll(library)).map((kept) => withAddresses(kept));
}

function forget({ kept }: PackLibrary, id: string): void {
  kept.value = kept.value.filter((pack) => pack.id !== id);
}

/** Its results stay in the save, and come back with the same pack. */
export async function removePack(library: PackLibrary, id: string): Promise<void> {
  await library.database.del(id).catch(() => {});
  forget(library, id);
}

/**
 * Returns its id. A pack with the name and the author of one that is kept, and one maze in common, is a new
 * edition: it takes the other's place, and its results.
 */
export async function keepPack(library: PackLibrary, given: PackFiles): Promise<string> {
  const title = shortDigestOf(JSON.stringify([given.words.name, given.words.author]));
  const digests = await Promise.all(
    given.mazes.map(async ({ file }) => title + shortDigestOf(await bytesOf(file))),
  );
  const known = new Set(digests);
  const earlier = (await readAll(library)).find((kept) => kept.digests.some((each) => known.has(each)));
  const id = earlier?.pack.id ?? `kept-${shortDigestOf(digests.join())}`;

  const files = new Map<string, Blob>();
  function place(file: File, bytes: Uint8Array<ArrayBuffer>): string {
    // A copy, since a dropped file can no longer be read once it has changed on the disk.
    files.set(file.name, new Blob([bytes], { type: file.type }));
    return file.name;
  }
  const kept = { format: FORMAT, pack: await compilePack(id, given, { place }), files, digests };
  await library.loadKept();
  const warnings = await library.database.set(id, kept).then(
    () => [],
    () => [PACK_WORDS.notKept],
  );
  forget(library, id);
  library.kept.value = [withAddresses(kept, ...warnings), ...library.kept.value];
  return id;
}
