// Everything that the game keeps between visits: its shelves, and the shape of an entry on each.
import * as v from 'valibot';

/** The version of the save. It rises only when an older entry would be misread. */
export const SAVE_FORMAT = 1;

type Between = v.SchemaWithPipe<
  readonly [
    v.NumberSchema<undefined>,
    v.MinValueAction<number, number, undefined>,
    v.MaxValueAction<number, number, undefined>,
  ]
>;

const between = (min: number, max: number): Between => v.pipe(v.number(), v.minValue(min), v.maxValue(max));

/** Only what the player has changed is stored, one entry a setting. */
export const SETTINGS = v.object({
  language: v.picklist(['auto', 'en', 'fr']),
  quality: v.picklist(['low', 'medium', 'high']),
  difficulty: v.picklist(['easy', 'normal', 'hard', 'custom']),
  /** The labyrinth's parameters at custom difficulty. */
  custom: v.record(v.string(), v.number()),
  /** Keys chosen by the player, under `game/action`. */
  bindings: v.record(v.string(), v.pipe(v.array(v.string()), v.nonEmpty())),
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
  masterVolume: between(0, 1),
  musicVolume: between(0, 1),
  effectsVolume: between(0, 1),
});

export const SHELVES = {
  settings: v.partial(SETTINGS),
  /** The best results of one mode or maze, best first. */
  records: v.object({ unit: v.picklist(['points', 'seconds']), values: v.array(v.number()) }),
  /** The medals of one finished campaign maze. */
  progress: v.array(v.string()),
  drafts: v.object({
    name: v.string(),
    text: v.string(),
    /** Offset of the cursor in the text. */
    cursor: v.number(),
    /** Milliseconds since 1970. */
    savedAt: v.number(),
    /** Poster images as `data:` URLs, by the name that the maze gives them. */
    images: v.record(v.string(), v.pipe(v.string(), v.startsWith('data:image/'))),
  }),
};

export type ShelfName = keyof typeof SHELVES;
export type Entry<Name extends ShelfName> = v.InferOutput<(typeof SHELVES)[Name]>;
