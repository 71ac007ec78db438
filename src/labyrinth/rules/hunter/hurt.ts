// What a hit does to the hunter.
import type { Vector } from '../../../core/math.ts';
import { wound } from '../body.ts';
import type { Harm } from '../events.ts';
import type { World } from '../world.ts';

export function hurtHunter(world: World, by: Harm['by'], { x, y }: Readonly<Vector>, damage: number): void {
  wound(world.hunter, damage, world.tick);
  // Flames burn again and again, and would hold the hunter in them.
  if (by !== 'fire') world.hunter.staggeredAt = world.tick;
  world.lastHarm = { by, from: { x, y }, damage };
  world.events.push({ type: 'hunter-hit', ...world.lastHarm });
}
