// The rank of a win among the four, and what was short of the next.
import type { JSX } from 'preact';
import { type GameReport, type Rank, RANKS } from '../../platform/game.ts';
import { type Phrase, say } from '../../platform/language.ts';
import { ENDED_WORDS } from './ended-words.ts';

export const RANK_NAMES: Readonly<Record<Rank, Phrase>> = {
  ghost: { en: 'Ghost', fr: 'Fantôme' },
  shadow: { en: 'Shadow', fr: 'Ombre' },
  hunter: { en: 'Hunter', fr: 'Chasseur' },
  storm: { en: 'Storm', fr: 'Tempête' },
};

export function RankLadder({ name, shortOfNext }: NonNullable<GameReport['rank']>): JSX.Element {
  const next = RANKS[RANKS.indexOf(name) - 1];
  return (
    <div class="rank">
      <ol aria-label={say(ENDED_WORDS.rank)}>
        {RANKS.toReversed().map((rank) => (
          <li key={rank} aria-current={rank === name}>
            {say(RANK_NAMES[rank])}
          </li>
        ))}
      </ol>
      <p class="hint">
        {shortOfNext
          ? say(ENDED_WORDS.shortOf, { rank: RANK_NAMES[next], what: shortOfNext })
          : say(ENDED_WORDS.topRank)}
      </p>
    </div>
  );
}
