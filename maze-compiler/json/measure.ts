// Holds a JSON text to the limits before it is parsed. Parsing the largest takes seconds and hundreds
// of megabytes, while one pass over its characters is enough to refuse it.
import { type Place, type Report, START_OF_FILE } from '../diagnostic.ts';
import { refuseSize } from '../limits.ts';
import { LIMITS, LISTS } from '../maze.ts';
import { placeAtOffset } from './locate.ts';

/** No field of a maze goes deeper than 4; this leaves room for those that other tools add. */
const DEEPEST = 100;
/** The most arrays, objects and commas in all: what the fullest maze needs, which is 5 to a cell. */
const MOST_PARTS = 5 * LIMITS.side ** 2;
/** In characters, with the longest name of an image and any likely indentation. */
const LONGEST_THING = 2000;
const [QUOTE, COMMA, COLON, BACKSLASH, OPEN_ARRAY, CLOSE_ARRAY, OPEN_OBJECT, CLOSE_OBJECT] = Array.from(
  '",:\\[]{}',
  (symbol) => symbol.charCodeAt(0),
);

/** A field of the outermost object. */
interface Field {
  readonly name: string;
  /** The offsets of its value. */
  readonly start: number;
  readonly end: number;
  /** How many items it has, if it is a list that is not empty. */
  readonly items: number;
}

/** The fields of a text that may not be valid, or the offset at which it outgrows any maze. */
function findFields(text: string): Field[] | number {
  const fields: Field[] = [];
  let [depth, parts, items, nameAt, start] = [0, 0, 0, 0, 0];
  const endField = (end: number): void => {
    const name = text.slice(nameAt + 1, text.indexOf('"', nameAt + 1));
    if (start > nameAt) fields.push({ name, start, end, items });
  };
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) {
      if (depth === 1 && start === 0) nameAt = at;
      while (++at < text.length && text.charCodeAt(at) !== QUOTE) if (text.charCodeAt(at) === BACKSLASH) at++;
    } else if (code === COMMA) {
      if (++parts > MOST_PARTS) return at;
      if (depth === 2) items++;
      else if (depth === 1) {
        endField(at);
        start = 0;
      }
    } else if (code < COLON) continue;
    else if (code === COLON && depth === 1) [start, items] = [at + 1, 1];
    else if (code === OPEN_ARRAY || code === OPEN_OBJECT) {
      if (++depth > DEEPEST || ++parts > MOST_PARTS) return at;
    } else if ((code === CLOSE_ARRAY || code === CLOSE_OBJECT) && --depth === 0) endField(at);
  }
  if (depth > 0) endField(text.length);
  return fields;
}

/** Reports JSON that is past a limit. */
export function measureJson(text: string, report: Report): void {
  const fields = findFields(text);
  if (typeof fields === 'number') return report.add(placeAtOffset(text, fields), { cause: 'tangled-json' });
  const field = (wanted: string): Field | undefined => fields.findLast(({ name }) => name === wanted);
  const valueOf = ({ start, end }: Field): string => text.slice(start, Math.min(end, start + 100));
  const placeOf = (found: Field): Place => placeAtOffset(text, found.start + valueOf(found).search(/\S|$/));
  const [width, height] = ['width', 'height'].map(field).map((side) => (side && Number(valueOf(side))) || 0);
  if (refuseSize(width, Math.max(height, field('rows')?.items ?? 0), START_OF_FILE, report)) return;

  const guardians = field('guardians');
  if (guardians && guardians.items > LIMITS.guardians)
    return report.add(placeOf(guardians), { cause: 'too-many-guardians' });
  if (text.length <= LIMITS.bytes) return;
  const lists = LISTS.flatMap((name) => field(name) ?? []);
  const listed = lists.reduce(
    (sum, { start, end, items }) => sum + Math.min(end - start, items * LONGEST_THING),
    0,
  );
  const things = lists.reduce((sum, { items }) => sum + items, 0);
  if (text.length - listed > LIMITS.bytes) report.add(START_OF_FILE, { cause: 'large-without-lists' });
  else if (things > width * height + lists.length)
    report.add(START_OF_FILE, { cause: 'more-things-than-cells' });
}
