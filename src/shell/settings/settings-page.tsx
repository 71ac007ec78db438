// The settings, in tabs.
import './settings.css';
import { signal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { say } from '../../platform/language.ts';
import { settings } from '../../platform/settings.ts';
import { BackButton, Panel } from '../menus/panel.tsx';
import { WORDS as MENU_WORDS } from '../words.ts';
import { CustomDifficulty } from './custom-difficulty.tsx';
import { Choice, Slider, Switch } from './fields.tsx';
import { Rebinding } from './rebinding.tsx';
import { SaveTransfer } from './save-transfer.tsx';
import { WORDS } from './words.ts';

const isFullscreen = signal(Boolean(document.fullscreenElement));
document.addEventListener(
  'fullscreenchange',
  () => (isFullscreen.value = Boolean(document.fullscreenElement)),
);

function toggleFullscreen(event: Event): void {
  // The box follows the browser, which may refuse.
  event.preventDefault();
  (isFullscreen.value ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(
    () => {},
  );
}

const TABS = {
  game: () => (
    <>
      <Choice name="language" />
      <Switch name="captions" />
      <Switch name="passCabinets" />
      <Choice name="difficulty" />
      <p class="hint">{say(WORDS.fromNextRun)}</p>
      {settings.value.difficulty === 'custom' && <CustomDifficulty />}
    </>
  ),
  controls: () => (
    <>
      <Slider name="sensitivity" />
      <Switch name="invert" />
      <Rebinding />
    </>
  ),
  picture: () => (
    <>
      {document.fullscreenEnabled && (
        <label class="field">
          {say(WORDS.fullscreen)}
          <input type="checkbox" checked={isFullscreen.value} onClick={toggleFullscreen} />
        </label>
      )}
      <Slider name="fieldOfView" />
      <Slider name="bob" />
      <Slider name="shake" />
      <Slider name="flashes" />
      <Choice name="quality" />
      <p class="hint">{say(WORDS.fromNextRun)}</p>
    </>
  ),
  sound: () => (
    <>
      <Slider name="masterVolume" />
      <Slider name="musicVolume" />
      <Slider name="effectsVolume" />
    </>
  ),
  save: SaveTransfer,
} satisfies Record<string, () => JSX.Element>;

type TabName = keyof typeof TABS;

export function SettingsPage(): JSX.Element {
  const open = useSignal<TabName>('game');
  const Tab = TABS[open.value];
  return (
    <Panel kind="settings" heading={say(MENU_WORDS.settings)} actions={<BackButton />}>
      <nav class="row tabs">
        {(Object.keys(TABS) as TabName[]).map((name) => (
          <button key={name} aria-pressed={name === open.value} onClick={() => (open.value = name)}>
            {say(WORDS[name])}
          </button>
        ))}
      </nav>
      <Tab />
    </Panel>
  );
}
