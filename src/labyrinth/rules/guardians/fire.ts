// The fire pot, which flushes a hunter out of cover. Bronze does not burn.
import { removeWhere } from '../../../core/lists.ts';
import { distance, type Vector } from '../../../core/math.ts';
import { TICK_SECONDS, ticksIn } from '../../../core/time.ts';
import { hurtHunter } from '../hunter/hurt.ts';
import { isClear } from '../space/sight.ts';
import type { World } from '../world.ts';
import { beginGesture } from './gestures.ts';
import type { Guardian } from './guardian.ts';

/** A pot is in the air for so many seconds, and so many more for each cell. */
const FLIGHT = { least: 0.7, perCell: 0.05 } as const;
/** Ticks between two burns. The first comes that long after it lands. */
const BURN_TICKS = ticksIn(0.4);

/** It flies in an arc from `from`, lands at its own place, and burns there within `radius`. Times are ticks. */
export interface FirePot extends Readonly<Vector> {
  readonly from: Readonly<Vector>;
  readonly radius: number;
  readonly thrownAt: number;
  readonly landsAt: number;
  readonly diesAt: number;
}

/** The garrison throws one pot at a time. */
export function canThrow({ garrison, parameters, tick }: World, { traits }: Guardian): boolean {
  return traits.hasHands && tick >= garrison.throwAt && parameters['fire.range'] > 0;
}

export function tryToThrow(world: World, guardian: Guardian, { x, y }: Readonly<Vector>): void {
  const { garrison, parameters, terrain } = world;
  const gap = distance(guardian, { x, y });
  if (!canThrow(world, guardian) || gap > parameters['fire.range']) return;
  if (!isClear(terrain, guardian.x, guardian.y, x, y)) return;
  garrison.throwAt = world.tick + ticksIn(parameters['fire.reload']);
  beginGesture(world, guardian, 'throw', { x, y }, () => {
    const landsAt = world.tick + ticksIn(FLIGHT.least + FLIGHT.perCell * gap);
    const pot = {
      x,
      y,
      from: { x: guardian.x, y: guardian.y },
      radius: parameters['fire.radius'],
      thrownAt: world.tick,
      landsAt,
      diesAt: landsAt + ticksIn(parameters['fire.time']),
    };
    world.firePots.push(pot);
    garrison.fire = { x, y, time: landsAt * TICK_SECONDS };
    world.events.push({ type: 'fire-thrown', pot });
  });
}

/** To be called on every tick while there is a pot. */
export function burn(world: World): void {
  const { firePots, hunter, tick } = world;
  for (const pot of firePots) {
    if (tick === pot.landsAt) world.events.push({ type: 'fire-landed', pot });
    if (tick <= pot.landsAt || (tick - pot.landsAt) % BURN_TICKS > 0 || world.outcome !== 'playing') continue;
    if (distance(pot, hunter) < pot.radius && isClear(world.terrain, pot.x, pot.y, hunter.x, hunter.y))
      hurtHunter(world, 'fire', pot, world.parameters['fire.damage'] * BURN_TICKS * TICK_SECONDS);
  }
  removeWhere(firePots, ({ diesAt }) => tick >= diesAt);
}
