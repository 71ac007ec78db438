// Gives each guardian its mind, and that mind its kit.
import type { Random } from '../../../core/random.ts';
import { TICK_SECONDS } from '../../../core/time.ts';
import type { GuardianKit, GuardianMind } from '../agents/guardian-mind.ts';
import { createKit } from '../agents/kit.ts';
import { overheard } from '../agents/overheard.ts';
import { centreOf, indexOf } from '../space/grid.ts';
import { outlooks } from '../space/outlook.ts';
import { WAY } from '../space/ways.ts';
import type { World } from '../world.ts';
import { AsDrawn } from './as-drawn.ts';
import { builtInMind } from './mind/mind.ts';

/** Each has a stream split from `streams`. */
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
    return (mind ? overheard(mind, world, guardian) : builtInMind)(kit);
  });
}
