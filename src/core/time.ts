// The fixed step at which the rules of every game advance.

export const TICKS_PER_SECOND = 60;
export const TICK_SECONDS = 1 / TICKS_PER_SECOND;

/** A duration as a whole number of ticks. */
export function ticksIn(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}

/** A duration as a clock shows it, such as `1:05` or, with one decimal, `1:05.3`. */
export function formatClock(seconds: number, decimals = 0): string {
  const rounded = Number(seconds.toFixed(decimals));
  const rest = rounded % 60;
  return `${Math.floor(rounded / 60)}:${rest < 10 ? '0' : ''}${rest.toFixed(decimals)}`;
}
