// The running game behind each of the flow's runs. They are loaded, recorded and disposed of as it changes.
import { musicOnly } from '../../platform/audio/speakers.ts';
import type { Speaker } from '../../platform/audio/sound.ts';
import type { Session } from '../../platform/game.ts';
import { Bindings } from '../../platform/input/bindings.ts';
import type { Sources } from '../../platform/input/sources.ts';
import { say } from '../../platform/language.ts';
import type { BestRun } from '../../platform/save/best-runs.ts';
import type { Save } from '../../platform/save/save.ts';
import { type Settings, settings } from '../../platform/settings.ts';
import { failureFrom } from '../failure.ts';
import { type Chore, choresBetween, runsOf } from '../flow/chores.ts';
import { AT_TITLE, type Failure, type Run, runShown } from '../flow/flow.ts';
import { gameOf, type Level } from '../flow/level.ts';
import { randomSeed } from '../levels/unseeded.ts';
import { titleOf } from '../levels/names.ts';
import { type PreparedLevel, prepareLevel } from '../levels/prepare.ts';
import type { Navigation } from '../navigation.ts';
import type { PackLibrary } from '../packs/library.ts';
import type { Display } from './display.ts';
import { Scorer } from './scorer.ts';

export interface LiveRun extends PreparedLevel {
  readonly seed: number;
  readonly difficulty: Settings['difficulty'];
  /** The one that was kept when this run began. */
  readonly bestRun?: BestRun;
  readonly session: Session;
  readonly input: Bindings;
  readonly hud: HTMLElement;
  readonly scorer: Scorer;
  /** Neither the level nor the address fixes its seed. */
  readonly canReshuffle: boolean;
}

/** The run so far, to watch. */
export function replayOf(live: LiveRun): Extract<Level, { kind: 'replay' }> {
  return {
    kind: 'replay',
    name: say(titleOf(live)),
    file: live.session.replayFile?.(),
    images: live.maze?.images,
  };
}

interface Parts extends Navigation {
  readonly display: Display;
  readonly sources: Sources;
  readonly speaker: Speaker;
  readonly save: Save;
  readonly packs: PackLibrary;
  /** The address's, which every run then uses. */
  readonly seed: number | undefined;
}

export class LiveRuns {
  private readonly parts: Parts;
  private readonly byId = new Map<number, LiveRun>();
  /** Those of the last run with an agent. The next opens with the same, since it has no record to lose by them. */
  private agentViews: Session['views'];

  constructor(parts: Parts) {
    this.parts = parts;
    let before = AT_TITLE;
    parts.flow.subscribe((after) => {
      const chores = choresBetween(before, after);
      before = after;
      for (const chore of chores) this.perform(chore);
      for (const [id, { hud }] of this.byId) hud.hidden = id !== runShown(after)?.id;
    });
    // A game would otherwise wait for ever on a shader that this driver rejects.
    parts.display.engine?.onEffectErrorObservable.add(({ errors }) =>
      parts.send({ type: 'failed', failure: failureFrom('crash', errors), of: runsOf(before).at(-1)?.id }),
    );
  }

  /** Nothing until the run has loaded. */
  of(run: Run | undefined): LiveRun | undefined {
    return run && this.byId.get(run.id);
  }

  draw({ session, input }: LiveRun, blend: number, seconds: number): void {
    const { engine } = this.parts.display;
    engine?.beginFrame();
    session.draw({ blend, seconds, input });
    engine?.endFrame();
  }

  private perform({ type, run }: Chore): void {
    const live = this.of(run);
    if (type === 'record') this.record(run, live);
    else if (type === 'waive') {
      live?.keeper?.waiveRecord();
      live?.input.press(run.waivedBy ?? '');
    } else if (type === 'go-on') live?.session.goOn?.();
    else if (type === 'load') {
      void this.load(run)
        .catch((error: unknown) => failureFrom('load', error))
        .then((failure) => failure && this.parts.send({ type: 'failed', failure, of: run.id }));
    } else {
      if (run.level.kind === 'cabinet') run.level.challenge.finish(run.outcome === 'won');
      this.byId.delete(run.id);
      live?.session.dispose();
      live?.hud.remove();
    }
  }

  private record(run: Run, live: LiveRun | undefined): void {
    if (!live) return;
    const { scorer, session } = live;
    const report = session.report();
    live.keeper?.keep();
    scorer.record(run, report);
    scorer.offerRun(run, report, async (kept, seconds) =>
      (await import('../races/own-runs.ts')).improveOn(kept, live, seconds),
    );
  }

  private async load(run: Run): Promise<Failure | undefined> {
    const { flow, send, display, sources, speaker, save, packs } = this.parts;
    const { engine } = display;
    if (!engine) return { cause: 'no-webgl' };
    const isWanted = (): boolean => runsOf(flow.peek()).some(({ id }) => id === run.id);
    const prepared = await prepareLevel(run.level, save, packs, this.parts.seed);
    if ('cause' in prepared) return prepared;
    if (!isWanted()) return undefined;

    const { level, game, mode, maze, agents, keeper } = prepared;
    const fixedSeed = level.raceLink || keeper ? prepared.seed : (this.parts.seed ?? prepared.seed);
    const seed = fixedSeed ?? run.seed ?? randomSeed();
    const isBackdrop = !runShown(flow.peek());
    const difficulty = prepared.difficulty ?? settings.value.difficulty;
    const scorer = new Scorer(save, level, difficulty);
    const bestRun = run.isDemo ? undefined : await scorer.bestRun();
    const opponent =
      bestRun && maze && !level.raceLink && settings.value.ownGhost
        ? await (await import('../races/own-runs.ts')).opponentIn(bestRun, maze.maze)
        : prepared.opponent;
    const hud = Object.assign(document.createElement('div'), { className: 'game-hud', hidden: isBackdrop });
    display.element.append(hud);
    display.fit(game);
    try {
      const session = await game.start(
        { engine, hud, speaker: isBackdrop ? musicOnly(speaker) : speaker, quality: display.quality() },
        {
          seed,
          mode: mode.id,
          demo: run.isDemo,
          best: run.isDemo ? undefined : scorer.best,
          maze,
          difficulty,
          opponent,
          agents,
          stakes: keeper,
        },
      );
      if (!isWanted()) {
        session.dispose();
        return undefined;
      }
      const live = {
        ...prepared,
        seed,
        difficulty,
        bestRun,
        opponent,
        session,
        hud,
        scorer,
        canReshuffle: fixedSeed === undefined,
        input: new Bindings(gameOf(level), game.controls, sources),
      };
      this.byId.set(run.id, live);
      if (agents) {
        session.views?.forEach((view, at) => (view.value = this.agentViews?.[at].value ?? false));
        this.agentViews = session.views;
      }
      this.draw(live, 1, 0);
      send({ type: 'loaded', id: run.id, level, seed, outcome: keeper?.outcome() });
      return undefined;
    } finally {
      if (!this.byId.has(run.id)) hud.remove();
    }
  }
}
