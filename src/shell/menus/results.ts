// Writes records for the menus.
import { formatClock } from '../../core/time.ts';
import { language } from '../../platform/language.ts';
import type { Save } from '../../platform/save/save.ts';
import { settings } from '../../platform/settings.ts';
import type { Level } from '../flow/level.ts';
import { earlierRecordIdOf, recordIdOf } from '../levels/progress.ts';

export function formatResult(unit: 'points' | 'seconds', value: number): string {
  return unit === 'seconds' ? formatClock(value, 1) : value.toLocaleString(language.value);
}

/** The best results under a record's name, best first, as text. */
export function bestResults(save: Save, recordId: string | undefined): string[] {
  const entry = recordId === undefined ? undefined : save.records.get(recordId);
  return entry?.values.map((value) => formatResult(entry.unit, value)) ?? [];
}

/** At the difficulty now chosen. */
export function bestResultOf(save: Save, level: Level): string | undefined {
  return bestResults(save, recordIdOf(level, settings.value.difficulty))[0];
}

/** The best time set on an earlier drawing of a maze, which is no record of today's. */
export function earlierResultOf(save: Save, level: Level): string | undefined {
  return bestResults(save, earlierRecordIdOf(level, settings.value.difficulty))[0];
}
