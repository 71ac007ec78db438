// The packs that an author is putting together. Each is its words, and a list of drafts that it does not own.
import { say } from '../../platform/language.ts';
import type { MazeToPack } from '../../platform/pack/write.ts';
import type { Save } from '../../platform/save/save.ts';
import type { Draft, DraftPack } from '../../platform/save/schema.ts';
import { nameOfDraft } from '../drafts/drafts.ts';
import { imageFiles, imagesNamed } from '../drafts/images.ts';
import { imagesDeclaredIn } from '../maze/survey.ts';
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
  const images = imageFiles(await imagesNamed(imagesDeclaredIn(draft.text), save, draft.images));
  return { name: words.name ?? nameOfDraft(draft), text: draft.text, images, words };
}

export async function zipOf(save: Save, pack: DraftPack): Promise<Uint8Array<ArrayBuffer>> {
  const { writePack } = await import('../../platform/pack/write.ts');
  const mazes = await Promise.all(entriesOf(save, pack).map((entry) => mazeToPack(save, entry)));
  return writePack({ ...pack.words, name: nameOfPack(pack) }, mazes);
}
