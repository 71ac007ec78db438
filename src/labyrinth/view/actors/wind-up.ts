// The warning of a guardian's attack. A ring closes on its weapon as it winds up. Once its aim is fixed,
// the line of fire shows in the air and along the floor, so that the hunter can see which way to step.
import { distance, headingTo } from '../../../core/math.ts';
import type { Point } from '../../rules/events.ts';
import type { Guardian } from '../../rules/guardians/guardian.ts';
import { castRay } from '../../rules/space/sight.ts';
import type { ActorContext } from './actor-context.ts';
import { ALERT_TINTS } from './colours.ts';
import { GUARDIAN_LOOKS } from './guardian-looks.ts';
import { Placement } from './placement.ts';
import { SPRITE } from './sprite-atlas.ts';

/** A beam aimed at the eye would show as a dot, so it is drawn to the chest, this many cells lower. */
export const BELOW_THE_EYE = 0.3;
/** Cells for which a fixed line is drawn on past its target, and the width of its stripe on the floor. */
const OVERSHOOT = 4;
const STRIPE = 0.5;

const stripe = new Placement();

export function drawWindUp(context: ActorContext, guardian: Guardian, muzzle: Point): void {
  const { sprites, now } = context;
  const { windUp, aim, isAimFixed } = guardian;
  const { attack } = GUARDIAN_LOOKS[guardian.kind];
  if (isAimFixed) drawLineOfFire(context, guardian, attack === 'bite' ? undefined : muzzle);
  if (attack === 'bite') return;
  const size = Math.max(0.5, sprites.span(muzzle, 0.06));
  const strength = 0.5 + 0.5 * windUp;
  sprites.ink(SPRITE.ring, ALERT_TINTS.fighting, strength, 1).halo(muzzle, size * (1.1 - windUp), 0, 0.1);
  sprites
    .ink(SPRITE.glint, ALERT_TINTS.fighting, strength)
    .halo(muzzle, size * (isAimFixed ? 1.3 : 0.2 + 0.6 * windUp), now.time * 5, 0.1);
  if (attack === 'sighted-shot' && !isAimFixed)
    sprites
      .ink(SPRITE.streak, ALERT_TINTS.fighting, 0.6, 1)
      .beam(muzzle, { ...aim, z: aim.z - BELOW_THE_EYE }, 0.02);
}

/** A bite has no `muzzle`, and only the stripe. */
function drawLineOfFire({ sprites, world }: ActorContext, guardian: Guardian, muzzle?: Point): void {
  const { x, y, aim } = guardian;
  const heading = headingTo(guardian, aim);
  const [dx, dy] = [Math.cos(heading), Math.sin(heading)];
  const wanted = distance(guardian, aim) + (muzzle ? OVERSHOOT : 0.5);
  const reach = wanted * Math.min(1, castRay(world.terrain, x, y, x + dx * wanted, y + dy * wanted));
  stripe.stand(x, y, 0.016, heading, Math.PI / 2);
  sprites.ink(SPRITE.streak, ALERT_TINTS.fighting, 0.75, 0.6).panel(stripe, 0, reach / 2, STRIPE, reach);
  if (!muzzle) return;
  const along = Math.min(reach, distance(guardian, aim));
  const end = { x: x + dx * along, y: y + dy * along, z: aim.z - BELOW_THE_EYE };
  sprites.ink(SPRITE.streak, ALERT_TINTS.fighting, 1.2, 1).beam(muzzle, end, 0.05);
}
