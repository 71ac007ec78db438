// The page's entry: connects the devices, the loop and the menus, then opens what the address asks for.
import './theme.css';
import './stage.css';
import './menus/menus.css';
import './menus/title.css';
import './menus/touch-pad.css';
import { effect } from '@preact/signals';
import { render } from 'preact';
import { Gamepads } from '../platform/input/gamepad.ts';
import { listenToKeyboardAndMouse } from '../platform/input/keyboard-and-mouse.ts';
import { device } from '../platform/input/sources.ts';
import { language } from '../platform/language.ts';
import { App } from './app.tsx';
import { attempt } from './flow/failure.ts';
import { startLoop } from './flow/frames.ts';
import { hasLink, openAddress } from './flow/opening.ts';
import { isForGame, watchForPauses } from './flow/pausing.ts';
import { onKeyDown, onPadPress } from './flow/shortcuts.ts';
import { stageElement } from './flow/stage.ts';
import { screen } from './flow/state.ts';
import { listenForDrops } from './mazes/files.ts';
import { keepForOffline } from './offline/register.ts';

effect(() => {
  const html = document.documentElement;
  html.lang = language.value;
  html.dataset.screen = screen.value;
  html.dataset.device = device.value;
});

// The shell hears each key before the game does.
addEventListener('keydown', onKeyDown);
listenToKeyboardAndMouse(stageElement, isForGame);
watchForPauses();
startLoop(new Gamepads(onPadPress));
render(<App />, document.querySelector('#shell') as HTMLElement);
listenForDrops();
attempt(openAddress());
addEventListener('hashchange', () => hasLink() && attempt(openAddress()));
keepForOffline();
