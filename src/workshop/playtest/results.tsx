// The playtest's progress and results, under the plan that shows where the bot died.
import type { JSX } from 'preact';
import { median } from '../../core/math.ts';
import { formatClock } from '../../core/time.ts';
import { BOT_NAMES } from '../../labyrinth/rules/bots/index.ts';
import type { RunResult } from '../../labyrinth/rules/simulate.ts';
import { say } from '../../platform/language.ts';
import { withMaze } from '../actions.ts';
import { IconButton } from '../icons.tsx';
import { doc } from '../state.ts';
import { tabSignal } from '../tab-memory.ts';
import { WORDS } from '../words.ts';
import { closePlaytest, playtest, RUNS, startPlaytest, stopPlaytest } from './playtest.ts';

const BARS = 20;

const chosenBot = tabSignal('bot');

/** Plays the maze with a bot, or else with the one that was last chosen. */
export function test(bot = BOT_NAMES.find((each) => each === chosenBot.value) ?? BOT_NAMES[0]): void {
  chosenBot.value = bot;
  withMaze((maze) => startPlaytest(maze, bot));
}

/** How long the runs lasted: wins stacked on losses. */
function Histogram({ runs }: { runs: readonly RunResult[] }): JSX.Element {
  const ended = runs.filter(({ outcome }) => outcome !== 'timeout');
  const longest = Math.max(1, ...ended.map(({ seconds }) => seconds));
  const bars = Array.from({ length: BARS }, () => ({ won: 0, lost: 0, timeout: 0 }));
  for (const { outcome, seconds } of ended)
    bars[Math.min(BARS - 1, Math.floor((seconds / longest) * BARS))][outcome]++;
  const tallest = Math.max(1, ...bars.map(({ won, lost }) => won + lost));
  return (
    <figure class="histogram">
      <svg
        viewBox={`0 0 ${BARS} ${tallest}`}
        preserveAspectRatio="none"
        role="img"
        aria-label={say(WORDS.durations)}
      >
        {bars.map(({ won, lost }, bar) => (
          <g key={bar}>
            <rect class="won" x={bar} y={tallest - won - lost} width="0.85" height={won} />
            <rect class="lost" x={bar} y={tallest - lost} width="0.85" height={lost} />
          </g>
        ))}
      </svg>
      <figcaption>
        <span>{formatClock(0)}</span>
        <span>{formatClock(longest)}</span>
      </figcaption>
    </figure>
  );
}

function Figures({ runs }: { runs: readonly RunResult[] }): JSX.Element {
  const ending = (outcome: RunResult['outcome']): RunResult[] =>
    runs.filter((run) => run.outcome === outcome);
  const times = ending('won')
    .map(({ seconds }) => seconds)
    .sort((a, b) => a - b);
  const clock = (seconds?: number): string => (seconds === undefined ? '–' : formatClock(seconds));
  const figures = [
    [
      WORDS.winRate,
      runs.length > 0 ? say(WORDS.percent, { value: Math.round((100 * times.length) / runs.length) }) : '–',
    ],
    [WORDS.bestTime, clock(times[0])],
    [WORDS.medianTime, clock(times.length > 0 ? median(times) : undefined)],
    [WORDS.deaths, ending('lost').length],
    ...(ending('timeout').length > 0 ? [[WORDS.timeouts, ending('timeout').length] as const] : []),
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

export function Results(): JSX.Element | null {
  if (!playtest.value) return null;
  const { bot, runs, isRunning } = playtest.value;
  const isStale = !playtest.value.doc.eq(doc.value);
  return (
    <section class="results" aria-label={say(WORDS.playtest)}>
      <progress value={runs.length} max={RUNS} aria-label={say(WORDS.playtest)} />
      <div class="strip">
        {BOT_NAMES.map((each) => (
          <button key={each} aria-pressed={each === bot} onClick={() => test(each)}>
            {say(WORDS[each])}
          </button>
        ))}
        <p>{say(isStale ? WORDS.staleRuns : WORDS.runsPlayed, { count: runs.length, total: RUNS })}</p>
        {isRunning && <button onClick={stopPlaytest}>{say(WORDS.stop)}</button>}
        <IconButton icon="close" onClick={closePlaytest} />
      </div>
      <div class="findings">
        <Figures runs={runs} />
        <Histogram runs={runs} />
      </div>
    </section>
  );
}
