// Lets the player choose the key for each action of each game.
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Bindings, bindingsWithout } from '../../platform/input/bindings.ts';
import { keyName } from '../../platform/input/button-names.ts';
import { mouseSource } from '../../platform/input/mouse.ts';
import { WheelSteps } from '../../platform/input/wheel.ts';
import { say } from '../../platform/language.ts';
import { isReservedKey } from '../../platform/save/schema.ts';
import { CATALOGUE, GAME_IDS, type GameId } from '../catalogue.ts';
import { runShown } from '../flow/flow.ts';
import { gameOf } from '../flow/level.ts';
import { useShell } from '../shell.ts';
import { useModule } from '../use-module.ts';
import { SETTING_WORDS } from './words.ts';

/**
 * Takes the next key from the page, or the next click or turn of the wheel on the button that waits for it.
 * Escape, or a click anywhere else, gives nothing. Returns a way to stop.
 */
function captureInput(onInput: (key?: string) => void): () => void {
  const listening = new AbortController();
  const options = { capture: true, passive: false, signal: listening.signal };
  const wheel = new WheelSteps();
  const isOnButton = ({ target }: Event): boolean =>
    (target as Element).closest('[data-awaited=true]') !== null;
  const take = (event: Event, key?: string): void => {
    event.preventDefault();
    event.stopPropagation();
    onInput(key);
  };
  addEventListener(
    'keydown',
    (event) => event.repeat || take(event, event.code === 'Escape' ? undefined : event.code),
    options,
  );
  addEventListener(
    'wheel',
    (event) => {
      if (!isOnButton(event)) return;
      event.preventDefault();
      const step = wheel.read(event);
      if (step) onInput(step);
    },
    options,
  );
  addEventListener('contextmenu', (event) => event.preventDefault(), options);
  // A tap, or a pad's button, arrives as a click too.
  for (const type of ['click', 'auxclick'] as const) {
    addEventListener(
      type,
      (event) =>
        take(event, event.pointerType === 'mouse' && isOnButton(event) ? mouseSource(event) : undefined),
      options,
    );
  }
  return () => listening.abort();
}

function Keys({ game }: { readonly game: GameId }): JSX.Element {
  const { save, sources } = useShell();
  const controls = useModule(() => CATALOGUE[game].load())?.default.controls ?? {};
  const bindings = new Bindings(game, controls, sources);
  const awaited = useSignal<string | undefined>();
  const isRefused = useSignal(false);

  // A layout effect, so that a key pressed straight after the click is not missed.
  useLayoutEffect(() => {
    const action = awaited.value;
    if (action === undefined) return undefined;
    return captureInput((key) => {
      isRefused.value = key !== undefined && isReservedKey(key);
      if (key && !isRefused.value) save.changeSetting('bindings', bindings.withKey(action, key));
      awaited.value = undefined;
    });
  }, [awaited.value]);

  return (
    <>
      {isRefused.value && <strong role="alert">{say(SETTING_WORDS.reservedKey)}</strong>}
      <div class="bindings">
        {Object.entries(controls).map(([action, { label }]) => (
          <button
            key={action}
            data-awaited={awaited.value === action}
            onClick={() => (awaited.value = action)}
            onBlur={() => awaited.value === action && (awaited.value = undefined)}
          >
            <span>{say(label)}</span>{' '}
            {awaited.value === action
              ? say(SETTING_WORDS.pressKey)
              : bindings.keysOf(action).map((key) => <kbd key={key}>{keyName(key)}</kbd>)}
          </button>
        ))}
      </div>
      <button onClick={() => save.changeSetting('bindings', bindingsWithout(game))}>
        {say(SETTING_WORDS.reset)}
      </button>
    </>
  );
}

export function Rebinding(): JSX.Element {
  const run = runShown(useShell().flow.peek());
  const game = useSignal(run ? gameOf(run.level) : 'labyrinth');
  return (
    <>
      <label class="field">
        {say(SETTING_WORDS.keysFor)}
        <select
          value={game.value}
          onChange={(event) => (game.value = GAME_IDS[event.currentTarget.selectedIndex])}
        >
          {GAME_IDS.map((id) => (
            <option key={id} value={id}>
              {say(CATALOGUE[id].title)}
            </option>
          ))}
        </select>
      </label>
      <Keys key={game.value} game={game.value} />
    </>
  );
}
