// Moves between playing and standing still. For a mouse player in first person, the pointer lock is
// the switch: losing it pauses, and play resumes only once it is really held.
import { effect, signal } from '@preact/signals';
import {
  isPointerLocked,
  releasePointerLock,
  requestPointerLock,
} from '../../platform/input/pointer-lock.ts';
import { device, releaseAll } from '../../platform/input/sources.ts';
import { engine, stageElement } from './stage.ts';
import { isDemo, run, screen, show } from './state.ts';

const isWaiting = (): boolean => screen.value === 'ready' || screen.value === 'paused';

function wantsPointerLock(): boolean {
  return run.value !== undefined && run.value.game.firstPerson && !isDemo(run.value.plan);
}

/** Between losing the WebGL context and getting it back, the engine cannot draw. */
export const isContextLost = signal(false);
let lastGesture: 'mouse' | 'other' = 'other';

/** Whether a key or a mouse button acts in the game. The click that recaptures the mouse does not. */
export function isForGame(source: string): boolean {
  const isRecapture = source.startsWith('Mouse') && wantsPointerLock() && !isPointerLocked();
  return screen.value === 'playing' && !isRecapture && Boolean(run.value?.input.usesKey(source));
}

export function notePadGesture(): void {
  lastGesture = 'other';
}

export function pause(): void {
  if (screen.value === 'playing') show('paused');
}

/** Starts or resumes the current run. */
export function play(): void {
  if (!isWaiting() || isContextLost.value) return;
  const needsLock = wantsPointerLock() && device.value === 'keyboard' && !isPointerLocked();
  if (needsLock) void requestPointerLock(stageElement);
  // Keys, pad and touch can play without the mouse.
  if (!needsLock || lastGesture !== 'mouse') show('playing');
}

function onPointerLockChange(): void {
  if (!isPointerLocked()) {
    if (wantsPointerLock()) pause();
  } else if (screen.value !== 'playing') {
    // A lock that comes late, after a key has started and paused the game again, is given back.
    if (isWaiting() && lastGesture === 'mouse' && wantsPointerLock()) show('playing');
    else releasePointerLock();
  }
}

function onLeave(): void {
  releaseAll();
  if (run.value && !isDemo(run.value.plan)) pause();
}

export function watchForPauses(): void {
  const capture = { capture: true };
  addEventListener(
    'pointerdown',
    (event) => (lastGesture = event.pointerType === 'mouse' ? 'mouse' : 'other'),
    capture,
  );
  addEventListener('keydown', ({ repeat }) => repeat || (lastGesture = 'other'), capture);
  document.addEventListener('pointerlockchange', onPointerLockChange);
  addEventListener('blur', onLeave);
  document.addEventListener('visibilitychange', onLeave);
  stageElement.addEventListener('mousedown', () => {
    const canLock = screen.value === 'playing' && lastGesture === 'mouse' && !isPointerLocked();
    if (canLock && wantsPointerLock()) void requestPointerLock(stageElement);
  });
  engine?.onContextLostObservable.add(() => {
    isContextLost.value = true;
    pause();
  });
  engine?.onContextRestoredObservable.add(() => (isContextLost.value = false));
  effect(() => {
    if (screen.value === 'playing') return;
    releaseAll();
    releasePointerLock();
  });
}
