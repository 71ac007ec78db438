// Tells the player of trouble with the save, without stopping the game.
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { say } from '../../platform/language.ts';
import { screenOf } from '../flow/flow.ts';
import { useShell } from '../shell.ts';
import { SAVE_TROUBLES, WORDS } from '../words.ts';

/** In play the mouse may be captured, so there the notice leaves by itself. */
const SHOWN_IN_PLAY_MS = 6000;

export function SaveNotice(): JSX.Element | undefined {
  const { flow, save } = useShell();
  const trouble = save.trouble.value;
  const isPlaying = screenOf(flow.value) === 'playing';
  const dismiss = (): void => (save.trouble.value = undefined);
  useEffect(() => {
    const timer = trouble && isPlaying ? setTimeout(dismiss, SHOWN_IN_PLAY_MS) : undefined;
    return () => clearTimeout(timer);
  }, [trouble, isPlaying]);
  return (
    trouble && (
      <div class="notice" role="alert">
        {say(SAVE_TROUBLES[trouble])}
        <button onClick={dismiss}>{say(WORDS.dismiss)}</button>
      </div>
    )
  );
}
