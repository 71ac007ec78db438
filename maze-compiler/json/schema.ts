// The shape of a compiled maze, for checking JSON and for publishing as a JSON Schema. All but the
// grid, the hunter and the treasure may be left out, and fields that are not known are ignored.
import * as v from 'valibot';
import { GOALS, GUARDIAN_KINDS, LIGHTINGS, LIMITS, MAZE_FORMAT, THEMES } from '../maze.ts';
import { DEFAULT_SETTINGS, LONGEST_NAME, LONGEST_PAR } from '../text/settings.ts';
import { type Clause, clausesOf, type PieceName, piecesWith, rowOf } from '../things.ts';

/** The published schema carries these words. */
function described<Value>(schema: v.GenericSchema<Value>, words: string): v.GenericSchema<Value> {
  return v.pipe(schema, v.description(words));
}

/** `faultOfClauses` holds a text to its limit, which is in characters. */
function schemaOfClause({ takes, isRequired }: Clause): v.GenericSchema {
  const others = {
    amount: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(LIMITS.loot)),
    text: described(v.pipe(v.string(), v.minLength(1)), `Plain text, of at most ${LIMITS.note} characters.`),
    nothing: v.boolean(),
  };
  const schema = typeof takes === 'object' ? v.picklist(takes) : others[takes ?? 'nothing'];
  return isRequired ? schema : v.optional(schema);
}

function schemaOf(name: PieceName): v.GenericSchema {
  const { fields = {}, hasImage, isPaired } = rowOf(name);
  const coordinate = v.pipe(v.number(), v.integer(), v.minValue(0));
  const entries: v.ObjectEntries = {
    x: coordinate,
    y: coordinate,
    ...Object.fromEntries(Object.entries(fields).map(([field, choices]) => [field, v.picklist(choices)])),
    ...(name === 'guardian' && { kind: v.optional(v.picklist(GUARDIAN_KINDS), 'sentinel') }),
    ...Object.fromEntries(clausesOf(name).map(([field, clause]) => [field, schemaOfClause(clause)])),
    ...(hasImage && { image: v.optional(described(v.string(), "A path below the maze's own folder.")) }),
  };
  const thing = v.object(entries);
  return isPaired ? v.strictTuple([thing, thing]) : thing;
}

/** Built on demand, so that a command which reads a drawing does not wait for it. */
export function buildMazeSchema(): v.ObjectSchema<v.ObjectEntries, undefined> {
  const side = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(LIMITS.side));
  const lists = piecesWith('list').map((name) => [
    rowOf(name).list,
    v.optional(v.array(schemaOf(name)), () => []),
  ]);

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
      'One string to a row, one character to a cell: `.` floor, `#` wall, `+` post, `*` cracked wall, `D` door, gate or grille, `A` cabinet. Any other character is wall, as is all beyond the grid.',
    ),
    hunter: described(schemaOf('hunter'), 'Here and elsewhere, x is the column and y the row, from 0.'),
    treasure: schemaOf('treasure'),
    ...Object.fromEntries(lists),
  });
}
