// The save, kept in local storage. Each entry has a key of its own and is read afresh each time, so
// two tabs never write over each other's work and one damaged entry spoils no other.
import { signal } from '@preact/signals';
import * as v from 'valibot';
import { type Entry, SAVE_FORMAT, type ShelfName, SHELVES } from './schema.ts';

export type SaveTrouble = 'unavailable' | 'full' | 'damaged' | 'newer';

/** The latest thing that went wrong with the save, for the shell to tell the player. */
export const saveTrouble = signal<SaveTrouble | undefined>();

/** Rises whenever this tab or another changes the save. Reading a shelf subscribes to it. */
const revision = signal(0);
const subscribe = (): number => revision.value;
addEventListener('storage', () => revision.value++);

/** Entries that storage would not take. They last until the page closes, and can be exported. */
const unsaved = new Map<string, string>();

const ENVELOPE = v.pipe(v.string(), v.parseJson(), v.object({ format: v.number(), entry: v.unknown() }));
export const SET_ASIDE_PREFIX = 'dedale-set-aside/';

const storage = ((): Storage | undefined => {
  try {
    return localStorage;
  } catch {
    // Merely reading it throws in a sandboxed frame.
    saveTrouble.value = 'unavailable';
    return undefined;
  }
})();

/** Returns false, and keeps the text in memory, where storage refuses it. */
function writeText(key: string, text: string): boolean {
  unsaved.set(key, text);
  if (!storage) return false;
  try {
    storage.setItem(key, text);
    return unsaved.delete(key);
  } catch {
    saveTrouble.value = 'full';
    return false;
  }
}

export function readText(key: string): string | undefined {
  return unsaved.get(key) ?? storage?.getItem(key) ?? undefined;
}

export function keysUnder(prefix: string): string[] {
  const keys = new Set([...Object.keys(storage ?? {}), ...unsaved.keys()]);
  return [...keys].filter((key) => key.startsWith(prefix));
}

/** Moves an entry that cannot be read to where nothing will write over it. */
function setAside(key: string, text: string, trouble: SaveTrouble): void {
  if (writeText(`${SET_ASIDE_PREFIX}${Date.now()}/${key}`, text)) storage?.removeItem(key);
  saveTrouble.value = trouble;
}

export class Shelf<Name extends ShelfName> {
  private readonly name: Name;
  private readonly prefix: string;

  constructor(name: Name) {
    this.name = name;
    this.prefix = `dedale/${name}/`;
  }

  get(id: string): Entry<Name> | undefined {
    subscribe();
    const text = readText(this.prefix + id);
    if (text === undefined) return undefined;
    const envelope = v.safeParse(ENVELOPE, text);
    const isNewer = envelope.success && envelope.output.format > SAVE_FORMAT;
    if (envelope.success && !isNewer) {
      const entry = v.safeParse(SHELVES[this.name], envelope.output.entry);
      if (entry.success) return entry.output;
    }
    setAside(this.prefix + id, text, isNewer ? 'newer' : 'damaged');
    return undefined;
  }

  /** Returns false where the entry will not outlast the page. */
  set(id: string, entry: Entry<Name>): boolean {
    const saved = writeText(this.prefix + id, JSON.stringify({ format: SAVE_FORMAT, entry }));
    revision.value++;
    return saved;
  }

  remove(id: string): void {
    unsaved.delete(this.prefix + id);
    storage?.removeItem(this.prefix + id);
    revision.value++;
  }

  /** Every readable entry, by id. */
  all(): Map<string, Entry<Name>> {
    subscribe();
    const entries = new Map<string, Entry<Name>>();
    for (const key of keysUnder(this.prefix)) {
      const id = key.slice(this.prefix.length);
      const entry = this.get(id);
      if (entry) entries.set(id, entry);
    }
    return entries;
  }
}
