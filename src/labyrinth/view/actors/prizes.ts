// Draws what can be picked up: the treasure on its pedestal, and the items that hover over the floor.
import { headingTo, lerp } from '../../../core/math.ts';
import type { Pickup } from '../../rules/things.ts';
import { BALM, BLACK, DAYLIGHT, LOCK_TINTS, SUN, type Tint, WHITE } from './colours.ts';
import { fraction, scatter, swell } from './curves.ts';
import { SPRITE } from './sprite-atlas.ts';
import type { Studio } from './studio.ts';
import { Transform } from './transform.ts';

const root = new Transform();
const spark = new Transform();

export function tintOf(pickup: Pickup): Tint {
  if (pickup.kind === 'key') return LOCK_TINTS[pickup.lock];
  return pickup.kind === 'medkit' ? BALM : pickup.kind === 'secret' ? DAYLIGHT : SUN;
}

export function drawPickups(studio: Studio): void {
  const { context, world, nearby, models, look, solids, sprites, now } = studio;
  for (const pickup of nearby.pickups) {
    const { x, y } = pickup;
    if (!context.inView(x, y) || world.things.isTaken(pickup)) continue;
    const tint = tintOf(pickup);
    root.stand(x, y, 0.45 + 0.04 * Math.sin(now.time * 2 + x), now.time * 1.3 + y);
    sprites.ink(SPRITE.shadow, BLACK, 1, 0.4).floor(x, y, 0.5);
    sprites.ink(SPRITE.ring, tint, 0.45).floor(x, y, 0.62);
    sprites.ink(SPRITE.glow, tint, 0.3).halo(root, 1, 0, -0.2);
    drawGlints(studio, root, tint, 2, 0.4);
    const model = models[pickup.kind === 'weapon' ? pickup.weapon : pickup.kind].rest();
    if (pickup.kind === 'weapon') {
      model.joint.leftHand.scale = model.joint.rightHand.scale = 0;
      root.pitch(-0.35).roll(0.4).move(0, 0.03, -0.17);
    }
    if (pickup.kind === 'key') root.scale(1.3);
    look.at(x, y, tint, 1).rim = 0.6;
    solids.add(model.place(root), look);
  }
}

export function drawTreasure(studio: Studio): void {
  const { context, world, models, look, solids, sprites, now } = studio;
  const { x, y } = world.lights.treasure;
  if (!context.inView(x, y)) return;
  solids.add(models.pedestal.place(root.stand(x, y, 0, 0)), look.at(x, y, WHITE, 0.8));
  if (world.hunter.hasTreasure) return;
  // It turns its face to whoever comes, and nods about that.
  root.stand(
    x,
    y,
    0.9 + 0.03 * Math.sin(now.time * 1.5),
    headingTo(root, context.eye) + 0.6 * Math.sin(now.time * 0.7),
  );
  look.at(x, y, WHITE, 0.5).rim = 1;
  solids.add(models.treasure.place(root.scale(1.15)), look);
  root.z += 0.12;
  const size = Math.min(Math.max(1.9, sprites.span(root, 0.14)), sprites.span(root, 0.5));
  sprites.ink(SPRITE.rays, SUN, 0.6).billboard(root, size, now.time * 0.15, -0.2);
  drawGlints(studio, root, SUN, 6, 0.8);
}

/** Stars that wink in and out within a box of this size. */
function drawGlints({ sprites, now }: Studio, at: Transform, tint: Tint, count: number, box: number): void {
  for (let glint = 0; glint < count; glint++) {
    const time = now.time * 0.8 + glint / count;
    const seed = at.x + glint + Math.floor(time) * count;
    spark.x = at.x + box * (scatter(seed) - 0.5);
    spark.y = at.y + box * (scatter(seed + 0.3) - 0.5);
    spark.z = at.z + box * (scatter(seed + 0.6) - 0.5) + 0.1 * fraction(time);
    sprites.ink(SPRITE.glint, tint).halo(spark, 0.16 * swell(fraction(time), 0, 1));
  }
}

export function drawPebbles({ world, models, look, solids, now }: Studio): void {
  for (const { previous, x, y, z } of world.pebbles) {
    root.stand(
      lerp(previous.x, x, now.blend),
      lerp(previous.y, y, now.blend),
      lerp(previous.z, z, now.blend),
      0,
    );
    solids.add(models.pebble.place(root.pitch(now.time * 14)), look.at(x, y, WHITE, 0.7));
  }
}
