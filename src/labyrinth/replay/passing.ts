// What is in the world for a few seconds after its event: smoke, fire, a pebble, a gesture, a task.
import type { WorldEvent } from '../rules/events.ts';
import { fly, type Pebble } from '../rules/hunter/pebbles.ts';
import type { World } from '../rules/world.ts';

export interface Moment {
  readonly tick: number;
  readonly event: WorldEvent;
}

/** No pebble is in the air for more ticks than this. */
const LONGEST_FLIGHT = 360;
/** The most clouds, pots and pebbles at once, of each. */
const MOST = 64;

/** The tick at which what an event began is over, or nothing if it began nothing. */
export function endOf({ tick, event }: Moment): number | undefined {
  if (event.type === 'smoke-burst') return event.cloud.clearsAt;
  if (event.type === 'fire-thrown') return event.pot.diesAt;
  if (event.type === 'guardian-gestured') return event.gesture.endsAt;
  if (event.type === 'task-begun') return event.task.endsAt;
  return event.type === 'pebble-thrown' ? tick + LONGEST_FLIGHT : undefined;
}

/** `begun` are those that are not over at the world's tick, oldest first. `ended` were under way until now. */
export function showPassing(world: World, begun: readonly Moment[], ended: readonly Moment[]): void {
  const { hunter, clouds, firePots, pebbles } = world;
  clouds.length = firePots.length = pebbles.length = 0;
  hunter.task = undefined;
  for (const { event } of ended) if (event.type === 'guardian-gestured') event.guardian.gesture = undefined;
  let flights = 0;
  for (const { tick, event } of begun) {
    if (event.type === 'smoke-burst' && clouds.length < MOST) clouds.push(event.cloud);
    else if (event.type === 'fire-thrown' && firePots.length < MOST) firePots.push(event.pot);
    else if (event.type === 'guardian-gestured') event.guardian.gesture = event.gesture;
    else if (event.type === 'task-begun') hunter.task = event.task;
    else if (event.type === 'pebble-thrown' && flights++ < MOST) {
      const pebble: Pebble = {
        ...event.from,
        heading: 0,
        previous: { ...event.from },
        velocity: { ...event.velocity },
      };
      for (let flown = tick; flown <= world.tick && pebble.z > 0; flown++) fly(world, pebble);
      if (pebble.z > 0) pebbles.push(pebble);
    }
  }
}
