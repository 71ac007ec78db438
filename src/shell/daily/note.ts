// What the title says of the daily maze.
import { TWISTS, twistOf } from '../../labyrinth/generator/twists.ts';
import { fill, type Phrase, say } from '../../platform/language.ts';
import type { Save } from '../../platform/save/save.ts';
import { today } from '../levels/unseeded.ts';
import { isDayWon, streakOn } from './streak.ts';
import { WORDS } from './words.ts';

export const streakInWords = (days: number): Phrase =>
  days === 1 ? WORDS.oneDay : fill(WORDS.days, { days });

export function noteOnDaily(save: Save): string {
  const date = today();
  const days = streakOn(save, date);
  const twist = say(TWISTS[twistOf(date)].name) + (isDayWon(save, date) ? ' ✓' : '');
  return days > 1 ? `${twist} · ${say(streakInWords(days))}` : twist;
}
