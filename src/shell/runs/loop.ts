// The loop. Each frame polls the pads, runs the ticks that have fallen due, and draws.
import { computed, effect } from '@preact/signals';
import { ticksIn } from '../../core/time.ts';
import { Clock, LONGEST_FRAME_SECONDS } from '../../platform/clock.ts';
import { settings } from '../../platform/settings.ts';
import { failureFrom } from '../failure.ts';
import { runsOf } from '../flow/chores.ts';
import { placeShown, type Run } from '../flow/flow.ts';
import type { Shell } from '../shell.ts';
import { type LiveRun, replayOf } from './live-runs.ts';

/** A game plays on after its end, so that the last blow is seen. */
const EPILOGUE_TICKS = ticksIn(1.3);
/** A game that stands still is drawn this many times after a change, and then left alone. */
const SETTLING_FRAMES = 4;

export function startLoop({ flow, send, runs, display, sources, pads }: Shell): void {
  const clock = new Clock();
  const current = computed(() => runsOf(flow.value).at(-1));
  const isRunning = (id: number): boolean =>
    current.value?.id === id && current.value.phase.name === 'playing';
  let ticksSinceEnd = 0;
  let framesOwed = 0;

  function offerWaiver(run: Run, { game, input, scorer, keeper }: LiveRun): void {
    if (run.isDemo || run.outcome || run.waivedBy !== undefined) return;
    for (const action in game.controls) {
      if (!game.controls[action].waivesRecord || !input.pressed(action)) continue;
      const hasRecord = keeper?.counts() ?? scorer.recordId !== undefined;
      send({ type: 'waive', action, isSure: !hasRecord || !scorer.counts(run) });
    }
  }

  function tick(run: Run, live: LiveRun): void {
    const { id, isDemo } = run;
    const { session } = live;
    offerWaiver(run, live);
    if (!isRunning(id)) return;
    const wasPlaying = session.outcome() === 'playing';
    session.tick(live.input);
    sources.endTick();
    const challenge = session.challenge?.();
    if (challenge) send({ type: 'open', level: { kind: 'cabinet', challenge }, isDemo });
    const outcome = session.outcome();
    if (outcome === 'playing') return;
    if (wasPlaying) {
      ticksSinceEnd = 0;
      send({ type: 'decided', id, outcome, canGoOn: !isDemo && session.canGoOn?.() });
    }
    if (++ticksSinceEnd === EPILOGUE_TICKS) send({ type: 'finished', id });
  }

  function playFrame({ id, isDemo }: Run, live: LiveRun, seconds: number): void {
    // Whoever watches a demo may open its map, but the view is the bot's; and the title's keys are the menu's.
    if (flow.value.places.every(({ kind }) => kind !== 'run')) sources.endTick();
    else if (isDemo && !live.session.Overlay) sources.look.right = sources.look.up = 0;
    // A tick may end the run or step into a cabinet.
    for (let due = clock.advance(seconds); due > 0 && isRunning(id); due--) tick(current.value as Run, live);
    if (current.value?.id !== id) return;
    display.adapt(live.game, seconds);
    display.fit(live.game);
    runs.draw(live, clock.blend, Math.min(seconds, LONGEST_FRAME_SECONDS));
  }

  /** Returns whether it drew anything. */
  function playOrWait(seconds: number): boolean {
    const run = current.value;
    const live = runs.of(run);
    if (!run || !live || display.isContextLost.value) return false;
    if (isRunning(run.id)) {
      playFrame(run, live, seconds);
      return true;
    }
    sources.endTick();
    if (display.fit(live.game)) framesOwed = SETTLING_FRAMES;
    if (framesOwed === 0) return false;
    framesOwed--;
    runs.draw(live, clock.blend, 0);
    return true;
  }

  effect(() => {
    // Reading these subscribes to them: each changes what a still game should show.
    if (flow.value && settings.value && !display.isContextLost.value) framesOwed = SETTLING_FRAMES;
  });

  let previous = performance.now();
  let hasDrawn = false;
  /** The workshop draws itself, so there the loop rests unless it has a pad to poll. */
  const isNeeded = computed(() => placeShown(flow.value).kind !== 'workshop' || !!pads.inUse.value);
  let isAwake = false;
  function wake(): void {
    if (!isAwake) requestAnimationFrame(frame);
    isAwake = true;
  }
  function frame(now: number): void {
    isAwake = false;
    if (isNeeded.value) wake();
    const seconds = Math.max(0, now - previous) / 1000;
    previous = now;
    display.screenRate.observe(seconds, !hasDrawn);
    try {
      pads.poll(Math.min(seconds, LONGEST_FRAME_SECONDS));
      hasDrawn = playOrWait(seconds);
    } catch (error) {
      const failure = failureFrom('crash', error);
      const live = runs.of(current.value);
      const replay = failure.cause === 'agent' && live && { replay: replayOf(live) };
      send({ type: 'failed', failure: { ...failure, ...replay }, of: current.value?.id });
    }
  }
  isNeeded.subscribe(wake);
  addEventListener('gamepadconnected', wake);
}
