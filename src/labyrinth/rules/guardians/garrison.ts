// What the rules keep for all the guardians together, and the kit that each one's mind is given.
import type { Random } from '../../../core/random.ts';
import { TICK_SECONDS } from '../../../core/time.ts';
import type { Comrade, GuardianKit, GuardianMind, GuardianOrders, Moment } from '../agents/guardian-mind.ts';
import { createKit } from '../agents/kit.ts';
import { NEVER } from '../body.ts';
import { centreOf, indexOf } from '../space/grid.ts';
import { outlooks } from '../space/outlook.ts';
import { WAY, type Ways } from '../space/ways.ts';
import type { World } from '../world.ts';
import { AsDrawn } from './as-drawn.ts';
import { Defence } from './defence.ts';
import { Disturbances } from './disturbances.ts';
import type { Guardian } from './guardian.ts';
import type { Loss } from './losses.ts';
import { Marksmanship } from './marksmanship.ts';
import { builtInMind } from './mind/mind.ts';
import { Wariness } from './vigilance.ts';

export class Garrison {
  readonly defence: Defence;
  readonly wariness = new Wariness();
  /** By id: the minds, and 1 for a guardian so far from the hunter that it is updated less often. */
  minds: ReturnType<GuardianMind>[] = [];
  readonly isRemote: Uint8Array;
  /** Only the built-in mind is ever remote: any other could tell from that how far the hunter is. */
  canBeRemote = false;
  /** How many guardians there are, dead or alive, but for the dormant. */
  strength: number;
  /** The protection that all the defenders give, kept as a running sum. */
  protection = 0;
  /** How many are taking aim. */
  aiming = 0;
  readonly marksmanship = new Marksmanship();
  /** How many carry a lamp. */
  lamps = 0;
  /** The latest fire pot, and the tick from which another can be thrown. */
  fire: Moment | undefined;
  throwAt = 0;
  readonly disturbances = new Disturbances();
  /** The dead that have not yet been missed, and where the latest fell. */
  readonly losses: Loss[] = [];
  fallen: readonly Moment[] = [];
  /** No trail that was left before this tick can be smelt. */
  scentFrom = NEVER;
  /** The last to have set out for a gong, and the tick at which one was last rung. */
  ringer: Guardian | undefined;
  rungAt = NEVER;
  /** A route that was found before this tick is found again. */
  gatesMovedAt = NEVER;
  /** By cell: the tick at which a guardian on its rounds last stopped near it, or set out for there. */
  readonly visitedAt: Int32Array;
  /** The living, as every mind is told of them, and the tick at which they were listed. */
  roll: readonly Comrade[] = [];
  rollAt = NEVER;

  constructor(ways: Ways, treasure: number, guardians: readonly Guardian[]) {
    this.defence = new Defence(ways, treasure);
    this.visitedAt = new Int32Array(ways.tiles.length);
    this.isRemote = new Uint8Array(guardians.length);
    this.strength = guardians.filter(({ isStatue }) => !isStatue).length;
  }
}

/** Gives each guardian a mind, with a stream split from `streams`. */
export function giveMinds(world: World, streams: Random, mind?: GuardianMind): void {
  const { garrison, paths, terrain } = world;
  const { hunter: _, ...maze } = world.maze;
  const asDrawn = new AsDrawn(world);
  garrison.canBeRemote = !mind;
  garrison.minds = world.guardians.map((guardian) => {
    const { id, kind, traits, shape, round, bed } = guardian;
    const kit: GuardianKit = Object.assign(createKit(world, maze, streams.split(), id), {
      isClear: (a, b) => asDrawn.isClear(guardian, a, b),
      lightAt: (place) => asDrawn.lightAt(guardian, place),
      kind,
      traits,
      round,
      bed,
      isPause: ({ x, y }) => world.things.at('pause', x, y) !== undefined,
      isPassable: (place) => paths.ways.tiles[indexOf(terrain, place)] !== WAY.solid,
      around: (place, limit) => paths.to(place).within(limit),
      detour: (from, goals, avoid, limit) => paths.detour(from, goals, avoid, limit),
      canStride: (a, b) => paths.ways.isStraight(a, b, shape.radius),
      outlooks: () => outlooks(terrain, guardian),
      visitedAt: (place) => garrison.visitedAt[indexOf(terrain, place)] * TICK_SECONDS,
      jarsNear: (place, reach) => world.things.allNear('jar', place, reach).map(centreOf),
    } satisfies Partial<GuardianKit>);
    return mind ? overheard(world, guardian, mind(kit)) : builtInMind(kit);
  });
}

/** Makes an event of each change of orders, for a replay to show. An agent that repeats itself gives the same object. */
function overheard(world: World, guardian: Guardian, think: ReturnType<GuardianMind>): typeof think {
  let latest: GuardianOrders | undefined;
  return (senses) => {
    const orders = think(senses);
    if (orders !== latest) world.events.push({ type: 'ordered', guardian, orders: orders ?? {} });
    return (latest = orders);
  };
}
