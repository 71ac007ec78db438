// Finds the place in a JSON text of a value that is known by its path, so that a message can point at it.
import type { Place } from '../diagnostic.ts';

export type Path = readonly (string | number)[];

/** Such as `guardians[3].x`. */
export function describePath(path: Path): string {
  return path.map((key, depth) => (typeof key === 'number' ? `[${key}]` : depth ? `.${key}` : key)).join('');
}

export function placeAtOffset(text: string, offset: number): Place {
  const endings = /\r{1,2}\n|[\r\n\u0085\u2028\u2029]/g;
  let line = 1;
  let start = 0;
  for (; endings.test(text) && endings.lastIndex <= offset; start = endings.lastIndex) line++;
  return { line, column: offset - start + 1 };
}

function endOfString(text: string, opening: number): number {
  let at = opening + 1;
  while (text[at] !== '"') at += text[at] === '\\' ? 2 : 1;
  return at;
}

/** The place of the value at `path`, or of the nearest that holds it. `text` is valid JSON. */
export function placeOfPath(text: string, path: Path): Place {
  /** The key or index being read in each open object or array. */
  const keys: (string | number)[] = [];
  let found = text.search(/\S/);
  let matched = 0;
  let expectsKey = false;
  for (let at = found; at < text.length && matched < path.length; at++) {
    const symbol = text[at];
    const depth = keys.length;
    if (symbol <= ' ' || symbol === ':') continue;
    if (symbol === ',') {
      const key = keys[depth - 1];
      if (typeof key === 'number') keys[depth - 1] = key + 1;
      expectsKey = typeof key === 'string';
    } else if (symbol === '}' || symbol === ']') {
      keys.pop();
      if (keys.length <= matched) break;
    } else if (expectsKey) {
      const end = endOfString(text, at);
      keys[depth - 1] = text.slice(at + 1, end);
      [at, expectsKey] = [end, false];
    } else {
      if (depth === matched + 1 && keys[matched] === path[matched]) [found, matched] = [at, depth];
      if (symbol === '"') at = endOfString(text, at);
      if (symbol === '{' || symbol === '[') keys.push(symbol === '[' ? 0 : '');
      expectsKey = symbol === '{';
    }
  }
  return placeAtOffset(text, found);
}
