// Finds the place in a JSON text of a value that is known by its path, so that a message can point at it.
import { findNodeAtLocation, parseTree } from 'jsonc-parser';
import type { Span } from '../diagnostic.ts';

export type Path = readonly (string | number)[];

/** Where a field of the outermost object lies, by offsets into the text. */
export interface Field {
  readonly start: number;
  end: number;
  /** How many items or fields it holds, and where each starts. */
  count: number;
  readonly items: Record<string | number, number>;
}

export type Fields = ReadonlyMap<string, Field>;

/** Such as `guardians[3].x`. */
export function describePath(path: Path): string {
  return path.map((key, depth) => (typeof key === 'number' ? `[${key}]` : depth ? `.${key}` : key)).join('');
}

export function placeAtOffset(text: string, offset: number): Span {
  const endings = /\r{1,2}\n|[\r\n\u0085\u2028\u2029]/g;
  let line = 1;
  let start = 0;
  for (; endings.test(text) && endings.lastIndex <= offset; start = endings.lastIndex) line++;
  return { line, column: offset - start + 1 };
}

/** The place of the value at `path`, or of the nearest that holds it. `text` is valid JSON. */
export function placeOfPath(text: string, fields: Fields, [name, key, ...rest]: Path): Span {
  const field = fields.get(String(name));
  const item = field?.items[key];
  if (item === undefined) return placeAtOffset(text, field?.start ?? text.search(/\S/));
  // Only the one item is made a tree: the whole text would take gigabytes.
  let node =
    rest.length > 0 ? parseTree(text.slice(item, field?.items[Number(key) + 1] ?? field?.end)) : undefined;
  for (const step of rest) node &&= findNodeAtLocation(node, [step]) ?? node;
  return placeAtOffset(text, item + (node?.offset ?? 0));
}
