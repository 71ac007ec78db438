// What happens by itself as the hunter comes up to something. What takes the Use key is in `hands.ts`.
import type { Cell } from '../../../../maze-compiler/maze.ts';
import { distance } from '../../../core/math.ts';
import { isShut } from '../barriers.ts';
import { since } from '../body.ts';
import { isWanted, pickUp } from '../pickups.ts';
import { tryLock } from '../pieces/doors.ts';
import { trip } from '../pieces/gates.ts';
import { touchShrine } from '../pieces/shrines.ts';
import { isSpiked } from '../pieces/spikes.ts';
import { centreOf } from '../space/grid.ts';
import type { World } from '../world.ts';
import { hurtHunter } from './hurt.ts';
import { isWithin, neighboursOf } from './reach.ts';

/** Cells from the hunter to the centre of each kind of thing. */
const REACH = { pickup: 0.8, door: 1.5, shrine: 1.2, note: 1.8, hint: 2.5 } as const;
/** Seconds for which a hint stays once its place is left. */
const HINT_TIME = 3;

export function reachThings(world: World): void {
  const { hunter, things, parameters } = world;
  if (hunter.hiding) return;
  const near = neighboursOf(world);
  for (const pickup of near.pickups) {
    if (!isWithin(world, pickup, REACH.pickup) || !isWanted(world, pickup)) continue;
    things.take(pickup);
    pickUp(world, pickup);
  }
  for (const door of near.door) {
    if (isShut(world, door) && isWithin(world, centreOf(door), REACH.door)) tryLock(world, door);
  }
  const plate = things.at('plate', hunter.feet.x, hunter.feet.y);
  if (plate) trip(world, 'plate', plate);
  if (isSpiked(world, hunter, hunter.feet)) hurtHunter(world, 'spikes', hunter, parameters['spikes.damage']);
  const shrine = nearest(world, near.shrine, REACH.shrine);
  // From a step away and no farther, or going on from it could leap a plate that the compiler counts on.
  const { x, y } = hunter.feet;
  if (shrine && Math.abs(shrine.x - Math.floor(x)) + Math.abs(shrine.y - Math.floor(y)) <= 1)
    touchShrine(world, shrine);
  world.note = nearest(world, near.note, REACH.note);
  const hint = nearest(world, near.hint, REACH.hint)?.hint;
  if (hint) hunter.hintedAt = world.tick;
  if (hint || since(world, hunter.hintedAt) > HINT_TIME) world.hint = hint;
}

function nearest<Thing extends Cell>(
  world: World,
  things: readonly Thing[],
  reach: number,
): Thing | undefined {
  let found: Thing | undefined;
  for (const thing of things) {
    if (isWithin(world, centreOf(thing), found ? distance(world.hunter, centreOf(found)) : reach))
      found = thing;
  }
  return found;
}
