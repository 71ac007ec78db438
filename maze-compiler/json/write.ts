// Prints a maze as JSON, one row or thing to a line, so that the plan shows and a diff is small.
import { type Cell, LIMITS, LISTS, type Maze } from '../maze.ts';

const ITEMS_PER_PIECE = 4096;

/** The bytes that things may take, beside the largest grid, a header and the most guardians. */
export const ROOM_FOR_THINGS = LIMITS.jsonBytes - 5_000_000;

/** The most bytes that a thing with these fields takes, wherever it stands. */
export function bytesOfThing(details: object): number {
  const line = `    ${JSON.stringify({ ...details, x: LIMITS.side, y: LIMITS.side })},\n`;
  return new TextEncoder().encode(line).length;
}

export function fitsInJson(maze: Maze): boolean {
  /** By all that a thing's fields hold but its place. */
  const bytesOf = new Map<string, number>();
  let bytes = 0;
  for (const name of LISTS) {
    if (name === 'guardians') continue;
    const things: readonly Cell[] = name === 'teleporters' ? maze[name].flat() : maze[name];
    for (const thing of things) {
      let details = name;
      for (const value of Object.values(thing)) if (typeof value === 'string') details += value;
      if (!bytesOf.has(details)) bytesOf.set(details, bytesOfThing(thing));
      bytes += bytesOf.get(details) ?? 0;
    }
  }
  return bytes <= ROOM_FOR_THINGS;
}

/** The JSON a piece at a time, so that a command need not hold all of it. */
export function* piecesOfJson(maze: Maze): Generator<string, void> {
  const fields = Object.entries(maze).filter(([, value]) => value !== undefined);
  for (const [rank, [name, value]] of fields.entries()) {
    yield `${rank > 0 ? ',' : '{'}\n  "${name}": `;
    if (Array.isArray(value) && value.length > 0) {
      for (let first = 0; first < value.length; first += ITEMS_PER_PIECE) {
        const items = value.slice(first, first + ITEMS_PER_PIECE).map((item) => JSON.stringify(item));
        yield `${first > 0 ? ',' : '['}\n    ${items.join(',\n    ')}`;
      }
      yield '\n  ]';
    } else yield JSON.stringify(value);
  }
  yield '\n}\n';
}

export function writeJson(maze: Maze): string {
  return [...piecesOfJson(maze)].join('');
}
