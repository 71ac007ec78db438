// What the title says of the daily maze.
import { TWISTS, twistOf } from '../../labyrinth/generator/twists.ts';
import { fill, type Phrase, say } from '../../platform/language.ts';
import type { Save } from '../../platform/save/save.ts';
import { today } from '../levels/unseeded.ts';
import { isDayWon, streakOn } from './streak.ts';
import { DAILY_WORDS } from './words.ts';

export const streakInWords = (days: number): Phrase =>
  days === 1 ? DAILY_WORDS.oneDay : fill(DAILY_WORDS.days, { days });

export function noteOnDaily(save: Save): string {
  const date = today();
  const days = streakOn(save, date);
  const note = days > 1 ? streakInWords(days) : TWISTS[twistOf(date)].name;
  return say(note) + (isDayWon(save, date) ? ' ✓' : '');
}
