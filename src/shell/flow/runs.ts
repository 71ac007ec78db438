// Starts and disposes of runs. One is current at a time; a maze waits behind a cabinet's game.
import { musicOnly, speakers } from '../../platform/audio/speakers.ts';
import { CHALLENGE, type Mode } from '../../platform/game.ts';
import { Bindings } from '../../platform/input/bindings.ts';
import { records } from '../../platform/save/records.ts';
import { settings } from '../../platform/settings.ts';
import { address } from '../address.ts';
import { CATALOGUE } from '../catalogue.ts';
import { WORDS } from '../words.ts';
import { fail } from './failure.ts';
import { currentQuality, engine, fitCanvas, stageElement } from './stage.ts';
import { isDemo, type Plan, type Run, run, screen, show } from './state.ts';

const CHALLENGE_MODE: Mode = { id: CHALLENGE, label: WORDS.challenge, goal: WORDS.challengeGoal };

/** Counts launches, so that one overtaken while it loads can tell. */
let launches = 0;

export const randomSeed = (): number => Math.floor(Math.random() * 1e9);

/** The name under which a mode or a maze keeps its records, if it does. */
export function recordIdOf(plan: Plan, mode: string): string | undefined {
  if (isDemo(plan) || mode === CHALLENGE) return undefined;
  if (plan.game !== 'labyrinth') return `${plan.game}/${mode}`;
  const mazeId = plan.mazeId ?? (plan.maze ? undefined : 'first');
  return mazeId && `labyrinth/${mazeId}/${settings.value.difficulty}`;
}

/** Ends the current run and those behind it, down to `keep`, and abandons any still loading. */
export function dropRuns(keep?: Run): void {
  launches++;
  for (let each = run.value; each && each !== keep; each = each.plan.within?.run) {
    each.session.dispose();
    each.hud.remove();
  }
  run.value = keep;
}

/** Stands the current run still, and abandons any still loading, while the next is being read. */
export function holdRuns(): void {
  dropRuns(run.value);
  show('loading');
}

/** Loads and draws a run. Returns false if it could not start, or another has taken its place. */
export async function launch(plan: Plan): Promise<boolean> {
  if (!engine) {
    fail({ heading: WORDS.noWebGl, detail: '', needsReload: true });
    return false;
  }
  dropRuns(plan.within?.run);
  const launchNumber = launches;
  // The title's demo starts over behind whichever menu is open.
  if (plan.purpose !== 'title' || screen.value !== 'title') show('loading');

  const { default: game } = await CATALOGUE[plan.game].load();
  if (launchNumber !== launches) return false;
  const mode =
    plan.mode === CHALLENGE
      ? CHALLENGE_MODE
      : (game.modes.find(({ id }) => id === plan.mode) ?? game.modes[0]);
  const recordId = recordIdOf(plan, mode.id);
  const hud = stageElement.appendChild(document.createElement('div'));
  hud.className = 'game-hud';
  hud.hidden = plan.purpose === 'title';
  fitCanvas(game);
  const session = await game.start(
    { engine, hud, speaker: plan.purpose === 'title' ? musicOnly : speakers, quality: currentQuality() },
    {
      seed: address.seed ?? plan.seed ?? randomSeed(),
      mode: mode.id,
      demo: isDemo(plan),
      best: recordId === undefined ? undefined : records.get(recordId)?.values[0],
      maze: plan.maze,
    },
  );
  if (launchNumber !== launches) {
    session.dispose();
    hud.remove();
    return false;
  }

  const started: Run = {
    plan,
    game,
    mode,
    session,
    hud,
    recordId,
    input: new Bindings(plan.game, game.controls),
  };
  if (plan.within) plan.within.run.hud.hidden = true;
  run.value = started;
  draw(started, 1, 0);
  if (screen.value === 'loading')
    show(plan.purpose === 'title' ? 'title' : isDemo(plan) ? 'playing' : 'ready');
  return true;
}

export function draw({ session, input }: Run, blend: number, seconds: number): void {
  engine?.beginFrame();
  session.draw({ blend, seconds, input });
  engine?.endFrame();
}

export function showTitle(): Promise<boolean> {
  return launch({ game: 'labyrinth', purpose: 'title' });
}
