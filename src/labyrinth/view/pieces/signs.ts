// Whatever has one of the eight colours also bears its sign, for those who cannot tell the colours apart.
import type { Lock } from '../../../../maze-compiler/maze.ts';
import type { ActorContext } from '../actors/actor-context.ts';
import type { Model } from '../actors/model.ts';
import { Placement } from '../actors/placement.ts';
import type { Shading } from '../actors/shading.ts';

const root = new Placement();

/** Draws a model that has been placed, with a sign at its joint named `sign`. `size` is against that of a key's. */
export function drawSigned(
  { models }: ActorContext,
  model: Model,
  lock: Lock | 'alarm',
  shading: Shading,
  size = 1,
): void {
  model.draw(shading);
  if (!('sign' in model.joint)) return;
  root.copyFrom(model.joint.sign.place).resize(size);
  models[`sign ${lock}`].place(root).draw({ ...shading, exact: true });
}
