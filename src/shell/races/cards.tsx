// What a maze's cards show of ghosts: before a run, whom it is against; after, by how much, and the link to it.
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { formatClock, TICK_SECONDS } from '../../core/time.ts';
import { gapOf } from '../../labyrinth/ghost/gap.ts';
import { writeRaceLink } from '../../labyrinth/ghost/link.ts';
import { LONGEST_LINK, LONGEST_SAFE_LINK } from '../../platform/fragment.ts';
import type { Ghost } from '../../platform/ghost.ts';
import { say } from '../../platform/language.ts';
import { settings } from '../../platform/settings.ts';
import { titleOf } from '../levels/names.ts';
import type { RunProps } from '../menus/run-card.tsx';
import type { LiveRun } from '../runs/live-runs.ts';
import { useShell } from '../shell.ts';
import { raceOf } from './own-runs.ts';
import { WORDS } from './words.ts';
import './cards.css';

const timeOf = ({ ticks }: Ghost): string => formatClock(ticks * TICK_SECONDS, 1);

function invitationOf({ level, opponent, difficulty, bestRun }: LiveRun): string | undefined {
  if (opponent?.isOwn) return say(WORDS.ownWaits, { time: timeOf(opponent.ghost) });
  if (opponent && difficulty !== 'custom')
    return say(WORDS.rivalWaits, { time: timeOf(opponent.ghost), difficulty: WORDS[difficulty] });
  if (level.race) return say(WORDS.changedSinceLink);
  return bestRun && settings.value.ownGhost ? say(WORDS.changedSinceBest) : undefined;
}

export function BeforeRace({ live }: RunProps): JSX.Element {
  const { send } = useShell();
  const file = live.bestRun?.replay;
  const invitation = invitationOf(live);
  const watch = (): void => send({ type: 'open', level: { kind: 'replay', name: say(titleOf(live)), file } });
  return (
    <div class="race-row">
      {invitation && <p class="race-news">{invitation}</p>}
      {file && <button onClick={watch}>{say(WORDS.watchBest)}</button>}
    </div>
  );
}

function Margin({ live: { opponent }, mine }: { live: LiveRun; mine?: Ghost }): JSX.Element | undefined {
  if (!opponent) return undefined;
  const whom = opponent.isOwn ? WORDS.own : WORDS.rival;
  if (!mine)
    return opponent.isOwn ? undefined : (
      <p class="hint">{say(WORDS.unbeaten, { whom, time: timeOf(opponent.ghost) })}</p>
    );
  const behind = (mine.ticks - opponent.ghost.ticks) * TICK_SECONDS;
  const side = behind === 0 ? 'tied' : behind > 0 ? 'behind' : 'ahead';
  const gap = gapOf(Math.abs(behind), Math.abs(behind) < 0.1 ? 2 : 1);
  return (
    <p class="race-news" data-lead={side}>
      {say(WORDS[side], { gap, whom })}
    </p>
  );
}

function Link({ live, mine, url }: { live: LiveRun; mine: Ghost; url: string }): JSX.Element {
  const copy = useSignal<'offered' | 'done' | 'refused'>('offered');
  if (url.length > LONGEST_LINK) return <p class="hint">{say(WORDS.tooLarge)}</p>;
  async function copyLink(): Promise<void> {
    try {
      await navigator.clipboard.writeText(url);
      copy.value = 'done';
    } catch {
      copy.value = 'refused';
    }
  }
  // It rejects when the player closes the sheet.
  const share = (): Promise<void> =>
    navigator
      .share({ url, text: say(WORDS.invitation, { maze: titleOf(live), time: timeOf(mine) }) })
      .catch(() => {});
  return (
    <div class="race-row">
      {copy.value === 'refused' ? (
        <label>
          {say(WORDS.copyByHand)}
          <input
            type="text"
            readOnly
            value={url}
            ref={(input) => input?.focus()}
            onFocus={(event) => event.currentTarget.select()}
          />
        </label>
      ) : (
        <button aria-live="polite" onClick={copyLink}>
          {say(copy.value === 'done' ? WORDS.copied : live.level.race ? WORDS.answer : WORDS.challenge)}
        </button>
      )}
      {'share' in navigator && <button onClick={share}>{say(WORDS.share)}</button>}
      {copy.value !== 'offered' && url.length > LONGEST_SAFE_LINK && (
        <p class="hint">{say(WORDS.longLink, { count: url.length })}</p>
      )}
    </div>
  );
}

/** The link is made beforehand, since a browser lets a page copy or share only in the instant of a press. */
export function AfterRace({ run, live }: RunProps): JSX.Element | undefined {
  const result = useSignal<{ mine?: Ghost; url?: string }>();
  useEffect(() => {
    async function settle(): Promise<typeof result.value> {
      const race = live.recorder.counts(run) ? await raceOf(live) : undefined;
      return {
        mine: race?.ghost,
        url: race && (await writeRaceLink(location.origin + location.pathname, race)),
      };
    }
    settle().then(
      (settled) => (result.value = settled),
      // The card does without.
      () => {},
    );
  }, [live]);
  if (!result.value) return undefined;
  const { mine, url } = result.value;
  return (
    <>
      <Margin live={live} mine={mine} />
      {mine && url && <Link live={live} mine={mine} url={url} />}
    </>
  );
}
