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
  readonly numbers: readonly number[];
}

export function takeSnapshot(world: World): Snapshot {
  const numbers: number[] = [];
  for (const { shape, body, track, trigger, plate } of world.entities) {
    if (body || track) numbers.push(shape.x, shape.y, shape.layer);
    if (trigger) numbers.push(trigger.spentUntil);
    if (plate) numbers.push(Number(plate.pressed));
  }
  const bodies = world.bodies.map(({ body }) => ({ ...body }));
  return { ticks: world.ticks, coins: world.coins, runner: { ...world.hero.runner }, bodies, numbers };
}

/** `world` must be of the same level as the one that the snapshot was taken from. */
export function restore(world: World, { ticks, coins, runner, bodies, numbers }: Snapshot): void {
  let next = 0;
  for (const { shape, body, track, trigger, plate } of world.entities) {
    if (body || track) {
      shape.x = numbers[next++];
      shape.y = numbers[next++];
      shape.layer = numbers[next++];
    }
    if (trigger) trigger.spentUntil = numbers[next++];
    if (plate) plate.pressed = numbers[next++] === 1;
  }
  for (let index = 0; index < bodies.length; index++) Object.assign(world.bodies[index].body, bodies[index]);
  Object.assign(world.hero.runner, runner);
  world.ticks = ticks;
  world.coins = coins;
  world.outcome = 'playing';
}
