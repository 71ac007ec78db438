// The packs that an author is putting together. Each is its words, and a list of drafts that it does not own.
import { fromBase64 } from '@exodus/bytes/base64.js';
import { say } from '../../platform/language.ts';
import { findImage } from '../../platform/maze-files.ts';
import type { MazeToPack } from '../../platform/pack/write.ts';
import type { Save } from '../../platform/save/save.ts';
import type { Draft, DraftPack } from '../../platform/save/schema.ts';
import { surveyText } from '../maze/survey.ts';
import { tabSignal } from '../tab-memory.ts';
import { WORDS } from './words.ts';

/** The id of the pack that the dialog shows. */
export const shownPack = tabSignal('pack');

export type Entry = DraftPack['mazes'][number];

/** Without the drafts that have been deleted since. */
export function entriesOf(save: Save, { mazes }: DraftPack): [Entry, Draft][] {
  return mazes.flatMap((entry) => {
    const draft = save.drafts.get(entry.draft);
    return draft ? [[entry, draft] as [Entry, Draft]] : [];
  });
}

export const nameOfPack = ({ words }: DraftPack): string => words.name?.trim() || say(WORDS.untitledPack);

async function mazeToPack(save: Save, [{ words }, draft]: [Entry, Draft]): Promise<MazeToPack> {
  const urls = await save.images.getAll(draft.images);
  const images = surveyText(draft.text).images.flatMap(({ name }) => {
    const file = findImage(Object.keys(urls), name);
    return file === undefined
      ? []
      : [[name, fromBase64(urls[file].slice(urls[file].indexOf(',') + 1))] as const];
  });
  const name = words.name ?? (draft.name || say(WORDS.untitled));
  return { name, text: draft.text, images: Object.fromEntries(images), words };
}

export async function zipOf(save: Save, pack: DraftPack): Promise<Uint8Array<ArrayBuffer>> {
  const { writePack } = await import('../../platform/pack/write.ts');
  const mazes = await Promise.all(entriesOf(save, pack).map((entry) => mazeToPack(save, entry)));
  return writePack({ ...pack.words, name: nameOfPack(pack) }, mazes);
}
