// One kind of entry in the save. Each entry has a key of its own and is read afresh each time, so two
// tabs never write over each other's work and one damaged entry spoils no other.
import { signal, type Signal } from '@preact/signals';
import * as v from 'valibot';

export type SaveTrouble = 'unavailable' | 'full' | 'damaged' | 'newer';

/** The part of `localStorage` that the save uses. */
export type TextStorage = Pick<Storage, 'length' | 'key' | 'getItem' | 'setItem' | 'removeItem'>;

export interface StoreKind<Entry> {
  readonly name: string;
  /** The version that is written. Earlier ones are read as they are, and a later one is left alone. */
  readonly format: number;
  readonly schema: (id: string) => v.GenericSchema<unknown, Entry>;
  /** One entry that holds all of both, or nothing where they must be kept apart. */
  readonly merge: (here: Entry, added: Entry) => Entry | undefined;
}

export const SET_ASIDE_PREFIX = 'dedale-set-aside/';

const ENVELOPE = v.pipe(v.string(), v.parseJson(), v.object({ format: v.number(), entry: v.unknown() }));

export function keysUnder(storage: TextStorage | undefined, prefix: string): string[] {
  const keys = Array.from({ length: storage?.length ?? 0 }, (_, index) => storage?.key(index) ?? '');
  return keys.filter((key) => key.startsWith(prefix));
}

export class Store<Entry extends object> {
  readonly kind: StoreKind<Entry>;
  private readonly storage: TextStorage | undefined;
  private readonly trouble: Signal<SaveTrouble | undefined>;
  private readonly prefix: string;
  /** Rises with each change. Reading the store subscribes to it. */
  private readonly revision = signal(0);
  /** Entries that storage would not take, each with the stored text that it was meant to replace. */
  private readonly unsaved = new Map<string, { readonly entry: Entry; readonly replaces?: string }>();
  /** The unreadable entries that the player has been told of. */
  private readonly reported = new Set<string>();

  constructor(
    kind: StoreKind<Entry>,
    storage: TextStorage | undefined,
    trouble: Signal<SaveTrouble | undefined>,
  ) {
    this.kind = kind;
    this.storage = storage;
    this.trouble = trouble;
    this.prefix = `dedale/${kind.name}/`;
  }

  get(id: string): Entry | undefined {
    this.subscribe();
    const entry = this.unsaved.get(id)?.entry ?? this.parse(id);
    if (typeof entry !== 'string') return entry;
    if (!this.reported.has(id)) this.trouble.value = entry;
    this.reported.add(id);
    // No version can read a damaged entry. A newer one stays, since another tab may be using it.
    if (entry === 'damaged' && this.setAsideIfUnreadable(id)) this.storage?.removeItem(this.prefix + id);
    return undefined;
  }

  /** Every readable entry, by id. */
  all(): Map<string, Entry> {
    this.subscribe();
    const stored = keysUnder(this.storage, this.prefix).map((key) => key.slice(this.prefix.length));
    const entries = new Map<string, Entry>();
    for (const id of new Set([...stored, ...this.unsaved.keys()])) {
      const entry = this.get(id);
      if (entry !== undefined) entries.set(id, entry);
    }
    return entries;
  }

  /** The entries that storage has refused. They last until the page closes, and can be exported. */
  unsavedIds(): string[] {
    this.subscribe();
    return [...this.unsaved.keys()];
  }

  set(id: string, entry: Entry): void {
    const waiting = this.unsaved.get(id);
    this.unsaved.delete(id);
    // An unsaved entry hides the stored one, so this tab has not seen what another has put there since.
    if (waiting && waiting.replaces !== this.textOf(id)) return void this.add(id, entry);
    const text = JSON.stringify({ format: this.kind.format, entry });
    const isSaved = this.setAsideIfUnreadable(id) && this.write(this.prefix + id, text);
    if (!isSaved) this.unsaved.set(id, { entry, replaces: this.textOf(id) });
    this.revision.value++;
  }

  /** Merges an entry in, losing nothing of it nor of what is there. Returns the id that it has here. */
  add(id: string, entry: Entry): string {
    const here = this.get(id);
    const merged = here === undefined ? entry : this.kind.merge(here, entry);
    if (merged === undefined) return this.add(`${id}+`, entry);
    this.set(id, merged);
    return id;
  }

  remove(id: string): void {
    this.unsaved.delete(id);
    this.storage?.removeItem(this.prefix + id);
    this.revision.value++;
  }

  /** Takes in a change to the storage, after which there may be room for what it refused. */
  refresh(): void {
    for (const id of Array.from(this.unsaved.keys())) this.set(id, this.get(id) as Entry);
    this.revision.value++;
  }

  private subscribe(): number {
    return this.revision.value;
  }

  private textOf(id: string): string | undefined {
    return this.storage?.getItem(this.prefix + id) ?? undefined;
  }

  private parse(id: string): Entry | 'damaged' | 'newer' | undefined {
    const text = this.textOf(id);
    if (text === undefined) return undefined;
    const envelope = v.safeParse(ENVELOPE, text);
    if (!envelope.success) return 'damaged';
    if (envelope.output.format > this.kind.format) return 'newer';
    const entry = v.safeParse(this.kind.schema(id), envelope.output.entry);
    return entry.success ? entry.output : 'damaged';
  }

  /** Returns false where storage refuses it. */
  private write(key: string, text: string): boolean {
    try {
      this.storage?.setItem(key, text);
      return this.storage !== undefined;
    } catch {
      this.trouble.value = 'full';
      return false;
    }
  }

  /** Returns whether the entry may now be written over. */
  private setAsideIfUnreadable(id: string): boolean {
    if (typeof this.parse(id) !== 'string') return true;
    return this.write(`${SET_ASIDE_PREFIX}${Date.now()}/${this.prefix}${id}`, this.textOf(id) ?? '');
  }
}
