// How long the screen takes over a frame: 1/60 s on most, longer at 50 Hz, 30 Hz or under a battery saver.

/** A faster screen asks for no more than this. */
const USUAL_FRAME_SECONDS = 1 / 60;
/** No screen is slower, so a steady pace beyond it is the page's own. */
const SLOWEST_FRAME_SECONDS = 1 / 23;
/** The rate is read from this many frames running, none further than `JITTER` from the first. */
const STEADY_FRAMES = 8;
const JITTER = 0.15;

export class ScreenRate {
  frameSeconds = USUAL_FRAME_SECONDS;
  private frames = 0;
  private first = 0;
  private sum = 0;

  /** Takes a frame's length. One in which something was drawn can only show that the screen is faster. */
  observe(seconds: number, wasIdle: boolean): void {
    const isTelling = wasIdle ? seconds < SLOWEST_FRAME_SECONDS : seconds < this.frameSeconds * (1 - JITTER);
    if (!isTelling || Math.abs(seconds - this.first) > this.first * JITTER) {
      this.frames = this.sum = 0;
      this.first = seconds;
    }
    if (!isTelling) return;
    this.sum += seconds;
    if (++this.frames < STEADY_FRAMES) return;
    this.frameSeconds = Math.max(USUAL_FRAME_SECONDS, this.sum / this.frames);
    this.frames = this.sum = 0;
  }
}
