// Named drafts, saved as one types. Another tab's changes to the open draft are taken in; where both
// tabs have changed it at once, this tab's version goes on as a copy, so that neither is lost.
import { Text } from '@codemirror/state';
import {
  batch,
  computed,
  effect,
  type ReadonlySignal,
  type Signal,
  signal,
  untracked,
} from '@preact/signals';
import { say } from '../../platform/language.ts';
import { findImage } from '../../platform/maze-files.ts';
import type { Save } from '../../platform/save/save.ts';
import type { Draft } from '../../platform/save/schema.ts';
import { nameIn } from '../maze/header.ts';
import { SMALL_TEXT } from '../maze/survey.ts';
import { notify } from '../state.ts';
import { withPlainEndings } from '../text/endings.ts';
import { WORDS } from '../words.ts';
import { newId, STARTER, toldApart } from './ids.ts';
import { starterMaze } from './starter.ts';

/** The editor, as the drafts see it. */
export interface DraftEditor {
  readonly doc: ReadonlySignal<Text>;
  readonly cursor: ReadonlySignal<number>;
  readonly nameInHeader: ReadonlySignal<string | undefined>;
  /** Starts on another text, or changes this one in a way that can be undone. */
  load(text: string, cursor: number): void;
  replace(text: string): void;
}

/** A large text, or a mere move of the cursor, is saved after this pause, in milliseconds. */
const PAUSE = 700;

/** A draft under its id. */
export type Listed = [id: string, draft: Draft];

export const nameOfDraft = ({ name }: Draft): string => name || say(WORDS.untitled);

/** By id, a name that no other draft of the list has. */
export const labelsOf = (list: readonly Listed[]): Map<string, string> =>
  toldApart(list.map(([id, draft]) => [id, nameOfDraft(draft)]));

export class Drafts {
  readonly save: Save;
  readonly id: Signal<string>;
  /** The open draft as this tab last read or wrote it. */
  private readonly known = signal<Draft>({ name: '', text: '', cursor: 0, savedAt: 0, images: {} });
  /** The header's name, or else the one that the draft came with, such as its file's. */
  readonly name = computed(() => this.editor.nameInHeader.value ?? this.known.value.name);
  private readonly imagesAsText = computed(() => JSON.stringify(this.known.value.images));
  /** The handle of each image, by its name. */
  readonly images = computed((): Draft['images'] => JSON.parse(this.imagesAsText.value));
  readonly isUnsaved = computed(() => this.save.drafts.unsavedIds().includes(this.id.value));
  private readonly editor: DraftEditor;
  /** What the editor held at that time. */
  private seen: { doc: Text; cursor: number; name?: string };
  /** The name to go back to if the header loses its own. */
  private nameOfFile = '';
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** Opens the draft that `id` names, or else the latest. */
  constructor(save: Save, editor: DraftEditor, id: Signal<string>) {
    this.save = save;
    this.editor = editor;
    this.id = id;
    this.seen = this.look();
    const draft = save.drafts.get(id.value);
    if (draft) this.show(id.value, draft);
    else if (id.value.startsWith(STARTER)) this.openStarter();
    else this.openLatest();

    effect(() => {
      const { doc, cursor } = this.look();
      clearTimeout(this.timer);
      if (doc !== this.seen.doc && doc.length <= SMALL_TEXT) this.reconcile();
      else if (doc !== this.seen.doc || cursor !== this.seen.cursor)
        this.timer = setTimeout(() => this.reconcile(), PAUSE);
    });
    // Reading the store subscribes to its every change, in any tab.
    effect(() => save.drafts.unsavedIds() && this.reconcile());
  }

  /** The latest first. */
  list(): Listed[] {
    return [...this.save.drafts.all()].sort(([, a], [, b]) => b.savedAt - a.savedAt);
  }

  open(id: string): void {
    this.reconcile();
    const draft = this.save.drafts.get(id);
    if (draft && id !== this.id.value) this.show(id, draft);
  }

  /** Makes a new draft, and opens it. */
  create(name: string, text: string): void {
    this.open(this.add(name, text, {}, [])[0]);
  }

  /** Opens a maze from elsewhere. */
  receive(name: string, text: string, images: Draft['images']): void {
    this.reconcile();
    this.open(this.add(name, text, images, this.list())[0]);
  }

  /**
   * Stores a maze without opening it, unless it has already become one of `others`, and that is still the same. A name
   * in its header comes before `fileName`.
   */
  add(fileName: string, given: string, images: Draft['images'], others: readonly Listed[]): Listed {
    const text = withPlainEndings(given);
    const name = nameIn(Text.of(text.split('\n')), undefined) || fileName;
    const hasImages = ({ images: held }: Draft): boolean =>
      Object.entries(images).every(
        ([file, handle]) => held[findImage(Object.keys(held), file) ?? ''] === handle,
      );
    const twin = others.find(([, draft]) => draft.name === name && draft.text === text && hasImages(draft));
    const made: Listed = [newId(), { name, text, cursor: 0, savedAt: Date.now(), images }];
    if (!twin) this.save.drafts.set(...made);
    return twin ?? made;
  }

  /** Adds handles, by name. An image that they replace is forgotten, unless another draft has it. */
  addImages(added: Draft['images']): void {
    this.reconcile();
    const before = this.known.value;
    this.write({ ...before, images: { ...before.images, ...added } });
    const used = new Set(this.list().flatMap(([, { images }]) => Object.values(images)));
    for (const handle of Object.values(before.images))
      if (!used.has(handle)) void this.save.images.remove(handle);
  }

  delete(id: string): void {
    this.reconcile();
    void this.save.deleteDraft(id);
    if (id === this.id.value) this.openLatest();
  }

  /** Brings the editor and the stored draft into agreement, whichever of them has changed. */
  reconcile(): void {
    clearTimeout(this.timer);
    untracked(() => batch(() => this.agreeWith(this.save.drafts.get(this.id.value))));
  }

  private agreeWith(stored: Draft | undefined): void {
    const [known, { doc, cursor }] = [this.known.value, this.look()];
    const isTheirs = stored !== undefined && stored.text !== known.text;
    if (doc !== this.seen.doc && isTheirs) {
      this.id.value = newId();
      this.write({ ...known, name: say(WORDS.copyOf, { name: this.name.value }) });
      notify(WORDS.forked);
    } else if (doc !== this.seen.doc) {
      const { name } = this.look();
      this.write({ ...(stored ?? known), ...(name !== this.seen.name && { name: name ?? this.nameOfFile }) });
    } else if (stored && !isTheirs && cursor !== this.seen.cursor) this.write(stored);
    else if (stored) {
      if (isTheirs) this.editor.replace(stored.text);
      this.remember(stored);
    }
  }

  private look(): { doc: Text; cursor: number; name?: string } {
    const { doc, cursor, nameInHeader } = this.editor;
    return { doc: doc.value, cursor: cursor.value, name: nameInHeader.value };
  }

  private remember(draft: Draft): void {
    this.seen = this.look();
    this.known.value = draft;
  }

  /** Stores a draft with the editor's text. */
  private write(draft: Draft): void {
    const { doc, cursor } = this.look();
    batch(() => {
      this.remember({ ...draft, text: doc.toString(), cursor, savedAt: Date.now() });
      this.save.drafts.set(this.id.value, this.known.value);
    });
  }

  private show(id: string, draft: Draft): void {
    batch(() => {
      this.id.value = id;
      this.editor.load(draft.text, draft.cursor);
      this.remember(draft);
      this.nameOfFile = this.seen.name === undefined ? draft.name : '';
    });
  }

  private openStarter(): void {
    const text = starterMaze();
    const cursor = text.indexOf('| C') + 3;
    this.show(STARTER + newId(), { name: say(WORDS.untitled), text, cursor, savedAt: 0, images: {} });
  }

  private openLatest(): void {
    const [latest] = this.list();
    if (latest) this.show(...latest);
    else this.openStarter();
  }
}
