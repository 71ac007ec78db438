// The parts that stored events are made of. Each codec turns a value of the world's into plain data and back,
// and throws on data that it could not have written.
import { piecesWith, type PieceWith, type Thing } from '../../../maze-compiler/things.ts';
import type { Cell } from '../../../maze-compiler/maze.ts';
import { TILE } from '../../../maze-compiler/terrain.ts';
import { clamp } from '../../core/math.ts';
import { inside } from '../rules/agents/kit.ts';
import type { Guardian } from '../rules/guardians/guardian.ts';
import type { LightSource } from '../rules/light/source.ts';
import { indexOf } from '../rules/space/grid.ts';
import type { Pickup } from '../rules/things.ts';
import type { World } from '../rules/world.ts';
import { ENDLESS } from './track.ts';

export interface Codec<Value> {
  write(value: Value): unknown;
  read(data: unknown, world: World): Value;
}

export type Codecs<Value> = { readonly [Field in keyof Value]-?: Codec<Value[Field]> };

/** In characters. */
const LONGEST_TEXT = 200;
const LONGEST_DATA = 5000;
const LONGEST_LIST = 64;

export function check(holds: unknown): asserts holds {
  if (!holds) throw new TypeError('A replay holds an event that makes no sense.');
}

/** To two decimals, and within these bounds. */
export function between(least: number, most: number): Codec<number> {
  return {
    write: (value) => Math.round(clamp(value || 0, least, most) * 100) / 100,
    read(data) {
      check(typeof data === 'number' && data >= least && data <= most);
      return data;
    },
  };
}

export const number = between(-ENDLESS, ENDLESS);

export const flag: Codec<boolean> = { write: Number, read: (data) => data === 1 };

/** Any text, or any one of a union of them. */
export const text: Codec<never> & Codec<string> = {
  write: (value: string) => value.slice(0, LONGEST_TEXT),
  read(data: unknown) {
    check(typeof data === 'string' && data.length <= LONGEST_TEXT);
    return data as never;
  },
};

export function oneOf<Word extends string>(...words: readonly Word[]): Codec<Word> {
  return {
    write: (value) => value,
    read(data) {
      check(words.includes(data as Word));
      return data as Word;
    },
  };
}

export function optional<Value>(codec: Codec<Value>): Codec<Value | undefined> {
  return {
    write: (value) => (value === undefined ? undefined : codec.write(value)),
    read: (data, world) => (data === undefined ? undefined : codec.read(data, world)),
  };
}

export function listOf<Value>(codec: Codec<Value>): Codec<readonly Value[]> {
  return {
    write: (values) => values.slice(0, LONGEST_LIST).map((value) => codec.write(value)),
    read(data, world) {
      check(Array.isArray(data) && data.length <= LONGEST_LIST);
      return data.map((each) => codec.read(each, world));
    },
  };
}

export function record<Value>(codecs: Codecs<Value>): Codec<Value> {
  const parts = Object.entries(codecs) as [keyof Value & string, Codec<Value[keyof Value & string]>][];
  return {
    write(value) {
      const data: Record<string, unknown> = {};
      for (const [name, codec] of parts) data[name] = codec.write(value[name]);
      return data;
    },
    read(data, world) {
      check(typeof data === 'object' && data !== null);
      const given = data as Record<string, unknown>;
      return Object.fromEntries(
        parts.map(([name, codec]) => [name, codec.read(given[name], world)]),
      ) as Value;
    },
  };
}

/** An object of any fields, which is only ever shown. Its numbers keep two decimals. */
export const plainData: Codec<object> = {
  write: (value) =>
    JSON.parse(JSON.stringify(value), (_, part: unknown) =>
      typeof part === 'number'
        ? number.write(part)
        : Array.isArray(part)
          ? part.slice(0, LONGEST_LIST)
          : part,
    ),
  read(data) {
    check(typeof data === 'object' && data !== null && JSON.stringify(data).length <= LONGEST_DATA);
    return data;
  },
};

const anywhere = record<Cell>({ x: number, y: number });

/** A point within the maze. */
export const place: Codec<Cell> = {
  write: (value) => anywhere.write(value),
  read(data, world) {
    const { x, y } = anywhere.read(data, world);
    check(x >= 0 && y >= 0 && x <= world.maze.width && y <= world.maze.height);
    return { x, y };
  },
};

/** A point from which a search may start, and so within the outer wall. */
export const source: Codec<Cell> = {
  ...place,
  read: (data, world) => inside(world, place.read(data, world)),
};

export const guardian: Codec<Guardian> = {
  write: ({ id }) => id,
  read(data, { guardians }) {
    check(Number.isInteger(data) && guardians[data as number]);
    return guardians[data as number];
  },
};

/** Events are read before any is played, so the tiles are still the maze's own. */
const isCracked = ({ terrain }: World, cell: Cell): boolean =>
  terrain.tiles[indexOf(terrain, cell)] === TILE.cracked;

/** The maze's own entry for the thing in a cell, by which the view knows it. A cracked wall has only its cell. */
export function thing<Name extends PieceWith<'list'>>(...names: Name[]): Codec<Thing<Name>> {
  return {
    write: (value) => place.write(value),
    read(data, world) {
      const { x, y } = place.read(data, world);
      const [found] = names.flatMap((name) => world.things.at(name, x, y) ?? []);
      check(found || (names.length > 1 && isCracked(world, { x, y })));
      return found ?? ({ x, y } as Thing<Name>);
    },
  };
}

/** Lights are placed by the game, so a later release may have none there. The event then changes nothing. */
export const light: Codec<LightSource> = {
  write: (value) => place.write(value),
  read(data, world) {
    const { x, y } = place.read(data, world);
    const [found] = world.lights.within(x - 0.05, y - 0.05, x + 0.05, y + 0.05);
    return found ?? { kind: 'hanging-torch', x, y, z: 0, facing: 0, radius: 0, strength: 0, lit: true };
  },
};

export const pickup: Codec<Pickup> = {
  write: (value) => ({ ...value, ...(place.write(value) as Cell) }),
  read(data, world) {
    const value = { ...(data as Pickup), ...place.read(data, world) };
    check(piecesWith('isPickup').includes(value.kind));
    return value;
  },
};
