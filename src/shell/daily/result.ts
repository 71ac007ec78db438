// A won daily maze as a few lines to paste, up to the place where its link goes. A win that went on from
// a shrine has no time to keep, and so no ghost.
import type { Difficulty } from '../../../maze-compiler/parameters.ts';
import { TWISTS, twistOf } from '../../labyrinth/generator/twists.ts';
import { RESULT_WORDS } from '../../labyrinth/words.ts';
import type { GameReport, Rank } from '../../platform/game.ts';
import { say } from '../../platform/language.ts';
import type { Save } from '../../platform/save/save.ts';
import { RANK_NAMES } from '../menus/rank.tsx';
import { RACE_WORDS } from '../races/words.ts';
import { streakInWords } from './note.ts';
import { isDayWon, streakOn } from './streak.ts';
import { DAILY_WORDS } from './words.ts';

const SIGNS: Readonly<Record<Rank, string>> = { ghost: '👻', shadow: '🌒', hunter: '🏹', storm: '⚡' };

const inLine = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(' · ');

export function resultOfDay(
  save: Save,
  date: string,
  difficulty: Difficulty,
  { rank, tally, result }: GameReport,
): string {
  const [time, loot] = [RESULT_WORDS.time, RESULT_WORDS.loot].map(
    (label) => tally.find((line) => line.label === label)?.value,
  );
  const days = isDayWon(save, date) ? streakOn(save, date) : 0;
  const lines = [
    inLine(`Dédale ${date}`, say(TWISTS[twistOf(date)].name)),
    inLine(
      rank && `${SIGNS[rank.name]} ${say(RANK_NAMES[rank.name])}`,
      time,
      !result && say(DAILY_WORDS.fromShrine),
      loot && say(DAILY_WORDS.loot, { loot: loot.replaceAll(' ', '') }),
      difficulty !== 'normal' && say(RACE_WORDS[difficulty]),
    ),
    days > 1 && `🔥 ${say(streakInWords(days))}`,
    `${say(result ? DAILY_WORDS.invitation : DAILY_WORDS.yourTurn)} `,
  ];
  return lines.filter(Boolean).join('\n');
}
