// The time between two runners, in words.
import { formatClock } from '../../core/time.ts';
import type { Phrase } from '../../platform/language.ts';

/** Such as `4.0 s`, or from a minute up `1:05`. */
export function gapOf(seconds: number, decimals = 1): Phrase {
  const text = seconds < 60 ? `${seconds.toFixed(decimals)}\u00a0s` : formatClock(seconds);
  return { en: text, fr: text.replace('.', ',') };
}
