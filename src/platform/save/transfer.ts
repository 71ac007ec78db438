// Exports the whole save as one JSON file, and imports such a file by merging it in.
import { batch } from '@preact/signals';
import * as v from 'valibot';
import { decodeText, OPENING_BYTES } from '../../../maze-compiler/read.ts';
import { download } from '../download.ts';
import { descentsIn, type StoredDescent } from './descents.ts';
import { mergeResults, mergeSettings } from './merge.ts';
import type { Save } from './save.ts';
import type { Draft, DraftPack, Results, Settings } from './schema.ts';
import type { Store } from './store.ts';

/** The version of the file. It rises only when an older file would be misread. */
const EXPORT_FORMAT = 1;
/** Near the longest string that a browser can hold. */
export const LARGEST_SAVE_MEGABYTES = 500;

const HEAD = v.pipe(
  v.string(),
  v.parseJson(),
  v.looseObject({ game: v.literal('dedale'), format: v.number() }),
);
const ENTRIES = v.record(v.string(), v.unknown());
const BODY = v.object({
  settings: ENTRIES,
  records: ENTRIES,
  progress: ENTRIES,
  descents: v.optional(ENTRIES, {}),
  drafts: ENTRIES,
  draftPacks: v.optional(ENTRIES, {}),
});

/** A file's contents, every one of them checked. */
export interface SaveFile {
  readonly settings: Partial<Settings>;
  readonly records: ReadonlyMap<string, Results>;
  readonly progress: ReadonlyMap<string, string[]>;
  readonly descents: ReadonlyMap<string, StoredDescent>;
  readonly drafts: ReadonlyMap<string, Draft>;
  readonly draftPacks: ReadonlyMap<string, DraftPack>;
}

export interface Refusal {
  readonly reason: 'notASave' | 'tooLarge' | 'newer' | 'damaged';
  /** The path to the damage, such as `records.boss/duel.unit`. */
  readonly place?: string;
}

/** One value that depends on whose settings stand. Either side is absent where it is the default. */
export interface Clash {
  readonly setting: keyof Settings;
  /** The binding or the parameter, in a setting that holds many. */
  readonly part?: string;
  readonly mine: unknown;
  readonly theirs: unknown;
}

export async function exportSave(save: Save): Promise<string> {
  const drafts = [...save.drafts.all()].map(async ([id, draft]) => [
    id,
    { ...draft, images: await save.images.getAll(draft.images) },
  ]);
  const contents = {
    game: 'dedale',
    format: EXPORT_FORMAT,
    settings: Object.fromEntries(save.settings.all()),
    records: Object.fromEntries(save.records.all()),
    progress: Object.fromEntries(save.progress.all()),
    descents: Object.fromEntries(descentsIn(save).all()),
    drafts: Object.fromEntries(await Promise.all(drafts)),
    draftPacks: Object.fromEntries(save.draftPacks.all()),
    // Entries that could not be read travel too, so that they can be mended by hand.
    setAside: save.setAside(),
  };
  return JSON.stringify(contents, null, 1);
}

export async function downloadSave(save: Save): Promise<void> {
  download('dedale-save.json', await exportSave(save));
}

const textOf = async (file: Blob): Promise<string> => decodeText(new Uint8Array(await file.arrayBuffer()));

/** Tells a save from a maze by its opening, however large it is. */
export async function isSaveFile(file: Blob): Promise<boolean> {
  const opening = await textOf(file.slice(0, OPENING_BYTES)).catch(() => '');
  return /^\s*\{.*"(game"\s*:\s*"dedale"|(descents|drafts)"\s*:\s*\{)/s.test(opening);
}

/** Checks the whole file, by the rules of `save`, and changes nothing. */
export async function readSaveFile(file: Blob, save: Save): Promise<SaveFile | Refusal> {
  if (file.size > LARGEST_SAVE_MEGABYTES * 1e6) return { reason: 'tooLarge' };
  const head = v.safeParse(HEAD, await textOf(file).catch(() => ''));
  if (!head.success) return { reason: 'notASave' };
  if (head.output.format > EXPORT_FORMAT) return { reason: 'newer' };
  const body = v.safeParse(BODY, head.output);
  if (!body.success) return { reason: 'damaged', place: v.getDotPath(body.issues[0]) ?? '' };

  let place: string | undefined;
  function check<Entry extends object>({ kind }: Store<Entry>, given: object): Map<string, Entry> {
    const entries = new Map<string, Entry>();
    for (const [id, unchecked] of Object.entries(given)) {
      const entry = v.safeParse(kind.schema(id), unchecked, { abortEarly: true });
      if (entry.success) entries.set(id, entry.output);
      else place ??= [kind.name, id, v.getDotPath(entry.issues[0])].filter(Boolean).join('.');
    }
    return entries;
  }
  const contents = {
    settings: Object.assign({}, ...check(save.settings, body.output.settings).values()),
    records: check(save.records, body.output.records),
    progress: check(save.progress, body.output.progress),
    descents: check(descentsIn(save), body.output.descents),
    drafts: check(save.drafts, body.output.drafts),
    draftPacks: check(save.draftPacks, body.output.draftPacks),
  };
  return place === undefined ? contents : { reason: 'damaged', place };
}

/** All that differs between keeping the player's settings and taking the file's. */
export function findClashes(file: SaveFile, save: Save): Clash[] {
  const kept = mergeSettings(file.settings, save.chosenSettings());
  const taken = mergeSettings(save.chosenSettings(), file.settings);
  const values = (Object.keys(taken) as (keyof Settings)[]).flatMap((setting): Clash[] => {
    if (setting !== 'custom' && setting !== 'bindings')
      return [{ setting, mine: kept[setting], theirs: taken[setting] }];
    const parts = Object.keys({ ...kept[setting], ...taken[setting] });
    return parts.map((part) => ({
      setting,
      part,
      mine: kept[setting]?.[part],
      theirs: taken[setting]?.[part],
    }));
  });
  return values.filter(({ mine, theirs }) => String(mine) !== String(theirs));
}

/** Adds the file to the save. Where settings clash, those of `winner` stand. */
export async function importSave(file: SaveFile, save: Save, winner: 'mine' | 'theirs'): Promise<void> {
  // Images are compared by their handles.
  await save.moveImagesOut();
  const drafts = new Map<string, Draft>();
  for (const [id, draft] of file.drafts)
    drafts.set(id, { ...draft, images: await save.images.putAll(draft.images) });
  const [mine, theirs] = [save.chosenSettings(), file.settings];
  const settings = winner === 'mine' ? mergeSettings(theirs, mine) : mergeSettings(mine, theirs);
  batch(() => {
    for (const name of Object.keys(theirs))
      save.settings.set(name, { [name]: settings[name as keyof Settings] });
    // Merging puts even a lone list in order.
    for (const [id, results] of file.records) save.records.add(id, mergeResults(results, results));
    for (const [id, medals] of file.progress) save.progress.add(id, medals);
    for (const [id, descent] of file.descents) descentsIn(save).add(id, descent);
    // A draft that differs from ours is kept beside it, under another id, which its pack must follow.
    const ids = new Map([...drafts].map(([id, draft]) => [id, save.drafts.add(id, draft)]));
    for (const [id, pack] of file.draftPacks) {
      const mazes = pack.mazes.map((maze) => ({ ...maze, draft: ids.get(maze.draft) ?? maze.draft }));
      save.draftPacks.add(id, { ...pack, mazes });
    }
  });
}
