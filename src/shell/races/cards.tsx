// What a maze's cards show of ghosts: before a run, whom it is against; after, by how much, and the link to it.
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { formatClock, TICK_SECONDS } from '../../core/time.ts';
import { gapOf } from '../../labyrinth/ghost/gap.ts';
import { writeRaceLink } from '../../labyrinth/ghost/link.ts';
import { LONGEST_LINK, LONGEST_SAFE_LINK } from '../../platform/fragment.ts';
import type { Ghost } from '../../platform/ghost.ts';
import { say } from '../../platform/language.ts';
import type { Save } from '../../platform/save/save.ts';
import { settings } from '../../platform/settings.ts';
import { resultOfDay } from '../daily/result.ts';
import { DAILY_WORDS } from '../daily/words.ts';
import { titleOf } from '../levels/names.ts';
import type { RunProps } from '../menus/run-parts.tsx';
import type { LiveRun } from '../runs/live-runs.ts';
import { useShell } from '../shell.ts';
import { raceOf } from './own-runs.ts';
import { RACE_WORDS } from './words.ts';
import './cards.css';

const timeOf = ({ ticks }: Ghost): string => formatClock(ticks * TICK_SECONDS, 1);

function invitationOf({ level, opponent, difficulty, bestRun }: LiveRun): string | undefined {
  if (opponent?.isOwn) return say(RACE_WORDS.ownWaits, { time: timeOf(opponent.ghost) });
  if (opponent && difficulty !== 'custom')
    return say(RACE_WORDS.rivalWaits, { time: timeOf(opponent.ghost), difficulty: RACE_WORDS[difficulty] });
  if (level.raceLink) return say(RACE_WORDS.changedSinceLink);
  return bestRun && settings.value.ownGhost ? say(RACE_WORDS.changedSinceBest) : undefined;
}

export function BeforeRace({ live }: RunProps): JSX.Element {
  const { send } = useShell();
  const file = live.bestRun?.replay;
  const invitation = invitationOf(live);
  const watch = (): void => send({ type: 'open', level: { kind: 'replay', name: say(titleOf(live)), file } });
  return (
    <div class="race-row">
      {invitation && <p class="race-news">{invitation}</p>}
      {file && <button onClick={watch}>{say(RACE_WORDS.watchBest)}</button>}
    </div>
  );
}

/** What `make` gives for a run that counts: nothing while it works, and `null` where there is none. */
function useOutcome<Value>(
  { run, live }: RunProps,
  make: () => Promise<Value | undefined>,
): Value | null | undefined {
  const made = useSignal<Value | null>();
  useLayoutEffect(() => {
    (live.scorer.counts(run) ? make() : Promise.resolve(undefined)).then(
      (value) => (made.value = value ?? null),
      // The card does without.
      () => {},
    );
  }, [live]);
  return made.value;
}

/** By how much the race was won or lost. Where there is nothing to tell, it shows its children. */
export function Margin({ children, ...props }: RunProps & { children: string }): JSX.Element | string {
  const { opponent, session } = props.live;
  const mine = useOutcome(props, async () => opponent && session.ghost?.());
  if (!opponent || mine === undefined) return children;
  const whom = opponent.isOwn ? RACE_WORDS.own : RACE_WORDS.rival;
  if (!mine) return opponent.isOwn ? children : say(RACE_WORDS.unbeaten, { time: timeOf(opponent.ghost) });
  const behind = (mine.ticks - opponent.ghost.ticks) * TICK_SECONDS;
  const side = behind === 0 ? 'tied' : behind > 0 ? 'behind' : 'ahead';
  const gap = gapOf(Math.abs(behind), Math.abs(behind) < 0.1 ? 2 : 1);
  return (
    <strong class="race-news" data-lead={side}>
      {say(RACE_WORDS[side], { gap, whom })}
    </strong>
  );
}

/** A bare link has its ghost's `time`, to be shared with. A result says it already. */
interface Message {
  readonly text: string;
  readonly time?: string;
}

/** A daily maze's link comes after its result, and the two are made to fit a chat together. */
async function messageOf({ run, live }: RunProps, save: Save): Promise<Message | undefined> {
  const { level, difficulty, session } = live;
  const race = await raceOf(live);
  const page = location.origin + location.pathname;
  if (level.kind !== 'daily' || !level.date || run.outcome !== 'won' || difficulty === 'custom')
    return race && { text: await writeRaceLink(page, race), time: timeOf(race.ghost) };
  const opening = resultOfDay(save, level.date, difficulty, session.report()) + page;
  return { text: race ? await writeRaceLink(opening, race) : `${opening}?play=labyrinth&mode=daily` };
}

/** The link is made beforehand, since a browser lets a page copy or share only in the instant of a press. */
export function LinkButtons(props: RunProps): JSX.Element | undefined {
  const { live } = props;
  const { save } = useShell();
  const copy = useSignal<'offered' | 'done' | 'refused'>('offered');
  const link = useOutcome(props, () => messageOf(props, save));
  if (!link || link.text.length > LONGEST_LINK) return undefined;
  const { text, time } = link;
  const isResult = time === undefined;
  async function copyLink(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      copy.value = 'done';
    } catch {
      copy.value = 'refused';
    }
  }
  const shared = isResult
    ? { text }
    : { url: text, text: say(RACE_WORDS.invitation, { maze: titleOf(live), time }) };
  // It rejects when the player closes the sheet.
  const share = (): Promise<void> => navigator.share(shared).catch(() => {});
  const offered = isResult
    ? DAILY_WORDS.copy
    : live.level.raceLink
      ? RACE_WORDS.answer
      : RACE_WORDS.challenge;
  const copied =
    text.length > LONGEST_SAFE_LINK
      ? RACE_WORDS.copiedLong
      : isResult
        ? DAILY_WORDS.copied
        : RACE_WORDS.copied;
  return (
    <>
      {copy.value === 'refused' ? (
        <label class="race-by-hand">
          {say(RACE_WORDS.copyByHand)}
          <input
            type="text"
            readOnly
            value={text.replaceAll('\n', ' · ')}
            ref={(input) => input?.focus()}
            onFocus={(event) => event.currentTarget.select()}
          />
        </label>
      ) : (
        <button class="race-link" aria-live="polite" onClick={copyLink}>
          {say(copy.value === 'done' ? copied : offered)}
        </button>
      )}
      {'share' in navigator && (
        <button
          class="race-link share"
          aria-label={say(RACE_WORDS.share)}
          title={say(RACE_WORDS.share)}
          onClick={share}
        >
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d="M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3" />
          </svg>
        </button>
      )}
    </>
  );
}
