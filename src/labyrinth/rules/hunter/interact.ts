// What happens by itself as the hunter comes up to something. What takes the Use key is in `hands.ts`.
import type { Cell } from '../../../../maze-compiler/maze.ts';
import { distance, type Vector } from '../../../core/math.ts';
import { isShut } from '../barriers.ts';
import { since } from '../body.ts';
import { isWanted, pickUp } from '../pickups.ts';
import { tryLock } from '../pieces/doors.ts';
import { trip } from '../pieces/gates.ts';
import { touchShrine } from '../pieces/shrines.ts';
import { isSpiked } from '../pieces/spikes.ts';
import { centreOf } from '../space/grid.ts';
import type { Neighbours } from '../things.ts';
import type { World } from '../world.ts';
import { hurtHunter } from './hurt.ts';
import { isWithin, neighboursOf } from './reach.ts';

/** Cells from the hunter to the centre of each kind of thing. */
const REACH = { pickup: 0.8, door: 1.5, shrine: 2, note: 1.8, hint: 2.5 } as const;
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
  if (shrine && !couldLeap(hunter.feet, shrine, near)) touchShrine(world, shrine);
  world.note = noteInReach(world);
  const hint = nearest(world, near.hint, REACH.hint)?.hint;
  if (hint) hunter.hintedAt = world.tick;
  if (hint || since(world, hunter.hintedAt) > HINT_TIME) world.hint = hint;
}

/** Whether going on from a shrine might skip a plate or a pad, which the compiler counts on being trodden. */
function couldLeap(feet: Readonly<Vector>, shrine: Cell, { plate, teleporter }: Neighbours): boolean {
  const steps = Math.abs(shrine.x - Math.floor(feet.x)) + Math.abs(shrine.y - Math.floor(feet.y));
  return steps > 1 && plate.length + teleporter.length > 0;
}

export const noteInReach = (world: World): World['note'] =>
  nearest(world, neighboursOf(world).note, REACH.note);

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
