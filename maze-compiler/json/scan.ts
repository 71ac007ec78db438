// Goes through a JSON text once before it is parsed, since parsing the largest takes hundreds of
// megabytes. It stops at bad syntax or at a limit, and notes where each field and item starts.
import { type JSONPath, type JSONVisitor, visit } from 'jsonc-parser';
import type { Report } from '../diagnostic.ts';
import type { Fault } from '../faults.ts';
import { LIMITS } from '../maze.ts';
import { LISTS } from '../things.ts';
import { type Field, type Fields, placeAtOffset } from './locate.ts';

/** No field of a maze goes deeper than 4; this leaves room for those that other tools add. */
const DEEPEST = 100;
/** The most values in all: what the fullest maze needs, which is 5 to a cell. */
const MOST_VALUES = 5 * LIMITS.side ** 2;
/** In characters, with the longest note in escapes and any likely indentation. */
const LONGEST_THING = 8000;

/** Thrown, as the one way to stop the library's walk. */
class Refusal extends Error {}

/** Reports a fault, and throws a `Refusal`. */
type Stop = (offset: number, fault: Fault) => never;

function findFields(text: string, stop: Stop): Fields {
  const fields = new Map<string, Field>();
  let field: Field = { start: 0, end: 0, count: 0, items: {} };
  let [depth, values] = [0, 0];

  function note(offset: number, pathOf: () => JSONPath, value?: unknown): void {
    if (++values > MOST_VALUES || depth > DEEPEST) stop(offset, { cause: 'tangled-json' });
    if (depth === 0 || depth > 2) return;
    const [name, key] = pathOf();
    if (depth === 1) {
      field.end = offset;
      field = { start: offset, end: text.length, count: 0, items: Object.create(null) };
      fields.set(String(name), field);
    } else [field.items[key], field.count] = [offset, field.count + 1];
    if ((name === 'width' || name === 'height') && Number(value) > LIMITS.side && depth === 1)
      stop(0, { cause: 'long-side', side: name });
    if (name === 'rows' && field.count > LIMITS.side) stop(0, { cause: 'long-side', side: 'height' });
    if (name === 'guardians' && field.count > LIMITS.guardians)
      stop(field.start, { cause: 'too-many-guardians' });
  }

  const open: JSONVisitor['onObjectBegin'] = (offset, _length, _line, _column, pathOf) => {
    note(offset, pathOf);
    depth++;
  };
  const visitor: JSONVisitor = {
    onObjectBegin: open,
    onArrayBegin: open,
    onObjectEnd: () => depth--,
    onArrayEnd: () => depth--,
    onLiteralValue: (value, offset, _length, _line, _column, pathOf) => note(offset, pathOf, value),
    onError(_error, offset, length) {
      const found = text.slice(offset, offset + length);
      const end = text.trimEnd().length;
      if (offset + length >= end && depth > 0 && !/^[\]}]/.test(found))
        stop(end, { cause: 'json-cut-short' });
      stop(offset, { cause: 'json-syntax', found: found.slice(0, 100) });
    },
  };
  visit(text, visitor, { disallowComments: true });
  return fields;
}

/** Only its lists of things may take JSON past the limit of a drawing, and they hold one thing to a cell. */
function checkBulk(text: string, fields: Fields, stop: Stop): void {
  if (text.length <= LIMITS.bytes) return;
  let [listed, things] = [0, 0];
  for (const { start, end, count } of LISTS.flatMap((name) => fields.get(name) ?? [])) {
    listed += Math.min(end - start, count * LONGEST_THING);
    things += count;
  }
  const [width, height] = ['width', 'height'].map((side) => parseFloat(text.slice(fields.get(side)?.start)));
  if (text.length - listed > LIMITS.bytes) stop(0, { cause: 'large-without-lists' });
  if (!(things <= width * height)) stop(0, { cause: 'more-things-than-cells' });
}

/** Returns the fields of valid JSON that is within the limits, and reports any other. */
export function scanJson(text: string, report: Report): Fields | undefined {
  const stop: Stop = (offset, fault) => {
    report.add(placeAtOffset(text, offset), fault);
    throw new Refusal();
  };
  try {
    const fields = findFields(text, stop);
    checkBulk(text, fields, stop);
    return fields;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return undefined;
  }
}
