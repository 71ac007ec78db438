// Storage in memory that can fill up, and saves on it.
import type { Database } from '../../../src/platform/save/images.ts';
import { Save } from '../../../src/platform/save/save.ts';
import { importSave, readSaveFile, type SaveFile } from '../../../src/platform/save/transfer.ts';

export class MemoryStorage {
  items: Map<string, string>;
  isFull = false;
  images = new Map<string, string>();
  hasDatabase = true;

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
  const database: Database = {
    get: async (key) => storage.images.get(key),
    del: async (key) => void storage.images.delete(key),
    async set(key, value) {
      if (!storage.hasDatabase) throw new DOMException('full', 'QuotaExceededError');
      storage.images.set(key, value);
    },
  };
  return new Save(storage, database);
}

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
