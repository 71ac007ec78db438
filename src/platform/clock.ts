// Turns frames of any length into whole ticks, so that a game runs alike at 30, 60 and 144 Hz.
import { TICK_SECONDS } from '../core/time.ts';

/** After a longer stall the game slows down instead of leaping ahead. */
export const LONGEST_FRAME_SECONDS = 0.2;

export class Clock {
  /** The share of a tick that has passed since the latest one, from 0 to 1. */
  blend = 1;

  /** How many ticks fall due in a frame of this length. */
  advance(seconds: number): number {
    const due = this.blend + Math.min(seconds, LONGEST_FRAME_SECONDS) / TICK_SECONDS;
    const ticks = Math.floor(due);
    this.blend = due - ticks;
    return ticks;
  }
}
