// Captures the mouse for looking around. Play never waits for it: a browser may have no lock, or refuse it.
import { signal } from '@preact/signals';

/** Chrome refuses the lock for 1.25 s after Escape, and honours a click for 5 s. */
const RETRY = { milliseconds: 700, times: 3 };

export class PointerLock {
  /** `free` until it is asked for and answered. While it is `refused` or `absent`, dragging looks around. */
  readonly state = signal<'unwanted' | 'free' | 'held' | 'refused' | 'absent'>('unwanted');
  private readonly surface: HTMLElement;
  private retriesLeft = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** `onLost` hears when the browser takes the lock back, as Escape makes it do. */
  constructor(surface: HTMLElement, onLost: () => void) {
    this.surface = surface;
    // Only the document's events tell how a request went: some browsers return no promise for it.
    document.addEventListener('pointerlockerror', () => this.noteRefusal());
    document.addEventListener('pointerlockchange', () => {
      const state = this.state.peek();
      if (!document.pointerLockElement) {
        if (state === 'held') onLost();
      } else if (state === 'unwanted') document.exitPointerLock();
      else this.settle('held');
    });
  }

  want(isWanted: boolean): void {
    if (isWanted)
      return this.settle(typeof this.surface.requestPointerLock === 'function' ? 'free' : 'absent');
    this.settle('unwanted');
    if (document.pointerLockElement) document.exitPointerLock();
  }

  /** Call it on a click or a key. It does nothing unless the lock is wanted and not held. */
  request(): void {
    this.retriesLeft = RETRY.times;
    if (this.isAwaited()) void this.ask();
  }

  private isAwaited(): boolean {
    return this.state.peek() === 'free' || this.state.peek() === 'refused';
  }

  private settle(state: typeof this.state.value): void {
    clearTimeout(this.timer);
    this.state.value = state;
  }

  private async ask(): Promise<void> {
    try {
      // Raw movement spares a fast hand the jumps that the system's acceleration causes.
      await this.surface.requestPointerLock({ unadjustedMovement: true })?.catch((error: Error) => {
        if (error.name !== 'NotSupportedError') throw error;
        return this.surface.requestPointerLock();
      });
    } catch {
      this.noteRefusal();
    }
  }

  private noteRefusal(): void {
    if (!this.isAwaited()) return;
    this.settle('refused');
    if (this.retriesLeft === 0) return;
    this.timer = setTimeout(() => {
      this.retriesLeft--;
      void this.ask();
    }, RETRY.milliseconds);
  }
}
