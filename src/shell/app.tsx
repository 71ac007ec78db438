// Draws whichever menu the flow calls for, over the stage.
import { signal } from '@preact/signals';
import type { ComponentType, JSX } from 'preact';
import { device } from '../platform/input/sources.ts';
import { launchAndPlay } from './flow/endings.ts';
import { attempt } from './flow/failure.ts';
import { showTitle } from './flow/runs.ts';
import { ending, failure, type Page, page, run, screen } from './flow/state.ts';
import { workshop } from './flow/workshop.ts';
import { ArcadePage } from './menus/arcade-page.tsx';
import { CampaignPage } from './menus/campaign-page.tsx';
import { Ended } from './menus/ended.tsx';
import { Failed } from './menus/failed.tsx';
import { MazeChooser } from './menus/maze-chooser.tsx';
import { Paused } from './menus/paused.tsx';
import { Ready } from './menus/ready.tsx';
import { SaveNotice } from './menus/save-notice.tsx';
import { Title } from './menus/title.tsx';
import { TouchPad } from './menus/touch-pad.tsx';

const loadedSettings = signal<ComponentType | undefined>();

/** The settings load on demand, with their long table of parameters. */
function SettingsPage(): JSX.Element | undefined {
  const Loaded = loadedSettings.value;
  if (!Loaded)
    attempt(
      import('./settings/settings-page.tsx').then((module) => (loadedSettings.value = module.SettingsPage)),
    );
  return Loaded && <Loaded />;
}

const PAGES: Readonly<Record<Page, ComponentType>> = {
  campaign: CampaignPage,
  arcade: ArcadePage,
  settings: SettingsPage,
};

function Menu(): JSX.Element | undefined {
  const current = run.value;
  const OpenPage = page.value && PAGES[page.value];
  if (OpenPage) return <OpenPage />;
  switch (screen.value) {
    case 'title':
      return <Title />;
    case 'ready':
      return current && <Ready run={current} />;
    case 'playing':
      return current && device.value === 'touch' ? <TouchPad run={current} /> : undefined;
    case 'paused':
      return current && <Paused run={current} />;
    case 'won':
    case 'lost':
      return current && ending.value && <Ended run={current} {...ending.value} />;
    case 'error':
      return failure.value && <Failed failure={failure.value} />;
    default:
      return undefined;
  }
}

function LoadedWorkshop(): JSX.Element | undefined {
  if (!workshop.value) return undefined;
  const { Workshop, opened } = workshop.value;
  return (
    <Workshop
      active={screen.value === 'workshop'}
      opened={opened}
      onPlay={(maze) => attempt(launchAndPlay({ game: 'labyrinth', maze, purpose: 'workshop' }))}
      onLeave={() => attempt(showTitle())}
    />
  );
}

export function App(): JSX.Element {
  return (
    <>
      <MazeChooser />
      <LoadedWorkshop />
      <Menu />
      <SaveNotice />
    </>
  );
}
