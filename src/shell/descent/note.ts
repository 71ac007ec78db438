// How deep the player has been, and what the title says of it.
import { say } from '../../platform/language.ts';
import { currentDescent } from '../../platform/save/descents.ts';
import type { Save } from '../../platform/save/save.ts';
import { ENDLESS } from '../../platform/save/schema.ts';
import { type Settings, settings } from '../../platform/settings.ts';
import { WORDS } from '../words.ts';
import { DESCENT_WORDS } from './words.ts';

export const depthRecordOf = (difficulty: Settings['difficulty']): string => `${ENDLESS}/${difficulty}`;

/** The deepest maze that a descent has come to, or 0. */
export function bestDepth(save: Save, difficulty: Settings['difficulty']): number {
  return save.records.get(depthRecordOf(difficulty))?.values[0] ?? 0;
}

export const earlierBestDepth = (save: Save): number | undefined => save.records.get(ENDLESS)?.values[0];

export function noteOnDescent(save: Save): string | undefined {
  const kept = currentDescent(save)?.kept;
  if (kept && kept.stage !== 'over') return say(WORDS.depth, { depth: kept.depth });
  const best = bestDepth(save, settings.value.difficulty) || earlierBestDepth(save);
  return best ? say(DESCENT_WORDS.deepest, { best }) : undefined;
}
