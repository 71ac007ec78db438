// Refuses a maze that is too wide or too tall, whether it comes from text or from JSON.
import type { Place, Report } from './diagnostic.ts';
import { LIMITS } from './maze.ts';

/** Reports a maze with a side past the limit, and returns whether it has one. */
export function refuseSize(width: number, height: number, place: Place, report: Report): boolean {
  if (width <= LIMITS.side && height <= LIMITS.side) return false;
  report.add(place, { cause: 'long-side', side: width > LIMITS.side ? 'width' : 'height' });
  return true;
}
