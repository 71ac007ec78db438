// The workshop: a maze's text beside its live plan. The shell loads it on demand, and keeps it
// mounted but hidden while the maze is played.
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo } from 'preact/hooks';
import type { PlayableMaze } from '../platform/game.ts';
import { say } from '../platform/language.ts';
import type { Save } from '../platform/save/save.ts';
import { withMaze } from './actions.ts';
import { CreateDialog } from './dialogs/create.tsx';
import { closeDialog } from './dialogs/dialog.tsx';
import { DraftsDialog } from './dialogs/drafts.tsx';
import { HelpDialog } from './dialogs/help.tsx';
import { ShareDialog } from './dialogs/share.tsx';
import { draftId, keepSaving, label, openLatestDraft } from './drafts/drafts.ts';
import { imagesFor } from './drafts/images.ts';
import { openText } from './drafts/opening.ts';
import { IconButton } from './icons.tsx';
import { listen } from './listeners.ts';
import { Palette } from './plan/palette.tsx';
import { Plan } from './plan/plan.tsx';
import { closePlaytest, stopPlaytest } from './playtest/playtest.ts';
import { Results } from './playtest/results.tsx';
import { dialog, notice } from './state.ts';
import { keepSurveying } from './surveying.ts';
import { editor, keepMarking } from './text/editor.ts';
import { TextPane } from './text/text-pane.tsx';
import { Toolbar } from './toolbar.tsx';
import { WORDS } from './words.ts';
import './workshop.css';
import './text/text.css';
import './plan/plan.css';
import './dialogs/dialogs.css';

export interface WorkshopProps {
  readonly save: Save;
  readonly active: boolean;
  /** A maze from elsewhere in the game, which becomes a new draft. */
  readonly opened?: { readonly name: string; readonly text: string };
  readonly onPlay: (maze: PlayableMaze) => void;
  /** Takes a dropped file that is a save. */
  readonly onImport: (file: Blob) => void;
  readonly onLeave: () => void;
}

const DIALOGS = { drafts: DraftsDialog, create: CreateDialog, share: ShareDialog, help: HelpDialog };
const NOTICE_MILLISECONDS = 9000;

function start(save: Save): void {
  keepSurveying();
  keepMarking();
  keepSaving(save);
  draftId.subscribe(closePlaytest);
  openLatestDraft();
}

function Notice(): JSX.Element {
  const shown = notice.value;
  const dismiss = (): void => (notice.value = undefined);
  useEffect(() => {
    const timer = setTimeout(dismiss, NOTICE_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <div role="alert">
      {shown && (
        <p class="toast">
          {say(shown.phrase, shown.values)}
          <IconButton icon="close" onClick={dismiss} />
        </p>
      )}
    </div>
  );
}

export default function Workshop({ save, active, opened, onPlay, onLeave }: WorkshopProps): JSX.Element {
  useMemo(() => start(save), []);
  function play(): void {
    withMaze((maze) => {
      closeDialog();
      // It would take frames from the game.
      stopPlaytest();
      void save.images
        .getAll(label.value.images)
        .then((images) => onPlay({ maze, images: imagesFor(maze, images) }));
    });
  }
  const OpenDialog = dialog.value && DIALOGS[dialog.value];

  useLayoutEffect(() => {
    if (opened) openText(opened.name, opened.text);
  }, [opened]);
  useLayoutEffect(() => (active ? listen(play) : undefined), [active, onPlay]);
  useLayoutEffect(() => {
    // A finger is spared the keyboard until it taps the text.
    if (active && !OpenDialog && matchMedia('(any-pointer: fine), (any-pointer: none)').matches)
      editor.focus();
  }, [active, OpenDialog]);

  return (
    <main class="workshop" hidden={!active}>
      <Toolbar onPlay={play} onLeave={onLeave} />
      <TextPane />
      <section class="plan-pane" aria-label={say(WORDS.plan)}>
        <Palette />
        <Plan />
        <Results />
      </section>
      {OpenDialog && <OpenDialog />}
      <Notice />
    </main>
  );
}
