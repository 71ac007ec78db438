// The shape of a compiled maze, for checking JSON and for publishing as a JSON Schema. All but the
// grid, the hunter and the treasure may be left out, and fields that are not known are ignored.
import * as v from 'valibot';
import {
  ARCADE_GAMES,
  GOALS,
  GUARDIAN_KINDS,
  HINTS,
  LIGHTINGS,
  LIMITS,
  LOCKS,
  type Maze,
  MAZE_FORMAT,
  THEMES,
  WEAPONS,
} from '../maze.ts';
import { DEFAULT_SETTINGS, LONGEST_NAME, LONGEST_PAR } from '../text/settings.ts';

function listOf<Item extends v.GenericSchema>(
  item: Item,
): v.OptionalSchema<v.ArraySchema<Item, undefined>, () => []> {
  return v.optional(v.array(item), (): [] => []);
}

/** The published schema carries these words. */
function described<Value>(schema: v.GenericSchema<Value>, words: string): v.GenericSchema<Value> {
  return v.pipe(schema, v.description(words));
}

type MazeSchema = v.GenericSchema<unknown, Maze> & { readonly entries: v.ObjectEntries };

/** Built on demand, so that a command which reads a drawing does not wait for it. */
export function buildMazeSchema(): MazeSchema {
  const side = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(LIMITS.side));
  const coordinate = v.pipe(v.number(), v.integer(), v.minValue(0));
  const at = { x: coordinate, y: coordinate };
  const cell = v.object(at);
  const picture = v.object({
    ...at,
    image: v.optional(described(v.string(), "A path below the maze's own folder.")),
  });
  const locked = v.object({ ...at, lock: v.picklist(LOCKS) });

  return v.object({
    format: v.literal(MAZE_FORMAT),
    name: v.optional(v.pipe(v.string(), v.maxLength(LONGEST_NAME))),
    theme: v.optional(v.picklist(THEMES), DEFAULT_SETTINGS.theme),
    goal: v.optional(v.picklist(GOALS), DEFAULT_SETTINGS.goal),
    lighting: v.optional(v.picklist(LIGHTINGS), DEFAULT_SETTINGS.lighting),
    par: v.optional(
      described(v.pipe(v.number(), v.gtValue(0), v.maxValue(LONGEST_PAR)), 'The time to beat, in seconds.'),
    ),
    parameters: v.optional(v.record(v.string(), v.number()), () => ({})),
    width: side,
    height: side,
    rows: described(
      v.array(v.string()),
      'One string to a row, one character to a cell: `.` floor, `#` wall, `+` post, `*` cracked wall, `D` door, `A` cabinet. Any other character is wall, as is all beyond the grid.',
    ),
    hunter: described(cell, 'Here and elsewhere, x is the column and y the row, from 0.'),
    treasure: cell,
    guardians: listOf(v.object({ ...at, kind: v.optional(v.picklist(GUARDIAN_KINDS), 'sentinel') })),
    crates: listOf(cell),
    posters: listOf(picture),
    marks: listOf(picture),
    medkits: listOf(cell),
    teleporters: listOf(v.strictTuple([cell, cell])),
    doors: listOf(locked),
    keys: listOf(locked),
    cabinets: listOf(
      v.object({
        ...at,
        game: v.picklist(ARCADE_GAMES),
        prize: v.picklist([...LOCKS, ...WEAPONS, 'medkit']),
      }),
    ),
    weapons: listOf(v.object({ ...at, weapon: v.picklist(WEAPONS) })),
    torches: listOf(cell),
    secrets: listOf(cell),
    hints: listOf(v.object({ ...at, hint: v.picklist(HINTS) })),
  });
}
