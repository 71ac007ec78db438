// Draws what a guardian has about it, on a model that has just been placed: its pin, its load, a lamp or a fire pot.
import { distance } from '../../../core/math.ts';
import { isBehind } from '../../rules/body.ts';
import type { Guardian } from '../../rules/guardians/guardian.ts';
import { drawSigned } from '../pieces/signs.ts';
import type { ActorContext } from './actor-context.ts';
import { FIRE, ICHOR, LOCK_TINTS, SUN } from './colours.ts';
import { ease } from './curves.ts';
import type { Joint, Model } from './model.ts';
import { Placement } from './placement.ts';
import { SPRITE } from './sprite-atlas.ts';

/** Cells from the eye within which a pin shows. */
const PIN_RANGE = 12;
/** The least light on them. */
const DIMMEST = 0.9;

const root = new Placement();

/** An imported model may lack any joint but its muzzle. What would hang from that one is then left out. */
export function drawBelongings(context: ActorContext, guardian: Guardian, { joint }: Model): void {
  const { lantern, firePot } = context.models;
  if ('shinRight' in joint && !guardian.isStatue) drawPin(context, guardian, joint.shinRight);
  if ('hips' in joint) drawLoad(context, guardian, joint.hips);
  if (guardian.hasLamp) {
    // It hangs from the end of the weapon, or from the jaws.
    root.copyFrom(joint.muzzle.place).move(0, 0, -0.12);
    drawBurning(context, guardian, lantern, -0.16);
  }
  if (guardian.gesture?.act === 'throw') {
    root.copyFrom((joint.forearmLeft ?? joint.muzzle).place).move(0, 0.1, 0.3);
    drawBurning(context, guardian, firePot, 0.1);
  }
}

/** It shines for whoever is behind its heel. */
function drawPin({ models, sprites, eye }: ActorContext, guardian: Guardian, shin: Joint): void {
  const { place, centre, halfSize } = shin;
  const away = distance(guardian, eye);
  if (away >= PIN_RANGE) return;
  root.copyFrom(place).move(0, centre.y - halfSize.y + 0.12, centre.z - halfSize.z);
  models.pin.place(root).draw({ tint: ICHOR, dimmest: DIMMEST, litAt: guardian });
  if (isBehind(guardian, eye))
    sprites
      .ink(SPRITE.glow, ICHOR, 0.7 * ease(away, PIN_RANGE, 5))
      .halo(root.move(0, 0, -0.08), 0.34, 0, 0.1);
}

/** A key or a purse, or both, swing at its back. */
function drawLoad(context: ActorContext, guardian: Guardian, { place, centre, halfSize }: Joint): void {
  const { models, sprites, now } = context;
  for (let rank = 0; rank < guardian.carries.length; rank++) {
    const item = guardian.carries[rank];
    root.copyFrom(place).move(rank ? 0.12 : -0.08, 0.05, centre.z - halfSize.z - 0.06);
    root.turn(0, 0, 0.2 * Math.sin(guardian.walked * 7 + rank));
    const tint = item.kind === 'key' ? LOCK_TINTS[item.lock] : SUN;
    const shading = { tint, dimmest: DIMMEST, litAt: guardian, rim: 1 };
    if (item.kind === 'key')
      drawSigned(context, models.key.rest().place(root.move(0, -0.14, 0).resize(0.8)), item.lock, shading);
    else models.purse.place(root).draw(shading);
    sprites.ink(SPRITE.glint, tint, 0.8).halo(root, Math.max(0.16, sprites.span(root, 0.03)), now.time, 0.3);
  }
}

/** Upright where `root` now is, with its glow so many cells above that. */
function drawBurning({ sprites }: ActorContext, guardian: Guardian, model: Model, up: number): void {
  model.place(root.stand(root.x, root.y, root.z)).draw({ tint: SUN, dimmest: DIMMEST, litAt: guardian });
  sprites.ink(SPRITE.glow, FIRE, 0.7).halo(root.move(0, up, 0), 0.9, 0, 0.2);
}
