// Opens the save on this browser's storage, and asks the browser not to evict it.
import { effect, untracked } from '@preact/signals';
import { createStore, del, get, set } from 'idb-keyval';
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

export function openBrowserSave(): Save {
  const images = createStore('dedale', 'images');
  const save = new Save(findLocalStorage(), {
    get: async (key) => get(key, images),
    set: async (key, value) => set(key, value, images),
    del: async (key) => del(key, images),
  });
  addEventListener('storage', () => save.refresh());
  askToPersist(save);
  void save.moveImagesOut();
  return save;
}
