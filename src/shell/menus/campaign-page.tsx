// The campaign's mazes, with the medals, the best rank and the best time earned in each.
import type { JSX } from 'preact';
import { RANKS } from '../../platform/game.ts';
import { say } from '../../platform/language.ts';
import { CAMPAIGN } from '../levels/campaign.ts';
import { nextInCampaign } from '../levels/progress.ts';
import { useShell } from '../shell.ts';
import { WORDS } from '../words.ts';
import { Medals } from './medals.tsx';
import { BackButton, Panel } from './panel.tsx';
import { RANK_NAMES } from './rank.tsx';
import { bestResultOf } from './results.ts';

export function CampaignPage(): JSX.Element {
  const { send, save } = useShell();
  const next = nextInCampaign(save);
  return (
    <Panel kind="campaign" heading={say(WORDS.campaign)} actions={<BackButton />}>
      <div class="cards">
        {CAMPAIGN.map(({ id, name, idea }, index) => {
          const level = { kind: 'campaign', id } as const;
          const medals = save.progress.get(id);
          const rank = RANKS.find((each) => medals?.includes(each));
          return (
            <button key={id} aria-current={index === next} onClick={() => send({ type: 'open', level })}>
              <b>
                <span class="numeral">{index + 1}</span> {say(name)}
              </b>
              <span>{say(idea)}</span>
              <span class="earned">
                <Medals earned={medals ?? []} />
                {rank && <i>{say(RANK_NAMES[rank])}</i>}
                {bestResultOf(save, level) ?? (medals && '✓')}
              </span>
            </button>
          );
        })}
      </div>
    </Panel>
  );
}
