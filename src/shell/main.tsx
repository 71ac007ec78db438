// The composition root: builds every part of the shell, and connects it to the browser. No other module of
// the shell or the platform does anything until it is called.
import './theme.css';
import './stage.css';
import './menus/menus.css';
import { effect } from '@preact/signals';
import { render } from 'preact';
import { Speakers } from '../platform/audio/speakers.ts';
import { device, watchDevice } from '../platform/input/device.ts';
import { Gamepads, padSource } from '../platform/input/gamepad.ts';
import { learnKeyboardLayout } from '../platform/input/keyboard-layout.ts';
import { PointerLock } from '../platform/input/pointer-lock.ts';
import { Sources } from '../platform/input/sources.ts';
import { language } from '../platform/language.ts';
import type { Pack } from '../platform/pack/pack.ts';
import { openBrowserSave, openDatabase } from '../platform/save/browser-save.ts';
import { defaultSettings, settings } from '../platform/settings.ts';
import { App } from './app.tsx';
import { connectDevices } from './devices/connect.ts';
import { listenForDrops } from './devices/dropping.ts';
import { guardInput } from './devices/guarding.ts';
import { InputGuard } from './devices/input-guard.ts';
import { onPadPress } from './devices/shortcuts.ts';
import { openingFlow, readQuery } from './flow/address.ts';
import { followHistory } from './history.ts';
import { readHosting } from './hosting.ts';
import { createNavigation } from './navigation.ts';
import { keepForOffline } from './offline/register.ts';
import { PackLibrary } from './packs/library.ts';
import { Display } from './runs/display.ts';
import { LiveRuns } from './runs/live-runs.ts';
import { startLoop } from './runs/loop.ts';
import { type Shell, ShellContext } from './shell.ts';

const hosting = readHosting();
const sitePack: Pack | undefined = hosting.site && JSON.parse(hosting.site);
// An exported site may share its origin with others, and with the game itself.
const storagePrefix = sitePack ? `site:${new URL('.', location.href).pathname}:` : '';
const save = openBrowserSave(storagePrefix);
const packs = new PackLibrary(openDatabase(`${storagePrefix}dedale-packs`, 'kept'), sitePack);
const defaults = defaultSettings(matchMedia('(prefers-reduced-motion: reduce)').matches);
effect(() => void (settings.value = { ...defaults, ...save.chosenSettings() }));
effect(() => {
  document.documentElement.lang = language.value;
  document.documentElement.dataset.device = device.value;
});

const url = new URL(location.href);
const query = readQuery(url);
const navigation = createNavigation(openingFlow(url, hosting, sitePack?.id));
if (!sitePack && Object.keys(hosting).length > 0)
  void import('./levels/served.ts').then(({ watchServed }) =>
    watchServed(() => navigation.send({ type: 'saved' })),
  );

const display = new Display(document.querySelector('#stage') as HTMLElement, query);
const speaker = new Speakers();
const sources = new Sources();
const guard = new InputGuard();
const shell: Shell = {
  ...navigation,
  save,
  packs,
  hosting,
  display,
  sources,
  runs: new LiveRuns({ ...navigation, display, sources, speaker, save, packs, seed: query.seed }),
  pads: new Gamepads(sources, (button) => {
    speaker.wake();
    return onPadPress(navigation, button, guard.press(padSource(button), performance.now()));
  }),
  pointerLock: new PointerLock(display.element, () => {
    navigation.send({ type: 'pause' });
    guard.expect('Escape', performance.now());
  }),
  isReadyOffline: keepForOffline(),
};

// The guard comes after those that must hear everything, and before those that act.
watchDevice();
learnKeyboardLayout();
guardInput(guard, navigation);
connectDevices(shell);
listenForDrops(shell);
followHistory(navigation);
startLoop(shell);
render(
  <ShellContext.Provider value={shell}>
    <App />
  </ShellContext.Provider>,
  document.querySelector('#shell') as HTMLElement,
);
