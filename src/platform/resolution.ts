// Chooses the render scale that holds the screen's own rate, up to 60 frames a second. It drops at once and
// climbs back only after a wait that doubles with each failure, so the picture never flickers between two scales.
import { clamp } from '../core/math.ts';

/** Each step down has about 0.8 of the pixels of the last. */
const STEP = 0.9;
/** Frames are judged in batches of at least this long, in seconds. */
const BATCH_SECONDS = 0.5;
const BATCH_FRAMES = 4;
/** A batch is slow when its mean frame overruns the pace by this factor. */
const SLACK = 1.02;
/** Below this factor, it takes two slow batches in a row to lower the scale. */
const PLAINLY_SLOW = 1.15;
/** A game's first frames are its slowest, while its code and shaders are compiled. So many seconds go unjudged. */
const WARM_UP_SECONDS = 1.5;
/** The most steps in one drop, since a busy moment would send it too far. */
const LONGEST_DROP = 2;
/** A frame within this share of another is really quicker, and no accident of timing. */
const QUICKER = 0.85;
const FIRST_WAIT_SECONDS = 15;

export class AdaptiveScale {
  private steps = 0;
  private age = 0;
  /** Seconds that a frame took even at the lowest scale, for as long as none is quicker. */
  private unavoidable = 0;
  private frames = 0;
  private seconds = 0;
  private longest = 0;
  private steadySeconds = 0;
  private wait = FIRST_WAIT_SECONDS;
  private wasSlow = false;
  private hasClimbed = false;

  /** The share of the full width and height to draw, up to 1. */
  get scale(): number {
    return STEP ** this.steps;
  }

  /** Takes one frame's length and the screen's own, in seconds. The scale stays above `lowest`. */
  observe(seconds: number, screenSeconds: number, lowest: number): void {
    this.age += seconds;
    if (this.age < WARM_UP_SECONDS) return;
    this.frames++;
    this.seconds += seconds;
    this.longest = Math.max(this.longest, seconds);
    if (this.seconds < BATCH_SECONDS || this.frames < BATCH_FRAMES) return;

    // A hitch or two say nothing about the scale, unless the batch before had some too.
    const frame = (this.seconds - this.longest) / (this.frames - 1);
    if (frame < this.unavoidable * QUICKER) this.unavoidable = 0;
    const pace = Math.max(screenSeconds, this.unavoidable);
    const isSlow = this.seconds / this.frames > pace * SLACK;
    const mostSteps = Math.max(0, Math.floor(Math.log(lowest) / Math.log(STEP)));
    const stepsBefore = this.steps;
    if (frame <= pace * PLAINLY_SLOW && !(isSlow && this.wasSlow)) this.climb(this.seconds);
    else if (this.steps < mostSteps) this.drop(pace / frame, mostSteps);
    else if (this.wasSlow) this.giveUp(this.seconds / this.frames);
    this.wasSlow = isSlow && this.steps === stepsBefore;
    this.frames = this.seconds = this.longest = 0;
  }

  /** `share` is how much of the frame's cost there is time for. */
  private drop(share: number, mostSteps: number): void {
    if (this.hasClimbed) this.wait *= 2;
    this.hasClimbed = false;
    this.steadySeconds = 0;
    const needed = Math.ceil(Math.log(share) / Math.log(STEP * STEP));
    this.steps = Math.min(this.steps + clamp(needed, 1, LONGEST_DROP), mostSteps);
  }

  /** The pixels are not what is slow, as when a battery saver cuts in: look for the finest picture at this pace. */
  private giveUp(frame: number): void {
    if (this.unavoidable === 0) this.steps = 0;
    this.unavoidable = frame;
  }

  private climb(seconds: number): void {
    this.steadySeconds += seconds;
    if (this.steps === 0 || this.steadySeconds < this.wait) return;
    this.steps--;
    this.steadySeconds = 0;
    this.hasClimbed = true;
  }
}
