// Chooses the render scale that holds 60 frames a second. It drops at once and climbs back only
// after a wait that doubles with each failure, so the picture never flickers between two scales.
import { clamp } from '../core/math.ts';

/** Each step down has about 0.8 of the pixels of the last. */
const STEP = 0.9;
/** Frames are judged in batches of at least this long, in seconds. */
const BATCH_SECONDS = 0.5;
const BATCH_FRAMES = 4;
/** A batch is slow when its mean frame overruns the pace by this factor. */
const SLACK = 1.02;
/** The most steps in one drop. The first frames of a game are its slowest, and would send it too far. */
const LONGEST_DROP = 2;
const FIRST_WAIT_SECONDS = 15;

export class AdaptiveScale {
  private steps = 0;
  /** Seconds a frame that count as full speed. */
  private pace = 1 / 60;
  private frames = 0;
  private seconds = 0;
  private longest = 0;
  private steadySeconds = 0;
  private wait = FIRST_WAIT_SECONDS;
  private wasSlow = false;
  private hasClimbed = false;
  private frameAtFullScale = 0;

  /** The share of the full width and height to draw, up to 1. */
  get scale(): number {
    return STEP ** this.steps;
  }

  /** Takes one frame's length. The scale stays above `lowest`. */
  observe(seconds: number, lowest: number): void {
    this.frames++;
    this.seconds += seconds;
    this.longest = Math.max(this.longest, seconds);
    if (this.seconds < BATCH_SECONDS || this.frames < BATCH_FRAMES) return;

    // One hitch says nothing about the scale, unless the batch before had one too.
    const isSlow = this.seconds / this.frames > this.pace * SLACK;
    const frame = (this.seconds - this.longest) / (this.frames - 1);
    if (frame > this.pace * SLACK || (isSlow && this.wasSlow)) this.drop(frame, lowest);
    else this.climb(this.seconds);
    this.wasSlow = isSlow;
    this.frames = this.seconds = this.longest = 0;
  }

  private drop(frame: number, lowest: number): void {
    const mostSteps = Math.max(0, Math.floor(Math.log(lowest) / Math.log(STEP)));
    if (this.steps === 0) this.frameAtFullScale = frame;
    if (this.hasClimbed) this.wait *= 2;
    this.hasClimbed = false;
    this.steadySeconds = 0;

    const gainedNothing = frame > this.pace * SLACK && Math.abs(frame / this.frameAtFullScale - 1) < 0.02;
    if (this.steps >= mostSteps && this.steps > 0 && gainedNothing) {
      // The screen sets the pace, as in a battery saver's 30 Hz, so a coarse picture buys nothing.
      this.pace = frame;
      this.steps = 0;
    } else {
      const needed = Math.ceil(Math.log(this.pace / frame) / Math.log(STEP * STEP));
      this.steps = Math.min(this.steps + clamp(needed, 1, LONGEST_DROP), mostSteps);
    }
  }

  private climb(seconds: number): void {
    this.steadySeconds += seconds;
    if (this.steps === 0 || this.steadySeconds < this.wait) return;
    this.steps--;
    this.steadySeconds = 0;
    this.hasClimbed = true;
  }
}
