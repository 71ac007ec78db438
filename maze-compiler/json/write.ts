// Prints a maze as JSON, one row or thing to a line, so that the plan shows and a diff is small.
// It is ASCII, because some shells garble anything else as they redirect it.
import { imagesNamedBy, LIMITS, type Maze } from '../maze.ts';
import { piecesWith, thingsOf } from '../things.ts';

const ITEMS_PER_CHUNK = 4096;

/** The bytes that things may take, beside the largest grid, a header and the most guardians. */
export const ROOM_FOR_THINGS = LIMITS.jsonBytes - 5_000_000;

type Stringify = (value: unknown) => string;

const BEYOND_ASCII = /[^ -~]/g;
const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
const inAscii: Stringify = (value) => JSON.stringify(value).replace(BEYOND_ASCII, escape);

/** The most bytes that a thing with these fields takes, wherever it stands. The limits count UTF-8. */
export function bytesOfThing(details: object, stringify: Stringify = JSON.stringify): number {
  const line = `    ${stringify({ ...details, x: LIMITS.side, y: LIMITS.side })},\n`;
  return new TextEncoder().encode(line).length;
}

export function fitsInJson(maze: Maze, stringify?: Stringify): boolean {
  /** By all that a thing's fields hold but its place. */
  const bytesOf = new Map<string, number>();
  let bytes = 0;
  for (const name of piecesWith('list')) {
    if (name === 'guardian') continue;
    for (const thing of thingsOf(maze, name)) {
      let details: string = name;
      for (const [field, value] of Object.entries(thing))
        if (field !== 'x' && field !== 'y') details += `,${value}`;
      if (!bytesOf.has(details)) bytesOf.set(details, bytesOfThing(thing, stringify));
      bytes += bytesOf.get(details) ?? 0;
    }
  }
  return bytes <= ROOM_FOR_THINGS;
}

/** The JSON a chunk at a time, so that a command need not hold all of it. */
export function* chunksOfJson(maze: Maze): Generator<string, void> {
  // Escapes are longer than UTF-8, so images' names and notes go without where the JSON could not be opened again.
  const isWorded = maze.notes.length > 0 || imagesNamedBy(maze).join('').search(BEYOND_ASCII) >= 0;
  const stringifyItem: Stringify = isWorded && fitsInJson(maze, inAscii) ? inAscii : JSON.stringify;
  const fields = Object.entries(maze).filter(([, value]) => value !== undefined);
  for (const [rank, [name, value]] of fields.entries()) {
    yield `${rank > 0 ? ',' : '{'}\n  "${name}": `;
    if (Array.isArray(value) && value.length > 0) {
      for (let first = 0; first < value.length; first += ITEMS_PER_CHUNK) {
        const items = value.slice(first, first + ITEMS_PER_CHUNK).map((item) => stringifyItem(item));
        yield `${first > 0 ? ',' : '['}\n    ${items.join(',\n    ')}`;
      }
      yield '\n  ]';
    } else yield inAscii(value);
  }
  yield '\n}\n';
}

export function writeJson(maze: Maze): string {
  return [...chunksOfJson(maze)].join('');
}
