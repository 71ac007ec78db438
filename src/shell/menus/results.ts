// Writes records for the menus.
import { formatClock } from '../../core/time.ts';
import { language } from '../../platform/language.ts';
import { records } from '../../platform/save/records.ts';

export function formatResult(unit: 'points' | 'seconds', value: number): string {
  return unit === 'seconds' ? formatClock(value, 1) : value.toLocaleString(language.value);
}

/** The best results under a record's name, best first, as text. */
export function bestResults(recordId: string | undefined): string[] {
  const entry = recordId === undefined ? undefined : records.get(recordId);
  return entry?.values.map((value) => formatResult(entry.unit, value)) ?? [];
}
