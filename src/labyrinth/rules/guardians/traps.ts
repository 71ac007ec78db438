// How a guardian gets over spikes: it waits at the edge until they will stay down long enough, and then runs.
// In a fight it takes no such care.
import { highest } from '../../../core/lists.ts';
import { distance, type Vector } from '../../../core/math.ts';
import { SPIKES, untilSpikes } from '../pieces/spikes.ts';
import { centreAt, moveTo } from '../space/grid.ts';
import { slide } from '../space/slide.ts';
import { WAY } from '../space/ways.ts';
import type { World } from '../world.ts';
import type { Guardian } from './guardian.ts';

/** Cells from the centre of a trap at which it waits. */
const BRINK = 0.95;
/** Seconds that it keeps in hand. */
const MARGIN = 0.4;
/** The longest walk off a field of spikes that it looks for, in cells. */
const WAY_OFF = 30;

const isTrap = ({ things }: World, { x, y }: Readonly<Vector>): boolean =>
  things.at('spikes', x, y) !== undefined;

/** It is on spikes, and minds. Until it is off, its legs take no orders. */
export function isCrossing(world: World, guardian: Guardian): boolean {
  return world.maze.spikes.length > 0 && guardian.alertness !== 'fighting' && isTrap(world, guardian);
}

/** To be called after a move. Spikes that it has not set out to cross are like a wall, which it slides along. */
export function keepOff(world: World, guardian: Guardian, radius: number, from: Readonly<Vector>): void {
  if (!isCrossing(world, guardian) || isTrap(world, from) || guardian.gait.dashedAt === world.tick) return;
  const alongEdge = [
    { x: from.x, y: guardian.y },
    { x: guardian.x, y: from.y },
  ];
  for (const place of alongEdge) slide(world.terrain, place, radius, 0, 0);
  moveTo(guardian, alongEdge.find((place) => !isTrap(world, place)) ?? from);
}

/** For one that is crossing: the nearest safe place, if it is not already on its way to one. */
export function wayOff(world: World, guardian: Guardian): Readonly<Vector> | undefined {
  if (guardian.gait.isWalking && !isTrap(world, guardian.goal)) return undefined;
  return highest(world.paths.to(guardian).within(WAY_OFF), ({ walk }) => -walk).at(0);
}

/** Its pace for a step of so many `seconds`: 0 to wait, and undefined if there is no safe way on. */
export function safePace(world: World, guardian: Guardian, seconds: number): number | undefined {
  const { gait, traits, health, stock } = guardian;
  const { parameters, terrain } = world;
  if (isCrossing(world, guardian)) return traits.runSpeed;
  if (guardian.alertness === 'fighting' || gait.route.next < 0) return gait.pace;
  // Spikes are barriers to a walk, and most cells are not.
  if (world.paths.ways.tiles[gait.route.next] !== WAY.barrier) return gait.pace;
  let place = centreAt(terrain, gait.route.next);
  let cells = distance(guardian, place);
  if (!isTrap(world, place) || cells - gait.pace * seconds > BRINK) return gait.pace;
  for (let ahead = 1; isTrap(world, place); ahead++) {
    const beyond = centreAt(terrain, gait.route.beyondNext(ahead));
    if (distance(place, beyond) === 0) return undefined;
    cells += distance(place, beyond);
    place = beyond;
  }
  const needed = (cells - 0.5) / traits.runSpeed + MARGIN;
  if (needed + seconds > parameters['spikes.period'] - SPIKES.up) return undefined;
  const isFrail = health < stock && health <= parameters['spikes.damage'];
  if (isFrail || needed > untilSpikes(world)) return 0;
  gait.dashedAt = world.tick;
  return traits.runSpeed;
}
