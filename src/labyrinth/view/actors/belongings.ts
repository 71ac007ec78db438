// Draws what a guardian has about it, on a model that has just been placed: its pin, its load, a lamp or a fire pot.
import { distance } from '../../../core/math.ts';
import { isBehind } from '../../rules/body.ts';
import type { Guardian } from '../../rules/guardians/guardian.ts';
import { drawSigned } from '../pieces/signs.ts';
import type { ActorContext } from './actor-context.ts';
import { FIRE, LOCK_TINTS, SUN, type Tint } from './colours.ts';
import { ease } from './curves.ts';
import type { Model } from './model.ts';
import { Placement } from './placement.ts';
import { SPRITE } from './sprite-atlas.ts';

/** The glow of the ichor that the pin holds in. */
export const ICHOR: Tint = [0.45, 1, 0.8];
/** Cells from the eye within which a pin shows. */
const PIN_RANGE = 12;

const root = new Placement();

export function drawBelongings(context: ActorContext, guardian: Guardian, model: Model): void {
  // An imported model has no joints to hang things on.
  const { shinRight, hips, forearmLeft, head } = model.joint;
  if (!hips) return;
  const { models, sprites, eye, now } = context;
  const shading = { dimmest: 0.9, litAt: guardian };
  const away = distance(guardian, eye);
  if (away < PIN_RANGE && (guardian.state === 'awake' || guardian.state === 'asleep')) {
    const { place, centre, halfSize } = shinRight;
    root.copyFrom(place).move(0, centre.y - halfSize.y + 0.12, centre.z - halfSize.z);
    models.pin.place(root).draw({ ...shading, tint: ICHOR });
    const shine = isBehind(guardian, eye) ? 0.7 * ease(away, PIN_RANGE, 5) : 0;
    if (shine > 0) sprites.ink(SPRITE.glow, ICHOR, shine).halo(root.move(0, 0, -0.08), 0.34, 0, 0.1);
  }
  guardian.carries.forEach((item, rank) => {
    const swing = 0.2 * Math.sin(guardian.walked * 7 + rank);
    root.copyFrom(hips.place).move(rank ? 0.12 : -0.08, 0.05, hips.centre.z - hips.halfSize.z - 0.06);
    root.turn(0, 0, swing);
    const tint = item.kind === 'key' ? LOCK_TINTS[item.lock] : SUN;
    const bright = { ...shading, tint, rim: 1 };
    if (item.kind === 'key')
      drawSigned(context, models.key.rest().place(root.move(0, -0.14, 0).resize(0.8)), item.lock, bright);
    else models.purse.place(root).draw(bright);
    sprites.ink(SPRITE.glint, tint, 0.8).halo(root, Math.max(0.16, sprites.span(root, 0.03)), now.time, 0.3);
  });
  const holdsPot = guardian.gesture?.act === 'throw';
  if (!holdsPot && !guardian.hasLamp) return;
  // One with no hands has it in its jaws.
  root.copyFrom((forearmLeft ?? head).place).move(forearmLeft ? -0.1 : 0, 0, 0.27);
  root.stand(root.x, root.y, root.z, guardian.heading);
  models[holdsPot ? 'firePot' : 'lantern'].place(root).draw({ ...shading, tint: SUN });
  sprites.ink(SPRITE.glow, FIRE, 0.7).halo(root.move(0, holdsPot ? 0.1 : -0.16, 0), 0.9, 0, 0.2);
}
