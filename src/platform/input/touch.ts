// Turns fingers into the sources that a game's controls read. The shell draws the pad.
import type { PadInput } from './controls.ts';
import type { Sources } from './sources.ts';
import { readStick } from './stick.ts';

/** A swipe across the screen's short side turns this far, in radians. */
const TURN_PER_SCREEN = 2.2;

/** The source of an on-screen button, by its action, or of a direction of the on-screen stick. */
export const touchSource = (name: string): string => `Touch${name}`;

/** Each axis runs from -1 to 1, with y pointing down. */
export function tiltTouchStick(sources: Sources, x: number, y: number): void {
  readStick(x, y, (input: PadInput, strength) => sources.set(touchSource(input), strength));
}

/** Turns the view by a swipe of so many CSS pixels. */
export function swipe(sources: Sources, right: number, down: number): void {
  const radiansPerPixel = TURN_PER_SCREEN / Math.min(innerWidth, innerHeight);
  sources.turn(right * radiansPerPixel, -down * radiansPerPixel);
}

/** Follows the finger that went down, apart from all others, until it lifts or is cancelled. */
export function followFinger(
  down: PointerEvent,
  onMove: (move: PointerEvent) => void,
  onEnd: () => void,
): void {
  // Otherwise the browser follows a tap with mouse events.
  down.preventDefault();
  const following = new AbortController();
  const listen = (type: 'pointermove' | 'pointerup' | 'pointercancel', handle: typeof onMove): void =>
    addEventListener(type, (event) => event.pointerId === down.pointerId && handle(event), {
      signal: following.signal,
    });
  const end = (): void => {
    following.abort();
    onEnd();
  };
  listen('pointermove', onMove);
  listen('pointerup', end);
  listen('pointercancel', end);
}
