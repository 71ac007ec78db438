// Named drafts, saved as one types. Another tab's changes to the open draft are taken in; where both
// tabs have changed it at once, this tab's version goes on as a copy, so that neither is lost.
import type { Text } from '@codemirror/state';
import { computed, effect, signal, untracked } from '@preact/signals';
import { say } from '../../platform/language.ts';
import type { Save } from '../../platform/save/save.ts';
import type { Draft } from '../../platform/save/schema.ts';
import { cursor, doc, notify } from '../state.ts';
import { SMALL_TEXT } from '../surveying.ts';
import { editor, loadText, replaceText } from '../text/editor.ts';
import { WORDS } from '../words.ts';
import { starterMaze } from './starter.ts';

export type { Draft };
type Label = Pick<Draft, 'name' | 'images'>;

/** A large text, or a mere move of the cursor, is saved after this pause, in milliseconds. */
const PAUSE = 700;

let save: Save;

export const draftId = signal('');
/** The open draft's name and images. Its text is the editor's. */
export const label = signal<Label>({ name: '', images: {} });
/** The drafts that storage has refused. They last only until the page closes. */
const refused = signal<readonly string[]>([]);
export const isUnsaved = computed(() => refused.value.includes(draftId.value));

/** The open draft as this tab last read or wrote it. Without a `text`, it has never been stored. */
let known: { doc: Text; cursor: number; label: Label; text?: string } | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join('-');
const isEdited = (): boolean =>
  known !== undefined && (doc.value !== known.doc || label.value !== known.label);

function remember(text?: string): void {
  known = { doc: doc.value, cursor: cursor.value, label: label.value, text };
}

function store(id: string, draft: Draft | undefined): void {
  if (draft) save.drafts.set(id, draft);
  refused.value = save.drafts.unsavedIds();
}

function write(): void {
  const text = doc.value.toString();
  remember(text);
  store(draftId.value, {
    ...label.value,
    text,
    cursor: cursor.value,
    savedAt: Date.now(),
  });
}

/** Brings the editor and the stored draft into agreement, whichever of them has changed. */
function reconcile(): void {
  clearTimeout(timer);
  if (!known) return;
  const stored = save.drafts.get(draftId.value);
  const isTheirs = stored !== undefined && stored.text !== known.text;
  if (isEdited()) {
    if (isTheirs) {
      draftId.value = newId();
      known.label = label.value = { ...label.value, name: say(WORDS.copyOf, { name: label.value.name }) };
      notify(WORDS.forked);
    }
    write();
  } else if (stored) {
    const hasMoved = cursor.value !== known.cursor;
    known = undefined;
    if (isTheirs) replaceText(stored.text);
    label.value = { name: stored.name, images: stored.images };
    remember(stored.text);
    if (hasMoved && !isTheirs) write();
  }
}

function show(id: string, draft: Omit<Draft, 'savedAt'>, isStored: boolean): void {
  reconcile();
  known = undefined;
  draftId.value = id;
  label.value = { name: draft.name, images: draft.images };
  loadText(draft.text, draft.cursor);
  remember(isStored ? draft.text : undefined);
}

/** The latest first. */
export function listDrafts(): [id: string, draft: Draft][] {
  return [...save.drafts.all()].sort(([, a], [, b]) => b.savedAt - a.savedAt);
}

export function openDraft(id: string): void {
  const draft = save.drafts.get(id);
  if (draft && id !== draftId.value) show(id, draft, true);
}

/** Opens a text as a new draft, unless a draft already holds just that text. */
export function createDraft(name: string, text: string): void {
  reconcile();
  const tidied = editor.state.toText(text).toString();
  const [twin] = listDrafts().find(([, draft]) => draft.text === tidied) ?? [];
  if (twin) return openDraft(twin);
  show(newId(), { name, text, cursor: 0, images: {} }, false);
  write();
}

/** The starter is stored only once it is changed. */
function openStarter(): void {
  const text = starterMaze();
  show(newId(), { name: say(WORDS.untitled), text, cursor: text.indexOf('| C') + 3, images: {} }, false);
}

export function openLatestDraft(): void {
  const [latest] = listDrafts();
  if (latest) openDraft(latest[0]);
  else openStarter();
}

export function deleteDraft(id: string): void {
  void save.deleteDraft(id);
  // There may be room for them now.
  for (const each of refused.value) store(each, save.drafts.get(each));
  if (id !== draftId.value) return;
  known = undefined;
  openLatestDraft();
}

export function keepSaving(given: Save): void {
  save = given;
  effect(() => {
    const isUrgent = doc.value.length <= SMALL_TEXT && isEdited();
    // Reading these subscribes to them.
    if (!label.value || cursor.value < 0) return;
    clearTimeout(timer);
    if (isUrgent) untracked(reconcile);
    else if (known && (isEdited() || cursor.value !== known.cursor)) timer = setTimeout(reconcile, PAUSE);
  });
  addEventListener('storage', ({ key }) => key?.endsWith(draftId.value) && reconcile());
  document.addEventListener('visibilitychange', reconcile);
  addEventListener('beforeunload', (event) => {
    reconcile();
    if (refused.value.length > 0) event.preventDefault();
  });
}
