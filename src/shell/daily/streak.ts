// The run of days on which the daily maze has been won. The save holds only which days those are, as dates in UTC, so
// tabs and imports add up, and a clock that is set wrong loses none of them.
import type { Save } from '../../platform/save/save.ts';
import { dayIdOf } from '../levels/progress.ts';

const DAY_MILLISECONDS = 86_400_000;

const dayBefore = (date: string): string =>
  new Date(Date.parse(date) - DAY_MILLISECONDS).toISOString().slice(0, 10);

export const isDayWon = (save: Save, date: string): boolean => save.progress.get(dayIdOf(date)) !== undefined;

/** As it stands on `date`. Until that day is out, it has broken nothing. */
export function streakOn(save: Save, date: string): number {
  let days = 0;
  for (let day = isDayWon(save, date) ? date : dayBefore(date); isDayWon(save, day); day = dayBefore(day))
    days++;
  return days;
}
