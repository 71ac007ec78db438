// What happens when a run ends: its records, and the ways onward.
import { CHALLENGE, type Challenge } from '../../platform/game.ts';
import { addResults } from '../../platform/save/records.ts';
import { attempt } from './failure.ts';
import { play } from './pausing.ts';
import { dropRuns, launch, showTitle } from './runs.ts';
import { ending, isDemo, type Plan, type Run, run, show } from './state.ts';
import { openWorkshop } from './workshop.ts';

/** Keeps what the run earned. Called on the tick that ends it, so that leaving early loses nothing. */
export function keepResult({ plan, session, recordId }: Run): void {
  const report = session.report();
  const { result } = report;
  const won = session.outcome() === 'won';
  // Points count however the game ends; a time counts only for a win.
  const counts =
    recordId !== undefined && result !== undefined && (result.unit === 'seconds' ? won : result.value > 0);
  const isBest = counts && addResults(recordId, { unit: result.unit, values: [result.value] });
  if (won) plan.onWin?.(report);
  ending.value = { report, isBest };
}

/** Moves on from a run whose last effects have played out. */
export function finish({ plan, session }: Run): void {
  const won = session.outcome() === 'won';
  if (plan.purpose === 'title') attempt(showTitle());
  else if (plan.within && isDemo(plan)) leaveCabinet(won);
  else show(won ? 'won' : 'lost');
}

/** Starts a plan with no controls card, for a player who has just seen it. */
export async function launchAndPlay(plan: Plan): Promise<void> {
  if (await launch(plan)) play();
}

export function restart(): void {
  if (!run.value) return;
  // Playing a won cabinet again would throw its prize away.
  if (run.value.plan.within && run.value.session.outcome() === 'won') leaveCabinet(true);
  else attempt(launchAndPlay(run.value.plan));
}

export function enterCabinet(maze: Run, challenge: Challenge): void {
  const purpose = isDemo(maze.plan) ? maze.plan.purpose : undefined;
  attempt(launch({ game: challenge.game, mode: CHALLENGE, purpose, within: { run: maze, challenge } }));
}

/** Returns to the maze, exactly as it was left. */
export function leaveCabinet(won: boolean): void {
  const within = run.value?.plan.within;
  if (!within) return;
  within.challenge.finish(won);
  dropRuns(within.run);
  within.run.hud.hidden = false;
  show('paused');
  play();
}

/** Leaves the run for wherever it was started from. */
export function quit(): void {
  const plan = run.value?.plan;
  if (plan?.within) leaveCabinet(run.value?.session.outcome() === 'won');
  else attempt(plan?.purpose === 'workshop' ? openWorkshop() : showTitle());
}
