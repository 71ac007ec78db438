// The save: settings, records, progress, drafts and best runs, on whatever storage it is given.
import { signal } from '@preact/signals';
import { type BestRun, BestRuns } from './best-runs.ts';
import type { Database } from './database.ts';
import { ImageStore } from './images.ts';
import { mergeDraftPacks, mergeDrafts, mergeResults, mergeSettings } from './merge.ts';
import {
  DRAFT,
  DRAFT_PACK,
  type Draft,
  type DraftPack,
  PROGRESS,
  type Results,
  resultsSchema,
  type Settings,
  settingSchema,
} from './schema.ts';
import {
  keysUnder,
  type SaveTrouble,
  SET_ASIDE_PREFIX,
  Store,
  type StoreKind,
  type TextStorage,
} from './store.ts';

export class Save {
  /** The latest thing that went wrong, for the shell to tell the player. */
  readonly trouble = signal<SaveTrouble | undefined>();
  /** True once the browser has declined to promise that it will keep the save. */
  readonly mayBeEvicted = signal(false);
  readonly settings: Store<Partial<Settings>>;
  readonly records: Store<Results>;
  readonly progress: Store<string[]>;
  readonly drafts: Store<Draft>;
  readonly draftPacks: Store<DraftPack>;
  readonly images: ImageStore;
  readonly bestRuns: BestRuns;
  private readonly storage: TextStorage | undefined;
  private readonly stores = new Map<string, Pick<Store<object>, 'refresh'>>();

  /** With no `storage`, the save lasts until the page closes. */
  constructor(storage: TextStorage | undefined, database: Database<string>, runs: Database<BestRun>) {
    const union = (here: string[], added: string[]): string[] => [...new Set([...here, ...added])];
    this.storage = storage;
    this.settings = this.open({ name: 'settings', format: 1, schema: settingSchema, merge: mergeSettings });
    this.records = this.open({ name: 'records', format: 1, schema: resultsSchema, merge: mergeResults });
    this.progress = this.open({ name: 'progress', format: 1, schema: () => PROGRESS, merge: union });
    // Format 2 has handles among its images.
    this.drafts = this.open({ name: 'drafts', format: 2, schema: () => DRAFT, merge: mergeDrafts });
    this.draftPacks = this.open({
      name: 'draftPacks',
      format: 1,
      schema: () => DRAFT_PACK,
      merge: mergeDraftPacks,
    });
    this.bestRuns = new BestRuns(runs);
    this.images = new ImageStore({
      ...database,
      set: (handle, url) => this.bestRuns.makeRoomFor(() => database.set(handle, url)),
    });
    if (!storage) this.trouble.value = 'unavailable';
  }

  /** The store of one kind of entry. Those that load on demand are opened by their own modules. */
  open<Entry extends object>(kind: StoreKind<Entry>): Store<Entry> {
    if (!this.stores.has(kind.name)) this.stores.set(kind.name, new Store(kind, this.storage, this.trouble));
    return this.stores.get(kind.name) as Store<Entry>;
  }

  /** The settings that the player has changed. */
  chosenSettings(): Partial<Settings> {
    return Object.assign({}, ...this.settings.all().values());
  }

  changeSetting<Name extends keyof Settings>(name: Name, value: Settings[Name]): void {
    this.settings.set(name, { [name]: value });
  }

  /** Deletes a draft, and the images that no other uses. */
  async deleteDraft(id: string): Promise<void> {
    const handles = Object.values(this.drafts.get(id)?.images ?? {});
    this.drafts.remove(id);
    this.refresh();
    const used = new Set([...this.drafts.all().values()].flatMap(({ images }) => Object.values(images)));
    await Promise.all(handles.filter((handle) => !used.has(handle)).map((each) => this.images.remove(each)));
  }

  /** Moves to the database any image that a draft holds itself, as all did in format 1. */
  async moveImagesOut(): Promise<void> {
    for (const [id, { images }] of this.drafts.all()) {
      const handles = await this.images.putAll(images);
      const moved = new Map(Object.keys(images).map((name) => [images[name], handles[name]]));
      // The draft may have changed meanwhile.
      const draft = this.drafts.get(id);
      if (!draft || [...moved].every(([image, handle]) => image === handle)) continue;
      const entries = Object.entries(draft.images).map(([name, image]) => [name, moved.get(image) ?? image]);
      this.drafts.set(id, { ...draft, images: Object.fromEntries(entries) });
    }
  }

  /** Call it when another tab has changed the storage. */
  refresh(): void {
    for (const store of this.stores.values()) store.refresh();
  }

  /** The text of each entry that could not be read, by its key. */
  setAside(): Record<string, string | null | undefined> {
    const keys = keysUnder(this.storage, SET_ASIDE_PREFIX);
    return Object.fromEntries(keys.map((key) => [key, this.storage?.getItem(key)]));
  }
}
