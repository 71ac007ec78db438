// What the game keeps between visits. Each schema checks an entry's meaning as well as its shape.
import * as v from 'valibot';
import { findConflict, readParameter } from '../../../maze-compiler/parameters.ts';

type Between = v.SchemaWithPipe<
  readonly [
    v.NumberSchema<undefined>,
    v.MinValueAction<number, number, undefined>,
    v.MaxValueAction<number, number, undefined>,
  ]
>;

const between = (min: number, max: number): Between => v.pipe(v.number(), v.minValue(min), v.maxValue(max));

/** Keys that pause, or that with another key would close or leave the tab. */
export const isReservedKey = (key: string): boolean => /^(Control|Meta|Alt|OS|Escape$|KeyP$|F\d)/.test(key);

const KEY = v.pipe(
  v.string(),
  v.check((key) => !isReservedKey(key)),
);

export const SETTINGS = v.object({
  language: v.picklist(['auto', 'en', 'fr']),
  quality: v.picklist(['low', 'medium', 'high']),
  difficulty: v.picklist(['easy', 'normal', 'hard', 'custom']),
  /** The labyrinth's parameters at custom difficulty. */
  custom: v.pipe(
    v.record(v.string(), v.number()),
    v.check((custom) => Object.entries(custom).every(([name, value]) => readParameter(name, value).ok)),
    v.check((custom) => !findConflict(custom)),
  ),
  /** Keys chosen by the player under `game/action`, and a pad's axes under `pad:name/direction`. */
  bindings: v.record(v.string(), v.pipe(v.array(KEY), v.nonEmpty())),
  /** Multiplies the speed of looking around. */
  sensitivity: between(0.2, 4),
  invert: v.boolean(),
  /** Horizontal, in degrees, on a 16:9 screen. */
  fieldOfView: between(60, 120),
  /** Strength of head bob, of screen shake and of flashes, each from 0 to 1. */
  bob: between(0, 1),
  shake: between(0, 1),
  flashes: between(0, 1),
  captions: v.boolean(),
  /** Offers to pass a cabinet after losing at it. */
  passCabinets: v.boolean(),
  /** Shows the ghost of the player's best run. */
  ownGhost: v.boolean(),
  masterVolume: between(0, 1),
  musicVolume: between(0, 1),
  effectsVolume: between(0, 1),
});

export type Settings = Readonly<v.InferOutput<typeof SETTINGS>>;

/** Only what the player has changed is stored: one entry a setting, which holds that setting alone. */
export function settingSchema(id: string): v.GenericSchema<unknown, Partial<Settings>> {
  return v.object(Object.fromEntries(Object.entries(SETTINGS.entries).filter(([name]) => name === id)));
}

/** The best results of one mode or maze, best first. */
export interface Results {
  /** More points are better, and fewer seconds. */
  readonly unit: 'points' | 'seconds';
  readonly values: readonly number[];
}

/** The record of the deepest maze won before Endless had stakes. Those of descents are `endless/DIFFICULTY`. */
export const ENDLESS = 'endless';

export const DEPTH = v.pipe(between(1, 100_000), v.integer());
const DEPTHS = v.object({ unit: v.literal('points'), values: v.array(DEPTH) });
const SCORES = v.object({ unit: v.literal('points'), values: v.array(v.pipe(between(0, 1e9), v.integer())) });
/** No course that keeps a record can be run in half a second. */
const TIMES = v.object({ unit: v.literal('seconds'), values: v.array(between(0.5, 1e9)) });

/** A record's id opens with its game, which decides its unit. */
export function resultsSchema(id: string): v.GenericSchema<unknown, Results> {
  if (id.startsWith(ENDLESS)) return DEPTHS;
  return /^(labyrinth|platformer)\//.test(id) ? TIMES : SCORES;
}

/** The medals and the ranks earned in one finished maze of a pack, or in one day's maze. */
export const PROGRESS = v.array(v.string());

export const DRAFT = v.object({
  name: v.string(),
  text: v.string(),
  /** Offset of the cursor in the text. A wrong one is no reason to lose the draft, nor is a wrong date. */
  cursor: v.fallback(v.pipe(v.number(), v.integer(), v.minValue(0)), 0),
  /** Milliseconds since 1970. */
  savedAt: v.fallback(between(0, 1e13), 0),
  /** Poster images by file name. Each is a handle from `ImageStore.put`; in an export, a `data:` URL. */
  images: v.record(v.string(), v.pipe(v.string(), v.regex(/^(data:image\/|stored:)/))),
});

export type Draft = v.InferOutput<typeof DRAFT>;

const WORDS = v.record(v.string(), v.optional(v.string()));

/** A pack that is being made in the workshop: the words of its pack.txt, and the ids of its drafts in order. */
export const DRAFT_PACK = v.object({
  words: WORDS,
  mazes: v.array(v.object({ draft: v.string(), words: WORDS })),
});

export type DraftPack = v.InferOutput<typeof DRAFT_PACK>;
