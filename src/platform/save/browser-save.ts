// Opens the save on this browser's storage, and asks the browser not to evict it.
import { effect, untracked } from '@preact/signals';
import { createStore, del, entries, get, set } from 'idb-keyval';
import type { Database } from './database.ts';
import { Save } from './save.ts';

function findLocalStorage(): Storage | undefined {
  try {
    return localStorage;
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

function openDatabase<Value>(name: string, table: string): Database<Value> {
  const store = createStore(name, table);
  return {
    get: async (key) => get(key, store),
    set: async (key, value) => set(key, value, store),
    del: async (key) => del(key, store),
    entries: async () => entries<string, Value>(store),
  };
}

export function openBrowserSave(): Save {
  const save = new Save(
    findLocalStorage(),
    openDatabase('dedale', 'images'),
    openDatabase('dedale-runs', 'best'),
  );
  addEventListener('storage', () => save.refresh());
  askToPersist(save);
  void save.moveImagesOut();
  return save;
}
