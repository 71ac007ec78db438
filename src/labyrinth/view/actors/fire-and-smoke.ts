// Draws the guardians' fire pots, in flight and burning, and the hunter's smoke.
import { distance, headingTo, lerp, TURN } from '../../../core/math.ts';
import type { FirePot } from '../../rules/guardians/fire.ts';
import type { Cloud } from '../../rules/hunter/smoke.ts';
import { isClear } from '../../rules/space/sight.ts';
import { ageOf } from '../context.ts';
import type { ActorContext } from './actor-context.ts';
import { FIRE, type Tint } from './colours.ts';
import { ease, scatter } from './curves.ts';
import { Placement } from './placement.ts';
import { FLAME_FRAMES, SPRITE } from './sprite-atlas.ts';

/** Overdriven, it runs from red at a flame's edge to a pale heart. */
const DEEP_FIRE: Tint = [1, 0.27, 0.02];
const ASH: Tint = [0.5, 0.5, 0.53];
const TONGUES = 16;
const BILLOWS = 14;
/** Turns between one point of a sunflower and the next, which spreads any number evenly over a disc. */
const GOLDEN = 0.381966;

const root = new Placement();

export function drawFireAndSmoke(context: ActorContext): void {
  for (const pot of context.world.firePots)
    (ageOf(context, pot.landsAt) < 0 ? drawFlight : drawBlaze)(context, pot);
  for (const cloud of context.world.clouds) drawCloud(context, cloud);
}

/** Moves `root` to the point of a disc with this rank, and says whether the centre can see it. */
function standIn(
  { world }: ActorContext,
  { x, y }: Cloud | FirePot,
  radius: number,
  share: number,
  rank: number,
): boolean {
  const [out, angle] = [radius * Math.sqrt(share), rank * GOLDEN * TURN];
  root.stand(x + out * Math.cos(angle), y + out * Math.sin(angle), 0);
  return isClear(world.terrain, x, y, root.x, root.y);
}

/** A ring on the floor shows where it will burn. */
function drawFlight(context: ActorContext, pot: FirePot): void {
  const { models, sprites, now } = context;
  const flown = ageOf(context, pot.thrownAt);
  const share = flown / (flown - ageOf(context, pot.landsAt));
  const height = lerp(1.3, 0.1, share) + 3.4 * share * (1 - share);
  root.stand(lerp(pot.from.x, pot.x, share), lerp(pot.from.y, pot.y, share), height, 0, now.time * 9);
  models.firePot.place(root).draw({ dimmest: 1 });
  sprites.ink(SPRITE.burst, FIRE, 1.2).halo(root, 0.5, now.time * 9, 0.1);
  sprites
    .ink(SPRITE.ring, FIRE, 0.7 + 0.3 * Math.sin(now.time * 25), 1)
    .floor(pot.x, pot.y, pot.radius * 2.35);
}

function drawBlaze(context: ActorContext, pot: FirePot): void {
  const { sprites, eye, now } = context;
  const life = ease(ageOf(context, pot.landsAt), -0.1, 0.3) * ease(ageOf(context, pot.diesAt), 0, -0.8);
  sprites.ink(SPRITE.glow, FIRE, 0.9 * life).floor(pot.x, pot.y, pot.radius * 2.8);
  for (let tongue = 0; tongue < TONGUES; tongue++) {
    if (!standIn(context, pot, pot.radius * 0.92, (tongue + 0.5) / TONGUES, tongue)) continue;
    const size = life * (0.4 + 0.35 * scatter(tongue));
    const frame = Math.floor(now.time * 14 + tongue * 3) % FLAME_FRAMES;
    root.stand(root.x, root.y, 0, headingTo(eye, root));
    sprites.ink(SPRITE.flame + frame, DEEP_FIRE, 2.5, 1).panel(root, 0, size * 0.6, size, size * 1.35);
  }
}

/** From inside, the scene's fog does the work: a billow at the eye would cost a whole screen of pixels. */
function drawCloud(context: ActorContext, cloud: Cloud): void {
  const { sprites, eye, now, world } = context;
  const radius = world.parameters['smoke.radius'];
  const grown = ease(ageOf(context, cloud.burstAt), -0.25, 0.45);
  const thickness =
    ease(ageOf(context, cloud.clearsAt), 0, -0.8) * ease(distance(eye, cloud), 0.7 * radius, radius);
  for (let billow = 0; billow < BILLOWS && thickness > 0; billow++) {
    if (!standIn(context, cloud, radius * 0.7 * grown, (billow + 0.5) / BILLOWS, billow)) continue;
    const centre = { x: root.x, y: root.y, z: 0.5 + 1.3 * scatter(billow) };
    const shade = 0.5 + 0.35 * centre.z + 0.2 * scatter(billow + 0.5);
    sprites
      .ink(SPRITE.smoke, [ASH[0] * shade, ASH[1] * shade, ASH[2] * shade], thickness, 1)
      .billboard(centre, (1 + 0.6 * radius) * grown, billow + now.time * (scatter(billow) - 0.5) * 0.5);
  }
}
