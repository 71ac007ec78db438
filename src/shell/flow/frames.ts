// The loop. Each frame polls the pads, runs the ticks that have fallen due, and draws.
import { effect } from '@preact/signals';
import { ticksIn } from '../../core/time.ts';
import { Clock, LONGEST_FRAME_SECONDS } from '../../platform/clock.ts';
import type { Gamepads } from '../../platform/input/gamepad.ts';
import { endTick, look } from '../../platform/input/sources.ts';
import { settings } from '../../platform/settings.ts';
import { enterCabinet, finish, keepResult } from './endings.ts';
import { crash } from './failure.ts';
import { isContextLost } from './pausing.ts';
import { draw } from './runs.ts';
import { adaptScale, fitCanvas } from './stage.ts';
import { isDemo, type Run, run, screen } from './state.ts';

/** A game plays on after its end, so that the last blow is seen. */
const EPILOGUE_TICKS = ticksIn(1.3);
/** A game that stands still is drawn this many times after a change, and then left alone. */
const SETTLING_FRAMES = 4;

const clock = new Clock();
let ticksSinceEnd = 0;
let framesOwed = 0;

const isRunning = (): boolean => screen.value === 'playing' || screen.value === 'title';

function tick(current: Run): void {
  const { session, input } = current;
  const wasPlaying = session.outcome() === 'playing';
  session.tick(input);
  endTick();
  const challenge = session.challenge?.();
  if (challenge) enterCabinet(current, challenge);
  if (session.outcome() === 'playing') return;
  if (wasPlaying) {
    ticksSinceEnd = 0;
    keepResult(current);
  }
  if (++ticksSinceEnd === EPILOGUE_TICKS) finish(current);
}

function playFrame(current: Run, seconds: number): void {
  // Whoever watches a demo may open its map, but the view is the bot's; and the title's keys are the menu's.
  if (screen.value === 'title') endTick();
  else if (isDemo(current.plan)) look.right = look.up = 0;
  // A tick may end the run or step into a cabinet.
  for (let due = clock.advance(seconds); due > 0 && isRunning() && run.value === current; due--)
    tick(current);
  if (run.value !== current) return;
  adaptScale(current.game, seconds);
  fitCanvas(current.game);
  draw(current, clock.blend, Math.min(seconds, LONGEST_FRAME_SECONDS));
}

function stillFrame(current: Run): void {
  endTick();
  if (fitCanvas(current.game)) framesOwed = SETTLING_FRAMES;
  if (framesOwed === 0) return;
  framesOwed--;
  draw(current, clock.blend, 0);
}

export function startLoop(gamepads: Gamepads): void {
  effect(() => {
    // Reading these subscribes to them: each changes what a still game should show.
    if (screen.value && run.value && settings.value && !isContextLost.value) framesOwed = SETTLING_FRAMES;
  });

  let previous = performance.now();
  requestAnimationFrame(function frame(now) {
    requestAnimationFrame(frame);
    const seconds = Math.max(0, now - previous) / 1000;
    previous = now;
    try {
      gamepads.poll(Math.min(seconds, LONGEST_FRAME_SECONDS));
      const current = run.value;
      if (!current || isContextLost.value) return;
      if (isRunning()) playFrame(current, seconds);
      else if (screen.value !== 'error') stillFrame(current);
    } catch (error) {
      crash(error);
    }
  });
}
