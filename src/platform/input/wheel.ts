// Reads a wheel or a trackpad, whose events come in different units and in very different numbers.

type Roll = Pick<WheelEvent, 'deltaX' | 'deltaY' | 'deltaMode' | 'shiftKey' | 'timeStamp'>;

/** By `deltaMode`: pixels, lines and pages. */
const PIXELS_PER_UNIT = [1, 40, 800];
/** Less than any wheel's notch, and more than a trackpad's first event. */
const STEP_PIXELS = 40;
/** A Mac reports a slow notch as this many pixels, or a multiple. A trackpad never does. */
const MAC_NOTCH = 4.000244140625;
/** A swipe is over once no event has come for this many milliseconds. */
const SWIPE_GAP = 150;

/** Pixels rolled toward the player. With Shift held, browsers report a wheel's roll as sideways. */
export function wheelPixels(roll: Roll): number {
  // Firefox answers in pixels or in lines, by which of these is read first.
  const unit = PIXELS_PER_UNIT[roll.deltaMode];
  return unit * (roll.deltaY || (roll.shiftKey ? roll.deltaX : 0));
}

/** Makes one step of each notch of a wheel, and one of a whole swipe on a trackpad. */
export class WheelSteps {
  private lastAt = -Infinity;
  private sum = 0;
  private gesture: 'notches' | 'swipe' | 'spent' = 'swipe';

  read(roll: Roll): 'WheelUp' | 'WheelDown' | undefined {
    const rolled = wheelPixels(roll);
    const pixels = rolled !== 0 && rolled % MAC_NOTCH === 0 ? Math.sign(rolled) * STEP_PIXELS : rolled;
    if (roll.timeStamp - this.lastAt > SWIPE_GAP) {
      this.gesture = Math.abs(pixels) >= STEP_PIXELS ? 'notches' : 'swipe';
      this.sum = 0;
    }
    this.lastAt = roll.timeStamp;
    this.sum += pixels;
    if (this.gesture === 'spent' || Math.abs(this.sum) < STEP_PIXELS) return undefined;
    const step = this.sum < 0 ? 'WheelUp' : 'WheelDown';
    this.sum = 0;
    if (this.gesture === 'swipe') this.gesture = 'spent';
    return step;
  }
}
