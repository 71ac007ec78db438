// Best results and campaign medals. Both only ever merge with what is stored, so another tab's or an
// imported save's are never lost.
import type { Entry } from './schema.ts';
import { Shelf } from './shelf.ts';

const KEPT_RESULTS = 5;

export const records = new Shelf('records');
export const progress = new Shelf('progress');

/** Adds results to those of a mode or maze. Returns true if one of them is a new best. */
export function addResults(id: string, { unit, values }: Entry<'records'>): boolean {
  const before = records.get(id)?.values ?? [];
  const best = [...new Set([...before, ...values])].sort((a, b) => (unit === 'points' ? b - a : a - b));
  records.set(id, { unit, values: best.slice(0, KEPT_RESULTS) });
  return best[0] !== before[0];
}

/** Marks a campaign maze as finished, with these medals on top of any earned before. */
export function addMedals(id: string, medals: readonly string[]): void {
  progress.set(id, [...new Set([...(progress.get(id) ?? []), ...medals])]);
}
