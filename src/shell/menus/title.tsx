// The title screen, over the running demo.
import type { JSX } from 'preact';
import { say } from '../../platform/language.ts';
import { CAMPAIGN } from '../campaign.ts';
import { attempt } from '../flow/failure.ts';
import { launch } from '../flow/runs.ts';
import { page } from '../flow/state.ts';
import { openWorkshop } from '../flow/workshop.ts';
import { nextInCampaign, playCampaign } from '../mazes/campaign-run.ts';
import { ENDLESS_RECORD, playDaily, playEndless } from '../mazes/generated.ts';
import { WORDS } from '../words.ts';
import { chooseMazeFiles } from './maze-chooser.tsx';
import { useFirstFocus } from './panel.tsx';
import { bestResults } from './results.ts';

export function Title(): JSX.Element {
  const next = nextInCampaign();
  const [depth] = bestResults(ENDLESS_RECORD);
  return (
    <main class="title" ref={useFirstFocus()}>
      <header>
        <h1>Dédale</h1>
        <p>{say(WORDS.tagline)}</p>
      </header>
      <nav>
        {next > 0 && (
          <button onClick={() => attempt(playCampaign(next))}>
            {say(WORDS.continue)} <small>{say(CAMPAIGN[next].name)}</small>
          </button>
        )}
        <button onClick={() => attempt(launch({ game: 'labyrinth' }))}>{say(WORDS.play)}</button>
        <button onClick={() => (page.value = 'campaign')}>
          {say(WORDS.campaign)} {next === 0 && <small>{say(WORDS.learnHere)}</small>}
        </button>
        <button onClick={() => attempt(playDaily())}>{say(WORDS.daily)}</button>
        <button onClick={() => attempt(playEndless())}>
          {say(WORDS.endless)} {depth && <small>{say(WORDS.depth, { depth })}</small>}
        </button>
        <button onClick={() => (page.value = 'arcade')}>{say(WORDS.arcade)}</button>
        <button onClick={() => attempt(openWorkshop())}>{say(WORDS.workshop)}</button>
        <button onClick={chooseMazeFiles}>{say(WORDS.openMaze)}</button>
        <button onClick={() => (page.value = 'settings')}>{say(WORDS.settings)}</button>
      </nav>
    </main>
  );
}
