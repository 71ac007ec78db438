// Checks what an agent has sent, and says what is wrong with it. A schema's message names what it expects.
import * as v from 'valibot';
import { LIMITS, type Maze } from '../../../maze-compiler/maze.ts';
import { didYouMean } from '../../../maze-compiler/words/suggestions.ts';
import { clamp } from '../../core/math.ts';
import type { Place } from '../../labyrinth/rules/agents/mind.ts';

export type Schema<Value> = v.GenericSchema<unknown, Value>;

/** What is sent makes no sense. The message names the field. */
export class Nonsense extends Error {}

/** How the guest marks what JSON cannot hold, such as `odd('NaN')`. */
export const odd = (description: string): string => `\0${description}`;

export const flag = v.boolean('true or false');

export function between(min: number, max: number): Schema<number> {
  const isWithin = (value: unknown): boolean => typeof value === 'number' && value >= min && value <= max;
  return v.custom<number>(isWithin, `a number from ${min} to ${max}`);
}

export function oneOf<const Word extends string>(words: readonly Word[]): Schema<Word> {
  return v.picklist(words, `one of ${words.map((word) => `'${word}'`).join(', ')}`);
}

export function text(longest: number): Schema<string> {
  const isText = (value: unknown): boolean =>
    typeof value === 'string' && value.length <= longest && !value.startsWith(odd(''));
  return v.custom<string>(isText, `a string of at most ${longest} characters`);
}

/** In cells. A direction may point out of the maze, but no farther than a replay can store. */
const FARTHEST = 5 * LIMITS.side;
export const length = between(0, FARTHEST);
export const coordinate = between(-FARTHEST, FARTHEST);
export const angle = between(-1e6, 1e6);
export const A_PLACE = 'a place, such as { x: 3.5, y: 2.5 }';
/** Its other fields are dropped, so that a sighting or an errand will do as a place. */
export const place: Schema<Place> = v.object({ x: coordinate, y: coordinate }, A_PLACE);

/** A place to go to or ask about. One beyond the grid counts as the nearest in the outer wall. */
export function placeIn({ width, height }: Pick<Maze, 'width' | 'height'>): Schema<Place> {
  const hem = ({ x, y }: Place): Place => ({ x: clamp(x, 0, width - 0.001), y: clamp(y, 0, height - 0.001) });
  return v.pipe(place, v.transform(hem));
}

export function listOf<Item>(item: Schema<Item>, most: number): Schema<Item[]> {
  const isShort = (value: unknown): boolean => Array.isArray(value) && value.length <= most;
  return v.pipe(v.custom<unknown[]>(isShort, `a list of at most ${most} items`), v.array(item));
}

export function describe(value: unknown): string {
  if (value === undefined || value === null) return 'undefined';
  if (typeof value === 'string' && value.startsWith(odd(''))) return value.slice(1);
  const json = JSON.stringify(value).replaceAll(/"\\u0000([^"]*)"/g, '$1');
  return json.length > 60 ? `${json.slice(0, 60)}…` : json;
}

/** The value as the schema gives it. `name` is what a message calls it. */
export function check<Value>(schema: Schema<Value>, value: unknown, name: string): Value {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new Nonsense(explain(issue, name, 'entries' in schema ? Object.keys(schema.entries as object) : []));
}

function explain(issue: v.BaseIssue<unknown>, name: string, fields: readonly string[]): string {
  const keys = issue.path?.map(({ key }) => String(key)) ?? [];
  const path = [name, ...keys].join('.');
  // Of a union's choices, one that got as far as a field is the one that was meant.
  const inner = issue.issues?.find((each) => each.path);
  if (inner) return explain(inner, path, []);
  if (issue.expected === 'never') {
    const guess = didYouMean(keys[keys.length - 1], fields)?.en;
    const help = `; ${guess ? `${guess} The` : 'the'} fields are ${fields.join(', ')}`;
    return `there is no field ${path}${keys.length === 1 && fields.length > 0 ? help : ''}`;
  }
  const last = issue.path?.at(-1);
  if (last?.origin !== 'key') return `${path} must be ${issue.message}, not ${describe(issue.input)}`;
  if (Array.isArray(last.input))
    return `${path.replace(/\.\w+$/, '')} must be ${issue.message}, not a list: give one of its items`;
  return `${path} is missing from ${describe(last.input)}, which must be ${issue.message}`;
}
