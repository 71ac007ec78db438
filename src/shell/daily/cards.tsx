// What the daily maze's cards show: the day's twist, and the streak.
import type { JSX } from 'preact';
import { TWISTS, twistOf } from '../../labyrinth/generator/twists.ts';
import { language, say } from '../../platform/language.ts';
import { today } from '../levels/unseeded.ts';
import type { RunProps } from '../menus/run-parts.tsx';
import { useShell } from '../shell.ts';
import { streakInWords } from './note.ts';
import { isDayWon, streakOn } from './streak.ts';
import { DAILY_WORDS } from './words.ts';
import './daily.css';

/** The coming midnight UTC, on the player's own clock. */
function nextTurn(): string {
  const midnight = new Date(new Date().setUTCHours(24, 0, 0, 0));
  return midnight.toLocaleTimeString(language.value, { timeStyle: 'short' });
}

export function Streak(): JSX.Element | false {
  const { save } = useShell();
  const date = today();
  const [days, isKept] = [streakOn(save, date), isDayWon(save, date)];
  return (
    days > 0 && (
      <p class="streak" data-kept={isKept}>
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M12 1c1 6 8 8 8 14a8 8 0 0 1-16 0c0-3 2-5 3-6 0 2 1 3 2 3 0-4 0-8 3-11" />
        </svg>
        {say(isKept ? DAILY_WORDS.kept : DAILY_WORDS.toKeep, {
          streak: streakInWords(days),
          time: nextTurn(),
        })}
      </p>
    )
  );
}

export function BeforeDaily({ live: { level, scorer } }: Pick<RunProps, 'live'>): JSX.Element | undefined {
  if (level.kind !== 'daily' || !level.date) return undefined;
  const { name, sentence } = TWISTS[twistOf(level.date)];
  return (
    <div class="twist">
      <h2>{say(name)}</h2>
      <p>{say(sentence)}</p>
      {scorer.day ? <Streak /> : <p class="hint">{say(DAILY_WORDS.anotherDay)}</p>}
    </div>
  );
}
