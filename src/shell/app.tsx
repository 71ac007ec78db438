// Draws whichever menu the flow calls for, over the stage.
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { device } from '../platform/input/device.ts';
import { Badge, ForfeitCard } from './agents/on-demand.ts';
import { takeFiles } from './devices/dropping.ts';
import { type FlowPlace, hasBegun, placeShown, type Run, screenOf } from './flow/flow.ts';
import { Failed } from './menus/failed.tsx';
import { MazeChooser } from './menus/maze-chooser.tsx';
import { MouseHint } from './menus/mouse-hint.tsx';
import { Paused } from './menus/paused.tsx';
import { Question, wordingOf } from './menus/question.tsx';
import { Ready } from './menus/ready.tsx';
import { SaveNotice } from './menus/save-notice.tsx';
import { useShell } from './shell.ts';
import { onDemand, useModule } from './use-module.ts';

const ArcadePage = onDemand(async () => (await import('./menus/arcade-page.tsx')).ArcadePage, 'arcade');
const SettingsPage = onDemand(
  async () => (await import('./settings/settings-page.tsx')).SettingsPage,
  'settings',
);
const ImportPage = onDemand(async () => (await import('./settings/import-page.tsx')).ImportPage, 'import');
const PackPage = onDemand(async () => (await import('./packs/pack-page.tsx')).PackPage, 'pack');
const LibraryPage = onDemand(async () => (await import('./packs/library-page.tsx')).LibraryPage, 'library');

function RunCard({ run }: { readonly run: Run }): JSX.Element | undefined {
  const { runs, send } = useShell();
  const live = runs.of(run);
  const { phase } = run;
  // It comes while the game is played.
  const ended = useModule(() => import('./menus/ended.tsx'), { isWanted: hasBegun(run) });
  const isTouch = device.value === 'touch';
  const touch = useModule(() => import('./menus/touch-pad.tsx'), { isWanted: isTouch });
  if (!live) return undefined;
  const ownCard = live.ownCard?.({ run, live });
  if (ownCard) return ownCard;
  switch (phase.name) {
    case 'loading':
      return undefined;
    case 'ready':
      return <Ready run={run} live={live} />;
    case 'playing':
      if (live.session.Overlay)
        return <live.session.Overlay input={live.input} onLeave={() => send({ type: 'leave' })} />;
      return (
        <>
          {isTouch ? touch && <touch.TouchPad run={run} live={live} /> : <MouseHint />}
          {run.level.agents && <Badge level={run.level} />}
        </>
      );
    case 'paused':
      return <Paused run={run} live={live} />;
    case 'asking':
      return (
        <Question
          wording={wordingOf(phase.about, live)}
          onYes={() => send({ ...phase.about, isSure: true })}
        />
      );
    case 'ended':
      return ended && <ended.Ended run={run} live={live} />;
  }
}

function Menu({ place }: { readonly place: FlowPlace }): JSX.Element | undefined {
  switch (place.kind) {
    case 'pack':
      return <PackPage key={place.pack} place={place} />;
    case 'library':
      return <LibraryPage />;
    case 'arcade':
      return <ArcadePage />;
    case 'settings':
      return <SettingsPage />;
    case 'import':
      return <ImportPage file={place.file} />;
    case 'run':
      return <RunCard key={place.id} run={place} />;
    case 'error':
      if (place.failure.cause === 'agent')
        return <ForfeitCard key={place} {...place} failure={place.failure} />;
      return <Failed key={place} {...place} failure={place.failure} />;
    case 'title':
    case 'reading':
    case 'workshop':
      return undefined;
  }
}

export function App(): JSX.Element {
  const shell = useShell();
  const { flow, send, save } = shell;
  const place = placeShown(flow.value);
  const [isAtTitle, isInWorkshop] = [place.kind === 'title', place.kind === 'workshop'];
  // Once loaded it stays, hidden while a game plays, with its undo history.
  const workshop = useModule(() => import('../workshop/workshop.tsx'), {
    page: 'workshop',
    isWanted: isInWorkshop,
  });
  // It comes while its demo loads, and a game that is opened by its address does without.
  const title = useModule(() => import('./menus/title.tsx'), { isWanted: isAtTitle });
  const screen = (isInWorkshop && !workshop) || (isAtTitle && !title) ? 'loading' : screenOf(flow.value);
  useLayoutEffect(() => void (document.documentElement.dataset.screen = screen), [screen]);
  return (
    <>
      <MazeChooser />
      {workshop && (
        <workshop.default
          save={save}
          active={isInWorkshop}
          opened={flow.value.edited}
          onPlay={(maze) => send({ type: 'open', level: { kind: 'draft', maze }, skipsCard: true })}
          onPlayPack={(zip) => takeFiles(shell, [zip])}
          onWatch={(replay) => send({ type: 'open', level: { kind: 'replay', ...replay } })}
          onImport={(file) => send({ type: 'visit', place: { kind: 'import', file } })}
          onLeave={() => send({ type: 'leave' })}
        />
      )}
      {screen !== 'loading' && (isAtTitle ? title && <title.Title /> : <Menu place={place} />)}
      <SaveNotice />
    </>
  );
}
