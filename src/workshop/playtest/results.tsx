// The playtest's bots, progress and figures, under the plan that shows its routes.
import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { median } from '../../core/math.ts';
import { formatClock } from '../../core/time.ts';
import { say } from '../../platform/language.ts';
import { withMaze } from '../actions.ts';
import { IconButton } from '../icons.tsx';
import { tool } from '../state.ts';
import { tabSignal } from '../tab-memory.ts';
import { WORDS as SHARED } from '../words.ts';
import type { Game } from './game.ts';
import { Games } from './games.tsx';
import {
  type Bot,
  closePlaytest,
  isFresh,
  isRunning,
  playtest,
  playtests,
  SEEDS,
  startPlaytest,
  stopPlaytest,
} from './playtest.ts';
import { BOT_LABELS, WORDS } from './words.ts';

const BOTS = Object.keys(BOT_LABELS) as Bot[];

const chosenBot = tabSignal('bot');
const isStale = computed(() => playtest.value !== undefined && !isFresh(playtest.value));

/** Plays the maze with a bot, or else with the one that was last chosen. */
export function runPlaytest(bot = BOTS.find((each) => each === chosenBot.value) ?? BOTS[0]): void {
  chosenBot.value = bot;
  withMaze((maze) => {
    startPlaytest(maze, bot);
    // So that a press on a cross opens its game, and paints nothing.
    tool.value = 'point';
  });
}

const ending = (games: readonly Game[], outcome: Game['outcome']): Game[] =>
  games.filter((game) => game.outcome === outcome);

const winRateOf = (games: readonly Game[]): string =>
  games.length > 0
    ? say(WORDS.percent, { value: Math.round((100 * ending(games, 'won').length) / games.length) })
    : '–';

function Figures({ games }: { games: readonly Game[] }): JSX.Element {
  const times = ending(games, 'won').map(({ seconds }) => seconds);
  const timeouts = ending(games, 'timeout').length;
  const figures = [
    [WORDS.winRate, winRateOf(games)],
    [WORDS.unseen, ending(games, 'won').filter(({ wasSeen }) => !wasSeen).length],
    [WORDS.bestTime, times.length > 0 ? formatClock(Math.min(...times)) : '–'],
    [WORDS.medianTime, times.length > 0 ? formatClock(median(times)) : '–'],
    [WORDS.deaths, ending(games, 'lost').length],
    ...(timeouts > 0 ? [[WORDS.timeouts, timeouts] as const] : []),
  ] as const;
  return (
    <dl class="figures">
      {figures.map(([name, value]) => (
        <div key={name.en}>
          <dt>{say(name)}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Each shows its win rate once it has played this very maze, so that they can be compared. */
function BotButtons(): JSX.Element {
  return (
    <>
      {BOTS.map((bot) => {
        const played = playtests.value[bot];
        const name = say(BOT_LABELS[bot]);
        return (
          <button
            key={bot}
            aria-label={name}
            aria-pressed={bot === playtest.value?.options.bot}
            onClick={() => runPlaytest(bot)}
          >
            {name}
            {played?.games.length === SEEDS.length && isFresh(played) && (
              <small>{winRateOf(played.games)}</small>
            )}
          </button>
        );
      })}
    </>
  );
}

export function Results(): JSX.Element | undefined {
  if (!playtest.value) return undefined;
  const { games } = playtest.value;
  return (
    <section class="results" aria-label={say(SHARED.playtest)}>
      <progress value={games.length} max={SEEDS.length} aria-label={say(SHARED.playtest)} />
      <div class="strip bots">
        <BotButtons />
        <IconButton icon="close" onClick={closePlaytest} />
      </div>
      <div class="strip findings">
        <Figures games={games} />
        <p>{say(isStale.value ? WORDS.stale : WORDS.played, { count: games.length, total: SEEDS.length })}</p>
        {isRunning.value && <button onClick={stopPlaytest}>{say(WORDS.stop)}</button>}
        {!isRunning.value && isStale.value && (
          <button onClick={() => runPlaytest()}>{say(WORDS.again)}</button>
        )}
      </div>
      <Games games={games} />
    </section>
  );
}
