// The ending of a pack that is all won: the author's words, those for the way it was won, and the count of each rank.
import type { JSX } from 'preact';
import { RANKS } from '../../platform/game.ts';
import { say } from '../../platform/language.ts';
import { type Pack, phraseIn } from '../../platform/pack/pack.ts';
import { RANK_NAMES } from '../menus/rank.tsx';
import { useShell } from '../shell.ts';
import { WORDS } from '../words.ts';
import { overallRank, ranksIn } from './tally.ts';
import { PACK_WORDS } from './words.ts';

export function Ending({ pack }: { readonly pack: Pack }): JSX.Element {
  const ranks = ranksIn(pack, useShell().save);
  const overall = overallRank(ranks);
  const epilogue = overall && phraseIn(pack.words, `ending.${overall}`);
  return (
    <section class="ending">
      <h2>{say(WORDS.theEnd)}</h2>
      <p>{say(phraseIn(pack.words, 'ending') ?? PACK_WORDS.ending)}</p>
      {epilogue && <p>{say(epilogue)}</p>}
      <ul>
        {RANKS.filter((rank) => ranks.includes(rank)).map((rank) => (
          <li key={rank} aria-current={rank === overall}>
            {say(RANK_NAMES[rank])} × {ranks.filter((each) => each === rank).length}
          </li>
        ))}
      </ul>
    </section>
  );
}
