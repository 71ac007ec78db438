// Keeps from a new screen the presses that were meant for the last one: a key still held, a trigger
// still being pulled, the second half of a double click.
import { length } from '../../core/math.ts';

/**
 * A `page` was asked for, so only a held key or a double click can stray into it. A `card` interrupts,
 * and a `result` does so in the thick of a fight. A `game` takes everything.
 */
export type ScreenKind = 'game' | 'page' | 'card' | 'result';

/** Presses of one button that are closer than this, in milliseconds, are one burst. */
const BURST_GAP = 400;
/** Nobody has read a result sooner than `reading`, so until then any button that was `lately` in use is still fighting. */
const RESULT_TIME = { reading: 400, lately: 2000 };
/** A double click stays within this many pixels. */
const DOUBLE_CLICK_REACH = 16;
/** The key that the browser has just acted on reaches the page within this long, if it does at all. */
const ECHO_TIME = 100;

const POINTER = 'pointer';
/** These toggle the pause, so a quick second press is meant. */
const TOGGLES = new Set(['Escape', 'KeyP', 'PadStart', 'PadB']);

export class InputGuard {
  private screen: ScreenKind = 'page';
  private shownAt = -Infinity;
  private readonly pressedAt = new Map<string, number>();
  private lastPoint = { x: 0, y: 0 };
  private echo = { button: '', until: 0 };
  /** The buttons that have had a fresh press since the screen appeared. */
  private readonly trusted = new Set<string>();

  /** Times are in milliseconds. */
  show(screen: ScreenKind, now: number): void {
    this.screen = screen;
    this.shownAt = now;
    this.trusted.clear();
  }

  /** What lies under the pointer has changed, within one screen. */
  doubtPointer(): void {
    this.trusted.delete(POINTER);
  }

  /** The browser has acted on a key, as on the Escape that frees the mouse. It must not act twice. */
  expect(button: string, now: number): void {
    this.echo = { button, until: now + ECHO_TIME };
  }

  /** Takes a key or a pad's button going down. Returns whether the screen may have it. */
  press(button: string, now: number): boolean {
    if (button === this.echo.button && now < this.echo.until) return false;
    // Two clicks with a key between them are no double click.
    if (this.screen === 'page') this.pressedAt.delete(POINTER);
    return this.note(button, now, this.screen !== 'page' && !TOGGLES.has(button));
  }

  /** The same for a mouse button or a finger. */
  point(x: number, y: number, now: number): boolean {
    const isSamePlace = length(x - this.lastPoint.x, y - this.lastPoint.y) <= DOUBLE_CLICK_REACH;
    this.lastPoint = { x, y };
    return this.note(POINTER, now, isSamePlace || this.screen === 'result');
  }

  /** Whether the screen may have what follows a press: its repeats, its release and its click. */
  admits(button = POINTER): boolean {
    return this.screen === 'game' || this.trusted.has(button);
  }

  private note(button: string, now: number, mayBeBurst: boolean): boolean {
    const isUnread = this.screen === 'result' && now - this.shownAt < RESULT_TIME.reading;
    const gap = now - (this.pressedAt.get(button) ?? -Infinity);
    const isBurst = mayBeBurst && gap < (isUnread ? RESULT_TIME.lately : BURST_GAP);
    this.pressedAt.set(button, now);
    if (!isBurst) this.trusted.add(button);
    return this.admits(button);
  }
}
