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
const unsaved = new Map<string, { readonly text: string; readonly retry: () => void }>();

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

/** Returns false where storage refuses it. */
function store(key: string, text: string): boolean {
  try {
    storage?.setItem(key, text);
    return storage !== undefined;
  } catch {
    saveTrouble.value = 'full';
    return false;
  }
}

export function readText(key: string): string | undefined {
  return unsaved.get(key)?.text ?? storage?.getItem(key) ?? undefined;
}

export function keysUnder(prefix: string): string[] {
  const keys = new Set([...Object.keys(storage ?? {}), ...unsaved.keys()]);
  return [...keys].filter((key) => key.startsWith(prefix));
}

/** The unreadable entries that the player has been told of. */
const reported = new Set<string>();

export class Shelf<Name extends ShelfName> {
  private readonly name: Name;
  private readonly prefix: string;

  constructor(name: Name) {
    this.name = name;
    this.prefix = `dedale/${name}/`;
  }

  /** A newer version's entry stays where it is, since another tab may be using it. */
  get(id: string): Entry<Name> | undefined {
    subscribe();
    const key = this.prefix + id;
    const text = readText(key);
    const entry = text === undefined ? undefined : this.parse(text);
    if (typeof entry !== 'string') return entry;
    if (!reported.has(key)) saveTrouble.value = entry;
    reported.add(key);
    // No version can read a damaged entry, so it is moved out of the way at once.
    if (entry === 'damaged' && this.setAsideIfUnreadable(key)) storage?.removeItem(key);
    return undefined;
  }

  /** Returns false where the entry will not outlast the page. */
  set(id: string, entry: Entry<Name>): boolean {
    const key = this.prefix + id;
    const text = JSON.stringify({ format: SAVE_FORMAT, entry });
    const saved = this.setAsideIfUnreadable(key) && store(key, text);
    if (saved) unsaved.delete(key);
    else unsaved.set(key, { text, retry: () => this.set(id, entry) });
    revision.value++;
    return saved;
  }

  remove(id: string): void {
    unsaved.delete(this.prefix + id);
    storage?.removeItem(this.prefix + id);
    // There may now be room for what storage refused.
    for (const { retry } of Array.from(unsaved.values())) retry();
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

  private parse(text: string): Entry<Name> | 'damaged' | 'newer' {
    const envelope = v.safeParse(ENVELOPE, text);
    if (!envelope.success) return 'damaged';
    if (envelope.output.format > SAVE_FORMAT) return 'newer';
    const entry = v.safeParse(SHELVES[this.name], envelope.output.entry);
    return entry.success ? entry.output : 'damaged';
  }

  /** Returns whether the key may now be written over. */
  private setAsideIfUnreadable(key: string): boolean {
    const text = storage?.getItem(key) ?? undefined;
    if (text === undefined || typeof this.parse(text) !== 'string') return true;
    return store(`${SET_ASIDE_PREFIX}${Date.now()}/${key}`, text);
  }
}
