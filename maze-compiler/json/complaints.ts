// Turns what the engine's parser and valibot complain of, in their own English, into faults.
import type * as v from 'valibot';
import { type Report, START_OF_FILE } from '../diagnostic.ts';
import type { Fault, JsonBound, JsonType } from '../faults.ts';
import { describePath, type Path, placeAtOffset } from './locate.ts';

/** Engines tell where parsing stopped only in their message, if at all, and each in its own way. */
function offsetOfError(text: string, message: string): number | undefined {
  const context = /, \.{3}"(.*)"\.* is not valid/s.exec(message)?.[1];
  if (context) return text.indexOf(context) + 10;
  const position = /JSON at position (\d+)/.exec(message)?.[1];
  if (position) return Number(position);
  return /end of (JSON|data)|EOF/.test(message) ? text.length : undefined;
}

export function reportSyntaxError(text: string, { message }: SyntaxError, report: Report): void {
  const offset = offsetOfError(text, message);
  const end = text.trimEnd().length;
  if (offset !== undefined && offset >= end)
    return report.add(placeAtOffset(text, end), { cause: 'json-cut-short' });
  if (offset !== undefined) {
    const [found] = text.slice(offset, offset + 2);
    return report.add(placeAtOffset(text, offset), { cause: 'json-syntax', found });
  }
  const [, line, column] = /at line (\d+) column (\d+)/.exec(message) ?? [];
  const place = line ? { line: Number(line), column: Number(column) } : START_OF_FILE;
  report.add(place, { cause: 'json-syntax', found: /^Unexpected token '(.)'/su.exec(message)?.[1] });
}

/** By the `type` of a valibot issue. Any other is that of an object or a record. */
const TYPES: Partial<Record<string, JsonType>> = {
  number: 'number',
  integer: 'integer',
  string: 'string',
  array: 'array',
};
const BOUNDS: Partial<Record<string, JsonBound>> = {
  min_value: 'least',
  max_value: 'most',
  gt_value: 'above',
  max_length: 'longest',
};

/** `path` leads to the value that the issue is about. */
export function faultOfIssue(
  { type, input, expected, received, requirement }: v.GenericIssue,
  path: Path,
): Fault {
  const field = describePath(path);
  if (input === undefined) return { cause: 'missing-field', field };
  // The issue of a pair that is too long is at its third item.
  if (type === 'strict_tuple') return { cause: 'not-a-pair', field: describePath(path.slice(0, 2)) };
  const isNested = typeof input === 'object' && input !== null;
  const given = isNested ? (Array.isArray(input) ? 'array' : 'object') : received;
  const bound = BOUNDS[type];
  if (bound) return { cause: 'out-of-bounds', field, bound, limit: Number(requirement), given };
  if (type === 'picklist' || type === 'literal')
    return { cause: 'wrong-choice', field, choices: expected?.match(/[^(|) ]+/g) ?? [], given };
  return { cause: 'wrong-type', field, wanted: TYPES[type] ?? 'object', given };
}
