// Tells the player of trouble with the save, without stopping the game.
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { say } from '../../platform/language.ts';
import { saveTrouble } from '../../platform/save/shelf.ts';
import { screen } from '../flow/state.ts';
import { SAVE_TROUBLES, WORDS } from '../words.ts';

/** In play the mouse may be captured, so there the notice leaves by itself. */
const SHOWN_IN_PLAY_MS = 6000;

function dismiss(): void {
  saveTrouble.value = undefined;
}

export function SaveNotice(): JSX.Element | undefined {
  const trouble = saveTrouble.value;
  const isPlaying = screen.value === 'playing';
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
