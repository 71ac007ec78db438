// Exports the whole save as one JSON file, and imports such a file by merging it in.
import * as v from 'valibot';
import type { Phrase } from '../language.ts';
import { addMedals, addResults } from './records.ts';
import { type Entry, SAVE_FORMAT, type ShelfName, SHELVES } from './schema.ts';
import { keysUnder, readText, SET_ASIDE_PREFIX, Shelf } from './shelf.ts';

const MAX_BYTES = 64 * 1024 * 1024;

const REFUSALS = {
  notASave: { en: 'That file is not a Dédale save.', fr: 'Ce fichier n’est pas une sauvegarde de Dédale.' },
  newer: {
    en: 'That save comes from a newer version of the game.',
    fr: 'Cette sauvegarde vient d’une version plus récente du jeu.',
  },
  damaged: { en: 'That save is damaged, at {place}.', fr: 'Cette sauvegarde est abîmée, à {place}.' },
} satisfies Record<string, Phrase>;

const HEAD = v.pipe(
  v.string(),
  v.parseJson(),
  v.looseObject({ game: v.literal('dedale'), format: v.number() }),
);
const BODY = v.object({
  settings: v.record(v.string(), SHELVES.settings),
  records: v.record(v.string(), SHELVES.records),
  progress: v.record(v.string(), SHELVES.progress),
  drafts: v.record(v.string(), SHELVES.drafts),
});

export interface Refusal {
  readonly reason: Phrase;
  readonly place: string;
}

export function exportSave(): string {
  const names = Object.keys(SHELVES) as ShelfName[];
  const shelves = Object.fromEntries(names.map((name) => [name, Object.fromEntries(new Shelf(name).all())]));
  // Entries that could not be read travel too, so that they can be mended by hand.
  const setAside = Object.fromEntries(keysUnder(SET_ASIDE_PREFIX).map((key) => [key, readText(key)]));
  return JSON.stringify({ game: 'dedale', format: SAVE_FORMAT, ...shelves, setAside }, null, 1);
}

/** Where the same draft differs here and in the file, both versions are kept. */
function addDraft(id: string, draft: Entry<'drafts'>): void {
  const drafts = new Shelf('drafts');
  const here = drafts.get(id);
  if (here && here.text !== draft.text) addDraft(`${id}+`, draft);
  else drafts.set(id, { ...draft, ...here, images: { ...draft.images, ...here?.images } });
}

/** Checks the whole file before it changes anything. Returns why, if it is refused. */
export async function importSave(file: Blob): Promise<Refusal | undefined> {
  const head = v.safeParse(HEAD, file.size > MAX_BYTES ? '' : await file.text());
  if (!head.success) return { reason: REFUSALS.notASave, place: '' };
  if (head.output.format > SAVE_FORMAT) return { reason: REFUSALS.newer, place: 'format' };
  const body = v.safeParse(BODY, head.output, { abortEarly: true });
  if (!body.success) return { reason: REFUSALS.damaged, place: v.getDotPath(body.issues[0]) ?? '' };

  const { settings, records, progress, drafts } = body.output;
  for (const [id, setting] of Object.entries(settings)) new Shelf('settings').set(id, setting);
  for (const [id, results] of Object.entries(records)) addResults(id, results);
  for (const [id, medals] of Object.entries(progress)) addMedals(id, medals);
  for (const [id, draft] of Object.entries(drafts)) addDraft(id, draft);
  return undefined;
}
