// The workshop: a maze's text beside its live plan. The shell loads it on demand, and keeps it
// mounted but hidden while the maze is played.
import { effect } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo } from 'preact/hooks';
import { say } from '../platform/language.ts';
import type { MazeSource } from '../platform/maze-files.ts';
import type { Pack } from '../platform/pack/pack.ts';
import type { Save } from '../platform/save/save.ts';
import { CreateDialog } from './dialogs/create.tsx';
import { closeDialog } from './dialogs/dialog.tsx';
import { DraftsDialog } from './dialogs/drafts.tsx';
import { HelpDialog } from './dialogs/help.tsx';
import { ShareDialog } from './dialogs/share.tsx';
import { DraftsContext } from './drafts/context.ts';
import { Drafts } from './drafts/drafts.ts';
import { checkImages } from './drafts/images.ts';
import { openFiles, openSource } from './drafts/opening.ts';
import { FilePicker } from './drafts/picker.tsx';
import { IconButton } from './icons.tsx';
import { type Exits, Launcher, LauncherContext } from './launcher.ts';
import { listen } from './listeners.ts';
import { familyOf } from './maze/pieces.ts';
import { forgetLayer, keepOverlaid } from './overlays/overlay.ts';
import { PackDialog } from './pack/dialog.tsx';
import { openKeptPack } from './pack/open.ts';
import { chosenCamera } from './plan/camera.ts';
import { wetStrokes } from './plan/painting.ts';
import { Palette } from './plan/palette.tsx';
import { Plan } from './plan/plan.tsx';
import { keepSelectionTrue } from './plan/selection.ts';
import { closePlaytest, keepPlaytesting } from './playtest/playtest.ts';
import { Results } from './playtest/results.tsx';
import {
  brush,
  cursor,
  dialog,
  doc,
  inspected,
  isShowing,
  nameInHeader,
  notice,
  unfoldsText,
} from './state.ts';
import { dropWaiting, keepSurveying } from './surveying.ts';
import { tabSignal } from './tab-memory.ts';
import { editor, loadText, replaceText } from './text/editor.ts';
import { TextPane } from './text/text-pane.tsx';
import { Toolbar } from './toolbar.tsx';
import { WORDS } from './words.ts';
import './workshop.css';
import './text/text.css';
import './plan/plan.css';
import './overlays/overlays.css';
import './playtest/playtest.css';
import './dialogs/dialogs.css';
import './small-screens.css';

export interface WorkshopProps extends Exits {
  readonly save: Save;
  readonly active: boolean;
  /** A maze from elsewhere in the game, which becomes a new draft, or a pack, which becomes several. */
  readonly opened?: MazeSource | Pack;
  /** Takes a dropped file that is a save. */
  readonly onImport: (file: Blob) => void;
  readonly onLeave: () => void;
}

const DIALOGS = {
  drafts: DraftsDialog,
  create: CreateDialog,
  share: ShareDialog,
  pack: PackDialog,
  help: HelpDialog,
};
const NOTICE_MILLISECONDS = 9000;

/** Forgets what belonged to the draft before. */
function turnToNewDraft(): void {
  closePlaytest();
  dropWaiting();
  wetStrokes.value = [];
  forgetLayer();
  chosenCamera.value = inspected.value = undefined;
  if (familyOf(brush.value) === 'fresco') brush.value = 'fresco';
}

function start(save: Save): Drafts {
  keepSurveying();
  keepOverlaid();
  keepPlaytesting();
  keepSelectionTrue();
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

export default function Workshop(props: WorkshopProps): JSX.Element {
  const { save, active, opened, onImport, onLeave } = props;
  const drafts = useMemo(() => start(save), []);
  const launcher = useMemo(() => new Launcher(drafts, props), []);
  const OpenDialog = active && dialog.value && DIALOGS[dialog.value];

  useLayoutEffect(() => {
    if (opened) void ('mazes' in opened ? openKeptPack(drafts, opened) : openSource(drafts, opened));
  }, [opened]);
  useLayoutEffect(() => {
    isShowing.value = active;
    // A dialog that stayed open would keep every other screen from being pressed.
    return active ? closeDialog : undefined;
  }, [active]);
  useLayoutEffect(() => (active ? listen({ drafts, onImport }, launcher) : undefined), [active, onImport]);
  useLayoutEffect(() => {
    // A finger is spared the keyboard until it taps the text.
    if (active && !OpenDialog && matchMedia('(any-pointer: fine), (any-pointer: none)').matches)
      editor.focus();
  }, [active, OpenDialog]);

  return (
    <DraftsContext.Provider value={drafts}>
      <LauncherContext.Provider value={launcher}>
        <main class={unfoldsText.value ? 'workshop' : 'workshop folded'} hidden={!active}>
          <Toolbar onLeave={onLeave} />
          <FilePicker onChoose={(files) => void openFiles({ drafts, onImport }, files)} />
          <TextPane />
          <section class="plan-pane" aria-label={say(WORDS.plan)}>
            <Palette />
            <Plan />
            <Results />
          </section>
          {OpenDialog && <OpenDialog />}
          <Notice />
        </main>
      </LauncherContext.Provider>
    </DraftsContext.Provider>
  );
}
