// Keeps a guardian's model out of the walls. To the rules it is a slim cylinder, but a spear reaches far past that.
import type { Terrain } from '../../../../maze-compiler/terrain.ts';
import { length, type Vector } from '../../../core/math.ts';
import { moveTo } from '../../rules/space/grid.ts';
import { castRay } from '../../rules/space/sight.ts';
import { slide } from '../../rules/space/slide.ts';
import type { Joint, Model } from './model.ts';

/** Cells kept between a wall and the grip of a weapon, the middle of a shield, and a hound's jaws. */
const ROOM = { grip: 0.14, shield: 0.2, jaws: 0.1 } as const;

const clear: Vector = { x: 0.5, y: 0.5 };

/** Moves the joints of a guardian that has been placed at `centre`, as far as the walls require. */
export type Clearance = (model: Model, centre: Readonly<Vector>, terrain: Terrain) => void;

/** For a figure with a weapon: tucks in its arms, and lifts the weapon. */
export const tuckArms: Clearance = ({ joint }, centre, terrain) => {
  const { armRight, forearmRight, weapon, muzzle, armLeft, forearmLeft, shield } = joint;
  pullBack(terrain, centre, weapon, ROOM.grip, [armRight, forearmRight, weapon, muzzle]);
  if ('shield' in joint) pullBack(terrain, centre, shield, ROOM.shield, [armLeft, forearmLeft, shield]);
  lift(terrain, weapon, muzzle);
};

/** For any other: the whole body draws back, until its muzzle is clear. */
export const drawBack: Clearance = ({ joint, joints }, centre, terrain) =>
  pullBack(terrain, centre, joint.muzzle, ROOM.jaws, joints);

/** Shifts `joints` together, so that `lead` ends where a ball of this radius would on its way out from `centre`. */
function pullBack(
  terrain: Terrain,
  centre: Readonly<Vector>,
  lead: Joint,
  radius: number,
  joints: readonly Joint[],
): void {
  const { x, y } = lead.place;
  moveTo(clear, centre);
  slide(terrain, clear, radius, x - centre.x, y - centre.y);
  for (const { place } of joints) place.addTranslationFromFloats(clear.x - x, 0, y - clear.y);
}

/** Tips a weapon up about its grip, until neither its point nor its butt reaches a wall. */
function lift(terrain: Terrain, { place, centre, halfSize }: Joint, muzzle: Joint): void {
  const [aheadX, aheadY] = [place.m[8], -place.m[10]];
  const level = length(aheadX, aheadY);
  /** The share of the way to an end, so many cells along the weapon, that is free. */
  const free = (along: number): number => {
    const reach = along + (Math.sign(along) * ROOM.grip) / level;
    const share = castRay(terrain, place.x, place.y, place.x + aheadX * reach, place.y + aheadY * reach);
    return Math.max(0, 1 - ((1 - share) * reach) / along);
  };
  const share = Math.min(free(centre.z + halfSize.z), free(centre.z - halfSize.z));
  if (!(share < 1)) return;
  place.stand(place.x, place.y, place.z, place.heading, -Math.acos(level * share));
  muzzle.place.copyFrom(place).move(...muzzle.pivot.asArray());
}
