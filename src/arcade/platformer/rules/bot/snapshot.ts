// Copies the changing part of a world, so that the bot can try a move and take it back. This is only
// possible because components are plain data.
import type { Body, Runner } from '../components.ts';
import type { World } from '../world.ts';

export interface Snapshot {
  readonly ticks: number;
  readonly coins: number;
  readonly runner: Runner;
  readonly bodies: readonly Body[];
  /** The places of what moves and the states of triggers and plates, entity by entity. */
  readonly tuning: readonly number[];
}

export function takeSnapshot(world: World): Snapshot {
  const tuning: number[] = [];
  for (const { shape, body, track, trigger, plate } of world.entities) {
    if (body || track) tuning.push(shape.x, shape.y, shape.layer);
    if (trigger) tuning.push(trigger.spentUntil);
    if (plate) tuning.push(Number(plate.pressed));
  }
  const bodies = world.bodies.map(({ body }) => ({ ...body }));
  return { ticks: world.ticks, coins: world.coins, runner: { ...world.hero.runner }, bodies, tuning };
}

/** `world` must be of the same level as the one that the snapshot was taken from. */
export function restore(world: World, { ticks, coins, runner, bodies, tuning }: Snapshot): void {
  let next = 0;
  for (const { shape, body, track, trigger, plate } of world.entities) {
    if (body || track) {
      shape.x = tuning[next++];
      shape.y = tuning[next++];
      shape.layer = tuning[next++];
    }
    if (trigger) trigger.spentUntil = tuning[next++];
    if (plate) plate.pressed = tuning[next++] === 1;
  }
  for (let index = 0; index < bodies.length; index++) Object.assign(world.bodies[index].body, bodies[index]);
  Object.assign(world.hero.runner, runner);
  world.ticks = ticks;
  world.coins = coins;
  world.outcome = 'playing';
}
