// The settings, in tabs.
import './settings.css';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { say } from '../../platform/language.ts';
import { settings } from '../../platform/settings.ts';
import { BackButton, Panel } from '../menus/panel.tsx';
import { WORDS } from '../words.ts';
import { CustomDifficulty } from './custom-difficulty.tsx';
import { Choice, Slider, Switch } from './fields.tsx';
import { PadRebinding } from './pad-rebinding.tsx';
import { Rebinding } from './rebinding.tsx';
import { SaveTransfer } from './save-transfer.tsx';
import { SETTING_WORDS } from './words.ts';

function Fullscreen(): JSX.Element {
  const isOn = useSignal(Boolean(document.fullscreenElement));
  useEffect(() => {
    const follow = (): unknown => (isOn.value = Boolean(document.fullscreenElement));
    document.addEventListener('fullscreenchange', follow);
    return () => document.removeEventListener('fullscreenchange', follow);
  }, []);
  function toggle(event: Event): void {
    // The box follows the browser, which may refuse.
    event.preventDefault();
    (isOn.value ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(() => {});
  }
  return (
    <label class="field">
      {say(SETTING_WORDS.fullscreen)}
      <input type="checkbox" checked={isOn.value} onClick={toggle} />
    </label>
  );
}

const TABS = {
  game: () => (
    <>
      <Choice name="language" />
      <Switch name="captions" />
      <Switch name="ownGhost" />
      <Switch name="passCabinets" />
      <Choice name="difficulty" />
      <p class="hint">{say(SETTING_WORDS.difficultyNote)}</p>
      {settings.value.difficulty === 'custom' && <CustomDifficulty />}
    </>
  ),
  controls: () => (
    <>
      <Slider name="sensitivity" />
      <Switch name="invert" />
      <PadRebinding />
      <Rebinding />
    </>
  ),
  picture: () => (
    <>
      {document.fullscreenEnabled && <Fullscreen />}
      <Slider name="fieldOfView" />
      <Slider name="bob" />
      <Slider name="shake" />
      <Slider name="flashes" />
      <Choice name="quality" />
      <p class="hint">{say(SETTING_WORDS.qualityNote)}</p>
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
    <Panel kind="settings" heading={say(WORDS.settings)} actions={<BackButton />}>
      <nav class="row tabs">
        {(Object.keys(TABS) as TabName[]).map((name) => (
          <button key={name} aria-pressed={name === open.value} onClick={() => (open.value = name)}>
            {say(SETTING_WORDS[name])}
          </button>
        ))}
      </nav>
      <Tab />
    </Panel>
  );
}
