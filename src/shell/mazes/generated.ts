// The generated mazes: one a day that is the same for everyone, and an endless descent.
import type { MazeRequest } from '../../labyrinth/generator/generate.ts';
import { fill, type Phrase } from '../../platform/language.ts';
import { addResults } from '../../platform/save/records.ts';
import { holdRuns, randomSeed } from '../flow/runs.ts';
import type { Plan } from '../flow/state.ts';
import { WORDS } from '../words.ts';
import { launchMaze } from './launch-maze.ts';

const DAILY_SIZE = { width: 60, height: 36 };
/** The first endless maze, and what each depth adds to it. */
const ENDLESS = { width: 36, height: 22, guardians: 2, perDepth: { width: 7, height: 4, guardians: 2 } };
/** Mazes stop growing at this depth. */
const LARGEST_DEPTH = 40;

/** The record of the deepest endless maze that has been won. */
export const ENDLESS_RECORD = 'endless';

async function playGenerated(request: MazeRequest, plan: Partial<Plan>): Promise<void> {
  holdRuns();
  const { generateMaze } = await import('../../labyrinth/generator/generate.ts');
  await launchMaze({ name: `${request.seed}.txt`, text: generateMaze(request) }, plan);
}

export function playDaily(): Promise<void> {
  // The day turns at midnight UTC, wherever the player is.
  const now = new Date();
  const date = now.toISOString().slice(0, 10);
  const seed = Number(date.replaceAll('-', ''));
  const inWords = (locale: string): Phrase =>
    fill(WORDS.dailySubtitle, {
      date: now.toLocaleDateString(locale, { dateStyle: 'long', timeZone: 'UTC' }),
    });
  const subtitle = { en: inWords('en-GB').en, fr: inWords('fr').fr };
  return playGenerated(
    { ...DAILY_SIZE, seed },
    { title: WORDS.daily, subtitle, mazeId: `daily-${date}`, seed },
  );
}

export function playEndless(depth = 1): Promise<void> {
  const grown = (measure: keyof typeof ENDLESS.perDepth): number =>
    ENDLESS[measure] + ENDLESS.perDepth[measure] * (Math.min(depth, LARGEST_DEPTH) - 1);
  return playGenerated(
    { width: grown('width'), height: grown('height'), guardians: grown('guardians'), seed: randomSeed() },
    {
      title: fill(WORDS.depth, { depth }),
      subtitle: WORDS.endlessSubtitle,
      onWin: ({ result }) => result && addResults(ENDLESS_RECORD, { unit: 'points', values: [depth] }),
      next: () => playEndless(depth + 1),
    },
  );
}
