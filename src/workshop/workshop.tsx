// The workshop: a maze's text beside its live plan. The shell loads it on demand, and keeps it
// mounted but hidden while the maze is played.
import { effect } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo } from 'preact/hooks';
import { imagesNamedBy } from '../../maze-compiler/maze.ts';
import type { PlayableMaze } from '../platform/game.ts';
import { say } from '../platform/language.ts';
import type { MazeSource } from '../platform/maze-files.ts';
import type { Save } from '../platform/save/save.ts';
import { withMaze } from './actions.ts';
import { CreateDialog } from './dialogs/create.tsx';
import { closeDialog } from './dialogs/dialog.tsx';
import { DraftsDialog } from './dialogs/drafts.tsx';
import { HelpDialog } from './dialogs/help.tsx';
import { ShareDialog } from './dialogs/share.tsx';
import { DraftsContext } from './drafts/context.ts';
import { Drafts } from './drafts/drafts.ts';
import { checkImages, imagesNamed } from './drafts/images.ts';
import { openFiles, openSource } from './drafts/opening.ts';
import { IconButton } from './icons.tsx';
import { listen } from './listeners.ts';
import { familyOf } from './maze/pieces.ts';
import { chosenCamera } from './plan/camera.ts';
import { Palette } from './plan/palette.tsx';
import { Plan } from './plan/plan.tsx';
import { closePlaytest, stopPlaytest } from './playtest/playtest.ts';
import { Results } from './playtest/results.tsx';
import { brush, cursor, dialog, doc, nameInHeader, notice } from './state.ts';
import { dropWaiting, keepSurveying } from './surveying.ts';
import { tabSignal } from './tab-memory.ts';
import { editor, keepMarking, loadText, replaceText } from './text/editor.ts';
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
  readonly opened?: MazeSource;
  readonly onPlay: (maze: PlayableMaze) => void;
  /** Takes a dropped file that is a save. */
  readonly onImport: (file: Blob) => void;
  readonly onLeave: () => void;
}

const DIALOGS = { drafts: DraftsDialog, create: CreateDialog, share: ShareDialog, help: HelpDialog };
const NOTICE_MILLISECONDS = 9000;

/** Forgets what belonged to the draft before. */
function turnToNewDraft(): void {
  closePlaytest();
  dropWaiting();
  chosenCamera.value = undefined;
  if (familyOf(brush.value) === 'fresco') brush.value = 'fresco';
}

function start(save: Save): Drafts {
  keepSurveying();
  keepMarking();
  const drafts = new Drafts(
    save,
    { doc, cursor, nameInHeader, load: loadText, replace: replaceText },
    tabSignal('draft'),
  );
  drafts.id.subscribe(turnToNewDraft);
  drafts.images.subscribe(() => void checkImages(drafts));
  effect(() => {
    if (notice.value?.isTrue?.() === false) notice.value = undefined;
  });
  document.addEventListener('visibilitychange', () => drafts.reconcile());
  addEventListener('beforeunload', (event) => {
    drafts.reconcile();
    if (save.drafts.unsavedIds().length > 0) event.preventDefault();
  });
  return drafts;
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

export default function Workshop({
  save,
  active,
  opened,
  onPlay,
  onImport,
  onLeave,
}: WorkshopProps): JSX.Element {
  const drafts = useMemo(() => start(save), []);
  function play(): void {
    withMaze((maze) => {
      closeDialog();
      // It would take frames from the game.
      stopPlaytest();
      void imagesNamed(imagesNamedBy(maze), drafts).then((images) => onPlay({ maze, images }));
    });
  }
  const OpenDialog = active && dialog.value && DIALOGS[dialog.value];

  useLayoutEffect(() => {
    if (opened) void openSource(drafts, opened);
  }, [opened]);
  // A dialog that stayed open would keep every other screen from being pressed.
  useLayoutEffect(() => (active ? closeDialog : undefined), [active]);
  useLayoutEffect(
    () => (active ? listen({ drafts, onImport }, play) : undefined),
    [active, onPlay, onImport],
  );
  useLayoutEffect(() => {
    // A finger is spared the keyboard until it taps the text.
    if (active && !OpenDialog && matchMedia('(any-pointer: fine), (any-pointer: none)').matches)
      editor.focus();
  }, [active, OpenDialog]);

  return (
    <DraftsContext.Provider value={drafts}>
      <main class="workshop" hidden={!active}>
        <Toolbar
          onOpen={(files) => void openFiles({ drafts, onImport }, files)}
          onPlay={play}
          onLeave={onLeave}
        />
        <TextPane />
        <section class="plan-pane" aria-label={say(WORDS.plan)}>
          <Palette />
          <Plan />
          <Results />
        </section>
        {OpenDialog && <OpenDialog />}
        <Notice />
      </main>
    </DraftsContext.Provider>
  );
}
