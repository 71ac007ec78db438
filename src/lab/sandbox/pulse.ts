// Steps are not counted inside JavaScript's built-in functions, and some can be made to run for hours. So a
// sandbox shows another thread that it is thinking, and that thread can end it.

/** Seconds of real time. An agent that keeps to its steps needs a small part of that. */
export const LONGEST_THOUGHT = 10;
export const STALLED = `spent over ${LONGEST_THOUGHT} s on one thought, in a loop or on huge data`;

export class Pulse {
  /** The number of the call that is under way, or 0. */
  private readonly shared: Int32Array;
  private calls = 0;

  constructor(shared: Int32Array) {
    this.shared = shared;
  }

  beat(): void {
    Atomics.store(this.shared, 0, ++this.calls);
  }

  rest(): void {
    Atomics.store(this.shared, 0, 0);
  }

  /** For the other thread: calls `onStall` once one call has run well past the limit. Returns what stops it. */
  watch(onStall: () => void): () => void {
    let [call, seconds] = [0, 0];
    const timer = setInterval(() => {
      const latest = Atomics.load(this.shared, 0);
      seconds = latest !== 0 && latest === call ? seconds + 1 : 0;
      call = latest;
      if (seconds === LONGEST_THOUGHT + 5) onStall();
    }, 1000);
    return () => clearInterval(timer);
  }
}
