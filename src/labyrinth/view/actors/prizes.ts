// Draws what can be picked up: the treasure on its pedestal, and the items that hover over the floor.
import { headingTo, lerp } from '../../../core/math.ts';
import type { Point } from '../../rules/events.ts';
import type { ActorContext } from './actor-context.ts';
import { BLACK, SUN, type Tint } from './colours.ts';
import { fraction, scatter, swell } from './curves.ts';
import { lookOf } from '../pickup-looks.ts';
import { Placement } from './placement.ts';
import { SPRITE } from './sprite-atlas.ts';

const root = new Placement();

export function drawPickups(context: ActorContext): void {
  const { inView, world, nearby, models, sprites, now } = context;
  for (const pickup of nearby.things.pickups) {
    const { x, y } = pickup;
    if (!inView(x, y) || !world.things.at(pickup.kind, x, y)) continue;
    const { model, tint, pose } = lookOf(pickup);
    root.stand(x, y, 0.45 + 0.04 * Math.sin(now.time * 2 + x), now.time * 1.3 + y);
    sprites.ink(SPRITE.shadow, BLACK, 1, 0.4).floor(x, y, 0.5);
    sprites.ink(SPRITE.ring, tint, 0.45).floor(x, y, 0.62);
    sprites.ink(SPRITE.glow, tint, 0.3).halo(root, 1, 0, -0.2);
    drawGlints(context, root, tint, 2, 0.4);
    models[model].rest();
    pose?.(root, models[model]);
    models[model].place(root).draw({ tint, dimmest: 1, litAt: pickup, rim: 0.6 });
  }
}

export function drawTreasure(context: ActorContext): void {
  const { eye, inView, world, models, sprites, now } = context;
  const { x, y } = world.lights.treasure;
  if (!inView(x, y)) return;
  models.pedestal.place(root.stand(x, y, 0)).draw({ dimmest: 0.8 });
  if (world.hunter.hasTreasure) return;
  // It turns its face to whoever comes, and nods about that.
  const heading = headingTo(root, eye) + 0.6 * Math.sin(now.time * 0.7);
  root.stand(x, y, 0.9 + 0.03 * Math.sin(now.time * 1.5), heading).resize(1.15);
  models.treasure.place(root).draw({ dimmest: 0.5, rim: 1 });
  const sun = { x, y, z: root.z + 0.12 };
  const size = Math.min(Math.max(1.9, sprites.span(sun, 0.14)), sprites.span(sun, 0.5));
  sprites.ink(SPRITE.rays, SUN, 0.6).billboard(sun, size, now.time * 0.15, -0.2);
  drawGlints(context, sun, SUN, 6, 0.8);
}

/** Stars that wink in and out within a box of this size. */
function drawGlints({ sprites, now }: ActorContext, at: Point, tint: Tint, count: number, box: number): void {
  for (let glint = 0; glint < count; glint++) {
    const time = now.time * 0.8 + glint / count;
    const seed = at.x + glint + Math.floor(time) * count;
    const x = at.x + box * (scatter(seed) - 0.5);
    const y = at.y + box * (scatter(seed + 0.3) - 0.5);
    const z = at.z + box * (scatter(seed + 0.6) - 0.5) + 0.1 * fraction(time);
    sprites.ink(SPRITE.glint, tint).halo({ x, y, z }, 0.16 * swell(fraction(time), 0, 1));
  }
}

export function drawPebbles({ world, models, now: { blend, time } }: ActorContext): void {
  for (const { previous, x, y, z } of world.pebbles) {
    root.stand(
      lerp(previous.x, x, blend),
      lerp(previous.y, y, blend),
      lerp(previous.z, z, blend),
      0,
      time * 14,
    );
    models.pebble.place(root).draw({ dimmest: 0.7 });
  }
}
