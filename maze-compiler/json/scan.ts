// Goes through a JSON text once before it is parsed, since parsing the largest takes hundreds of
// megabytes. It stops at bad syntax or at a limit, and notes where each field and item starts.
import { type JSONPath, visit } from 'jsonc-parser';
import type { Report } from '../diagnostic.ts';
import type { Fault } from '../faults.ts';
import { LIMITS } from '../maze.ts';
import { LISTS } from '../things.ts';
import { type Field, type Fields, placeAtOffset } from './locate.ts';

/** No field of a maze goes deeper than 4; this leaves room for those that other tools add. */
const DEEPEST = 100;
/** The most values in all: what the fullest maze needs, which is 5 to a cell. */
const MOST_VALUES = 5 * LIMITS.side ** 2;
/** In characters, with the longest name of an image and any likely indentation. */
const LONGEST_THING = 2000;

/** Thrown, as the one way to stop the library's walk. */
class Refusal extends Error {
  readonly offset: number;
  readonly fault: Fault;

  constructor(offset: number, fault: Fault) {
    super(fault.cause);
    this.offset = offset;
    this.fault = fault;
  }
}

function findFields(text: string): Fields {
  const fields = new Map<string, Field>();
  let field: Field = { start: 0, end: 0, count: 0, items: {} };
  let [depth, values] = [0, 0];

  function note(offset: number, pathOf: () => JSONPath, value?: unknown): void {
    if (++values > MOST_VALUES || depth > DEEPEST) throw new Refusal(offset, { cause: 'tangled-json' });
    if (depth === 0 || depth > 2) return;
    const [name, key] = pathOf();
    if (depth === 1) {
      field.end = offset;
      field = { start: offset, end: text.length, count: 0, items: Object.create(null) };
      fields.set(String(name), field);
    } else [field.items[key], field.count] = [offset, field.count + 1];
    if ((name === 'width' || name === 'height') && Number(value) > LIMITS.side && depth === 1)
      throw new Refusal(0, { cause: 'long-side', side: name });
    if (name === 'rows' && field.count > LIMITS.side)
      throw new Refusal(0, { cause: 'long-side', side: 'height' });
    if (name === 'guardians' && field.count > LIMITS.guardians)
      throw new Refusal(field.start, { cause: 'too-many-guardians' });
  }

  function open(
    offset: number,
    _length: number,
    _line: number,
    _column: number,
    pathOf: () => JSONPath,
  ): void {
    note(offset, pathOf);
    depth++;
  }

  visit(
    text,
    {
      onObjectBegin: open,
      onArrayBegin: open,
      onObjectEnd: () => depth--,
      onArrayEnd: () => depth--,
      onLiteralValue: (value, offset, _length, _line, _column, pathOf) => note(offset, pathOf, value),
      onError(_error, offset, length) {
        const found = text.slice(offset, offset + length);
        const end = text.trimEnd().length;
        if (offset + length >= end && depth > 0 && !/^[\]}]/.test(found))
          throw new Refusal(end, { cause: 'json-cut-short' });
        throw new Refusal(offset, { cause: 'json-syntax', found: found.slice(0, 100) });
      },
    },
    { disallowComments: true },
  );
  return fields;
}

/** Only its lists of things may take JSON past the limit of a drawing, and they hold one thing to a cell. */
function checkBulk(text: string, fields: Fields): void {
  if (text.length <= LIMITS.bytes) return;
  let [listed, things] = [0, 0];
  for (const { start, end, count } of LISTS.flatMap((name) => fields.get(name) ?? [])) {
    listed += Math.min(end - start, count * LONGEST_THING);
    things += count;
  }
  const [width, height] = ['width', 'height'].map((side) => parseFloat(text.slice(fields.get(side)?.start)));
  if (text.length - listed > LIMITS.bytes) throw new Refusal(0, { cause: 'large-without-lists' });
  if (!(things <= width * height)) throw new Refusal(0, { cause: 'more-things-than-cells' });
}

/** Returns the fields of valid JSON that is within the limits, and reports any other. */
export function scanJson(text: string, report: Report): Fields | undefined {
  try {
    const fields = findFields(text);
    checkBulk(text, fields);
    return fields;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    report.add(placeAtOffset(text, error.offset), error.fault);
    return undefined;
  }
}
