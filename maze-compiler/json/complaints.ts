// Turns what valibot complains of, in its own English, into faults.
import type * as v from 'valibot';
import type { Fault, JsonBound, JsonType } from '../faults.ts';
import { describePath, type Path } from './locate.ts';

/** By the `type` of a valibot issue. Any other is that of an object or a record. */
const TYPES: readonly JsonType[] = ['number', 'integer', 'boolean', 'string', 'array'];
const BOUNDS: Partial<Record<string, JsonBound>> = {
  min_value: 'least',
  max_value: 'most',
  gt_value: 'above',
  max_length: 'longest',
};

/** `path` leads to the value that the issue is about. */
export function faultOfIssue(issue: v.GenericIssue, path: Path): Fault {
  const { type, input, expected, received, requirement } = issue;
  const field = describePath(path);
  if (input === undefined) return { cause: 'missing-field', field };
  // The issue of a pair that is too long is at its third item.
  if (type === 'strict_tuple') return { cause: 'not-a-pair', field: describePath(path.slice(0, 2)) };
  const isNested = typeof input === 'object' && input !== null;
  const given = isNested ? (Array.isArray(input) ? 'array' : 'object') : received;
  if (type === 'min_length')
    return { cause: 'out-of-bounds', field, bound: 'shortest', limit: 1, given: '""' };
  const bound = BOUNDS[type];
  if (bound) return { cause: 'out-of-bounds', field, bound, limit: Number(requirement), given };
  if (type === 'picklist' || type === 'literal')
    return { cause: 'wrong-choice', field, choices: expected?.match(/[^(|) ]+/g) ?? [], given };
  return { cause: 'wrong-type', field, wanted: TYPES.find((each) => each === type) ?? 'object', given };
}
