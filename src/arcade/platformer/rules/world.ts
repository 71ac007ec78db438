// A level in play: its entities, and for each system the list of those that it acts on.
import type { Vector } from '../../../core/math.ts';
import type { Outcome } from '../../../core/rules.ts';
import { Collider, LEDGE, OPEN, WALL } from '../../../core/tile-collider.ts';
import { TICK_SECONDS } from '../../../core/time.ts';
import { type Components, type Entity, LAYER, type Shape, type With } from './components.ts';
import { createEntity } from './entities.ts';
import { isSolid, type Level, type Terrain, terrainAt } from './level.ts';
import { type Tuning, TILE } from './tuning.ts';

/** The keys that are held. Any of them combine. */
export interface Command {
  readonly left: boolean;
  readonly right: boolean;
  readonly jump: boolean;
  /** Goes back to the last checkpoint. */
  readonly retry: boolean;
}

export type EventKind =
  | 'jump'
  | 'land'
  | 'thud'
  | 'spring'
  | 'coin'
  | 'checkpoint'
  | 'stomp'
  | 'balloon'
  | 'pop'
  | 'gate'
  | 'splash'
  | 'hurt'
  | 'return'
  | 'exit';

export interface WorldEvent extends Readonly<Vector> {
  readonly kind: EventKind;
}

export interface World {
  readonly level: Level;
  readonly tuning: Tuning;
  readonly collider: Collider<Shape>;
  /** Indexed by id. None is added or removed once the level has started. */
  readonly entities: readonly Entity[];
  readonly hero: With<'body' | 'runner'>;
  readonly exit: Entity;
  /** Those that forces can move, in the order in which they move: decks, crates, the hero. */
  readonly bodies: readonly With<'body'>[];
  readonly tracked: readonly With<'track'>[];
  readonly springs: readonly With<'spring'>[];
  readonly plates: readonly With<'plate'>[];
  readonly events: WorldEvent[];
  readonly allCoins: number;
  outcome: Outcome;
  ticks: number;
  coins: number;
  falls: number;
}

export function createWorld(level: Level, tuning: Tuning): World {
  const entities = level.pieces.map((_, id) => createEntity(level, id, tuning));
  const having = <Name extends keyof Components>(...names: Name[]): With<Name>[] =>
    entities.filter((entity): entity is With<Name> => names.every((name) => entity[name]));
  const tiles = Uint8Array.from(level.terrain, (terrain) =>
    isSolid(terrain) ? WALL : terrain === 'ledge' ? LEDGE : OPEN,
  );
  const map = { columns: level.columns, rows: level.rows, tileSize: TILE, tiles };
  // In one tick a body moves by itself, is carried by a deck, and may be nudged.
  const collider = new Collider<Shape>(map, 2 * tuning.topSpeed * TICK_SECONDS + tuning.nudge);
  const tracked = having('track');
  for (const { shape, track } of tracked) Object.assign(shape, track.from);
  for (const { shape } of entities) if (shape.layer !== LAYER.none) collider.add(shape);
  return {
    level,
    tuning,
    collider,
    entities,
    hero: having('body', 'runner')[0],
    exit: entities.filter(({ kind }) => kind === 'exit')[0],
    bodies: having('body')
      .filter(({ body }) => body.mass < Infinity)
      .toSorted((a, b) => b.shape.layer - a.shape.layer || b.shape.y - a.shape.y),
    tracked,
    springs: having('spring'),
    plates: having('plate'),
    events: [],
    allCoins: entities.filter(({ kind }) => kind === 'coin').length,
    outcome: 'playing',
    ticks: 0,
    coins: 0,
    falls: 0,
  };
}

export function emit(world: World, kind: EventKind, x: number, y: number): void {
  world.events.push({ kind, x, y });
}

export function terrainAtPoint({ level }: World, x: number, y: number): Terrain {
  return terrainAt(level, Math.floor(x / TILE), Math.floor(y / TILE));
}

export function bottomOf(shape: Shape): number {
  return shape.y + shape.halfHeight;
}
