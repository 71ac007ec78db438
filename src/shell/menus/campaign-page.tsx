// The campaign's mazes, with the medals and the best time earned in each.
import type { JSX } from 'preact';
import { say } from '../../platform/language.ts';
import { progress } from '../../platform/save/records.ts';
import { CAMPAIGN } from '../campaign.ts';
import { attempt } from '../flow/failure.ts';
import { recordIdOf } from '../flow/runs.ts';
import { nextInCampaign, playCampaign } from '../mazes/campaign-run.ts';
import { WORDS } from '../words.ts';
import { Medals } from './medals.tsx';
import { BackButton, Panel } from './panel.tsx';
import { bestResults } from './results.ts';

export function CampaignPage(): JSX.Element {
  const next = nextInCampaign();
  return (
    <Panel kind="campaign" heading={say(WORDS.campaign)} actions={<BackButton />}>
      <div class="cards">
        {CAMPAIGN.map(({ id, name, idea }, index) => (
          <button key={id} aria-current={index === next} onClick={() => attempt(playCampaign(index))}>
            <b>
              <span class="numeral">{index + 1}</span> {say(name)}
            </b>
            <span>{say(idea)}</span>
            <span class="earned">
              <Medals earned={progress.get(id) ?? []} />
              {bestResults(recordIdOf({ game: 'labyrinth', mazeId: id }, ''))[0] ?? (progress.get(id) && '✓')}
            </span>
          </button>
        ))}
      </div>
    </Panel>
  );
}
