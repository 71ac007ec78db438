// Storage in memory that can fill up, and saves on it.
import type { BestRun } from '../../../src/platform/save/best-runs.ts';
import type { Database } from '../../../src/platform/save/database.ts';
import { Save } from '../../../src/platform/save/save.ts';
import { importSave, readSaveFile, type SaveFile } from '../../../src/platform/save/transfer.ts';

export class MemoryStorage {
  items: Map<string, string>;
  isFull = false;
  images = new Map<string, string>();
  runs = new Map<string, BestRun>();
  hasDatabase = true;
  /** Bytes, for images and replays together. */
  quota = Infinity;

  constructor(items: Record<string, string> = {}) {
    this.items = new Map(Object.entries(items));
  }
  get length() {
    return this.items.size;
  }
  key = (index: number) => [...this.items.keys()][index] ?? null;
  getItem = (key: string) => this.items.get(key) ?? null;
  removeItem = (key: string) => void this.items.delete(key);
  setItem(key: string, text: string) {
    if (this.isFull) throw new DOMException('full', 'QuotaExceededError');
    this.items.set(key, text);
  }
}

/** One tab's save. */
export function saveOn(storage = new MemoryStorage()) {
  const databaseOn = <Value>(items: Map<string, Value>): Database<Value> => ({
    get: async (key) => items.get(key),
    del: async (key) => void items.delete(key),
    entries: async () => [...items],
    async set(key, value) {
      const size = sizeOf(value) - sizeOf(items.get(key));
      const used = [...storage.images.values(), ...storage.runs.values()].map(sizeOf);
      if (!storage.hasDatabase || used.reduce((sum, each) => sum + each, size) > storage.quota)
        throw new DOMException('full', 'QuotaExceededError');
      items.set(key, value);
    },
  });
  return new Save(storage, databaseOn(storage.images), databaseOn(storage.runs));
}

const sizeOf = (value: unknown) =>
  typeof value === 'string' ? value.length : ((value as BestRun | undefined)?.replay?.size ?? 0);

export const fileOf = (contents: object) =>
  new Blob([
    JSON.stringify({
      game: 'dedale',
      format: 1,
      settings: {},
      records: {},
      progress: {},
      drafts: {},
      ...contents,
    }),
  ]);

export async function read(file: Blob, save: Save): Promise<SaveFile> {
  const contents = await readSaveFile(file, save);
  if ('reason' in contents) throw new Error(`refused: ${contents.reason} ${contents.place}`);
  return contents;
}

export async function importInto(save: Save, file: Blob, winner: 'mine' | 'theirs' = 'mine') {
  await importSave(await read(file, save), save, winner);
}

export const draftOf = (text: string, images = {}) => ({ name: 'Mine', text, cursor: 0, savedAt: 1, images });
