// Opens the save on this browser's storage, and asks the browser not to evict it.
import { effect, untracked } from '@preact/signals';
import { createStore, del, entries, get, set } from 'idb-keyval';
import type { Database } from './database.ts';
import { Save } from './save.ts';
import type { TextStorage } from './store.ts';

/** The part of the storage whose keys open with `prefix`. Any other key reads as empty. */
function partOf(storage: Storage, prefix: string): TextStorage {
  return {
    get length() {
      return storage.length;
    },
    key(index) {
      const key = storage.key(index);
      return key?.startsWith(prefix) ? key.slice(prefix.length) : '';
    },
    getItem: (key) => storage.getItem(prefix + key),
    setItem: (key, text) => storage.setItem(prefix + key, text),
    removeItem: (key) => storage.removeItem(prefix + key),
  };
}

function findLocalStorage(prefix: string): TextStorage | undefined {
  try {
    return localStorage ? partOf(localStorage, prefix) : undefined;
  } catch {
    // Merely reading it throws in a sandboxed frame.
    return undefined;
  }
}

/** Firefox puts the question to the player, so it waits until there is something to lose. */
function askToPersist(save: Save): void {
  let hasAsked = false;
  effect(() => {
    if (hasAsked || save.drafts.all().size + save.progress.all().size === 0) return;
    hasAsked = true;
    untracked(() => (save.mayBeEvicted.value = true));
    // An insecure page has no `navigator.storage`.
    navigator.storage?.persist().then(
      (isGranted) => (save.mayBeEvicted.value = !isGranted),
      () => {},
    );
  });
}

export function openDatabase<Value>(name: string, table: string): Database<Value> {
  const store = createStore(name, table);
  return {
    get: async (key) => get(key, store),
    set: async (key, value) => set(key, value, store),
    del: async (key) => del(key, store),
    entries: async () => entries<string, Value>(store),
  };
}

/** Saves with different prefixes share nothing. */
export function openBrowserSave(prefix: string): Save {
  const save = new Save(
    findLocalStorage(prefix),
    openDatabase(`${prefix}dedale`, 'images'),
    openDatabase(`${prefix}dedale-runs`, 'best'),
  );
  addEventListener('storage', () => save.refresh());
  askToPersist(save);
  void save.moveImagesOut();
  return save;
}
