// Lets the player choose the key for each action of each game.
import { useSignal, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Bindings } from '../../platform/input/bindings.ts';
import { keyName } from '../../platform/input/button-names.ts';
import { mouseSource, wheelSource } from '../../platform/input/keyboard-and-mouse.ts';
import { say } from '../../platform/language.ts';
import { CATALOGUE, GAME_IDS } from '../catalogue.ts';
import { attempt } from '../flow/failure.ts';
import { run } from '../flow/state.ts';
import { WORDS } from './words.ts';

/** Takes the next key, mouse button or turn of the wheel from the page. Returns a way to stop. */
function captureInput(onInput: (key: string) => void): () => void {
  const listening = new AbortController();
  const options = { capture: true, passive: false, signal: listening.signal };
  const take = (event: Event, key: string): void => {
    event.preventDefault();
    event.stopPropagation();
    onInput(key);
  };
  addEventListener('keydown', (event) => !event.repeat && take(event, event.code), options);
  addEventListener('wheel', (event) => take(event, wheelSource(event)), options);
  addEventListener('contextmenu', (event) => event.preventDefault(), options);
  for (const type of ['click', 'auxclick'] as const) {
    // A tap, or a pad's button, arrives as a click too: it cancels.
    addEventListener(
      type,
      (event) => take(event, event.pointerType === 'mouse' ? mouseSource(event) : 'Escape'),
      options,
    );
  }
  return () => listening.abort();
}

export function Rebinding(): JSX.Element {
  const game = useSignal(run.peek()?.plan.game ?? 'labyrinth');
  const bindings = useSignal<Bindings | undefined>();
  const awaited = useSignal<string | undefined>();
  const isRefused = useSignal(false);

  useSignalEffect(() => {
    const id = game.value;
    attempt(
      CATALOGUE[id].load().then(({ default: { controls } }) => {
        if (game.peek() === id) bindings.value = new Bindings(id, controls);
      }),
    );
  });
  // A layout effect, so that a key pressed straight after the click is not missed.
  useLayoutEffect(() => {
    const action = awaited.value;
    if (action === undefined) return undefined;
    return captureInput((key) => {
      isRefused.value = key !== 'Escape' && !bindings.value?.rebind(action, key);
      awaited.value = undefined;
    });
  }, [awaited.value]);

  return (
    <>
      <label class="field">
        {say(WORDS.keysFor)}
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
      {isRefused.value && <strong role="alert">{say(WORDS.reservedKey)}</strong>}
      <div class="bindings">
        {Object.entries(bindings.value?.controls ?? {}).map(([action, { label }]) => (
          <button key={action} onClick={() => (awaited.value = action)}>
            <span>{say(label)}</span>{' '}
            {awaited.value === action
              ? say(WORDS.pressKey)
              : bindings.value?.keysOf(action).map((key) => <kbd key={key}>{keyName(key)}</kbd>)}
          </button>
        ))}
      </div>
      <button onClick={() => bindings.value?.reset()}>{say(WORDS.reset)}</button>
    </>
  );
}
