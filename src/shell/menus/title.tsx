// The title screen, over the running demo.
import type { JSX } from 'preact';
import { say } from '../../platform/language.ts';
import { attempt } from '../flow/failure.ts';
import { launch } from '../flow/runs.ts';
import { page } from '../flow/state.ts';
import { words } from '../words.ts';
import { useFirstFocus } from './panel.tsx';

export function Title(): JSX.Element {
  return (
    <main class="title" ref={useFirstFocus()}>
      <h1>Dédale</h1>
      <nav>
        <button onClick={() => attempt(launch({ game: 'labyrinth' }))}>{say(words.play)}</button>
        <button onClick={() => (page.value = 'settings')}>{say(words.settings)}</button>
      </nav>
    </main>
  );
}
