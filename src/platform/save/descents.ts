// The descents in the save. Each has an id of its own, and only ever moves on: of two versions of one, whether from
// two tabs or from an import, the later stands. One that is over and done with leaves a marker, so that it stays so.
import * as v from 'valibot';
import { DIFFICULTIES } from '../../../maze-compiler/parameters.ts';
import type { Save } from './save.ts';
import { DEPTH, SETTINGS } from './schema.ts';
import type { Store } from './store.ts';

const STAGES = ['maze', 'stair', 'over', 'buried'] as const;

const amount = v.pipe(v.number(), v.finite(), v.minValue(0));
const count = v.pipe(amount, v.safeInteger());

const GEAR = v.object({ health: amount, crossbow: count, scattergun: count, lance: count, smoke: count });
const DEEDS = v.object({ ticks: count, kills: count, pins: count, timesSeen: count, loot: amount });

const KEPT = v.object({
  stage: v.picklist(['maze', 'stair', 'over']),
  seed: v.pipe(v.number(), v.safeInteger()),
  difficulty: v.picklist(DIFFICULTIES),
  overrides: v.optional(SETTINGS.entries.custom),
  depth: DEPTH,
  gear: v.optional(GEAR),
  purse: amount,
  boons: v.pipe(v.array(v.string()), v.readonly()),
  above: DEEDS,
  standing: v.optional(v.object({ gear: GEAR, deeds: DEEDS, journal: v.string(), mark: v.string() })),
  /** How often it has been stored. */
  writes: count,
  /** The record as it began. */
  toBeat: count,
  /** Its record has been waived, for the insight view. */
  isForfeit: v.boolean(),
});
const STORED = v.variant('stage', [KEPT, v.object({ stage: v.literal('buried') })]);

export type KeptDescent = v.InferOutput<typeof KEPT>;
export type StoredDescent = v.InferOutput<typeof STORED>;

/** Each number counts before the next. */
function progressOf(descent: StoredDescent): number[] {
  const stage = STAGES.indexOf(descent.stage);
  if (descent.stage === 'buried') return [stage];
  return [descent.stage === 'over' ? stage : 0, descent.depth, stage, descent.writes];
}

function later(here: StoredDescent, added: StoredDescent): StoredDescent {
  const [ours, theirs] = [progressOf(here), progressOf(added)];
  const rank = ours.findIndex((value, at) => value !== theirs[at]);
  return theirs[rank] > ours[rank] ? added : here;
}

export const descentsIn = (save: Save): Store<StoredDescent> =>
  save.open({ name: 'descents', format: 1, schema: () => STORED, merge: later });

/** The one to go on with. Where an import has brought a second, the deeper goes first and the other waits. */
export function currentDescent(save: Save): { id: string; kept: KeptDescent } | undefined {
  return [...descentsIn(save).all()]
    .flatMap(([id, kept]) => (kept.stage === 'buried' ? [] : [{ id, kept }]))
    .sort((a, b) => b.kept.depth - a.kept.depth || a.id.localeCompare(b.id))[0];
}
