// The ways in which things move over the floor, all through the collider.
import { cos, headingTo, sin, type Vector } from '../../../core/math.ts';
import type { Contact } from '../../../core/tile-collider.ts';
import { TICK_SECONDS } from '../../../core/time.ts';
import { type Duel, LAYER, type Mover } from './duel.ts';

/** Moves for one tick along the mover's heading. */
export function advance(duel: Duel, mover: Mover, speed: number, mask: number): Readonly<Contact<Mover>> {
  const { heading } = mover;
  return duel.collider.move(mover, cos(heading) * speed, sin(heading) * speed, TICK_SECONDS, mask);
}

/** Heads for `target`, and follows the face of any pillar in the way, keeping to one side of it. */
export function walkToward({ collider }: Duel, mover: Mover, target: Readonly<Vector>, speed: number): void {
  mover.heading = headingTo(mover, target);
  const vx = cos(mover.heading) * speed;
  const vy = sin(mover.heading) * speed;
  const { horizontal, vertical } = collider.query(mover, vx, vy, TICK_SECONDS, LAYER.none);
  mover.detour = horizontal || vertical ? mover.detour || Math.sign(horizontal ? vy : vx) || 1 : 0;
  const aside = mover.detour * speed;
  const made = collider.move(
    mover,
    vertical && !horizontal ? aside : vx,
    horizontal ? aside : vy,
    TICK_SECONDS,
    LAYER.none,
  );
  if (made.horizontal && made.vertical) mover.detour *= -1;
}

export function launch(mover: Mover, heading: number, speed: number): void {
  mover.vx = cos(heading) * speed;
  mover.vy = sin(heading) * speed;
}

/** Plays out one tick of a knockback. */
export function slide(duel: Duel, mover: Mover): void {
  if (Math.abs(mover.vx) + Math.abs(mover.vy) < 1) return;
  duel.collider.move(mover, mover.vx, mover.vy, TICK_SECONDS, LAYER.none);
  mover.vx *= duel.tuning.knockbackKept;
  mover.vy *= duel.tuning.knockbackKept;
}

/** Updates each item, and drops those for which `update` returns false. Allocates nothing. */
export function updateAll<Item>(
  duel: Duel,
  items: Item[],
  update: (duel: Duel, item: Item) => boolean,
): void {
  let kept = 0;
  for (const item of items) if (update(duel, item)) items[kept++] = item;
  items.length = kept;
}
