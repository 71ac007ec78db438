// The arcade: every game but the labyrinth.
import type { JSX } from 'preact';
import { say } from '../../platform/language.ts';
import { CATALOGUE, GAME_IDS } from '../catalogue.ts';
import { attempt } from '../flow/failure.ts';
import { launch } from '../flow/runs.ts';
import { WORDS } from '../words.ts';
import { BackButton, Panel } from './panel.tsx';

export function ArcadePage(): JSX.Element {
  return (
    <Panel kind="arcade" heading={say(WORDS.arcade)} actions={<BackButton />}>
      <div class="cards">
        {GAME_IDS.filter((id) => id !== 'labyrinth').map((id) => (
          <button key={id} onClick={() => attempt(launch({ game: id }))}>
            <img alt="" src={new URL(`../../../assets/ornament/${id}.svg`, import.meta.url).href} />
            <b>{say(CATALOGUE[id].title)}</b>
            <span>{say(CATALOGUE[id].blurb)}</span>
          </button>
        ))}
      </div>
    </Panel>
  );
}
