// Whatever has one of the eight colours also bears its sign, for those who cannot tell the colours apart.
import type { Lock } from '../../../../maze-compiler/maze.ts';
import type { ActorContext } from '../actors/actor-context.ts';
import type { Model } from '../actors/model.ts';
import { Placement } from '../actors/placement.ts';
import type { Shading } from '../actors/shading.ts';

/** Cells across a sign as it is modelled. */
const MODELLED = 0.24;

const root = new Placement();

/** Draws a model that has been placed, and at its joint named `sign` a sign that is `size` cells across. */
export function drawSigned(
  { models }: ActorContext,
  model: Model,
  lock: Lock | 'alarm',
  size: number,
  shading: Shading,
): void {
  model.draw(shading);
  if (!('sign' in model.joint)) return;
  root.copyFrom(model.joint.sign.place).resize(size / MODELLED);
  models[`sign ${lock}`].place(root).draw(shading);
}
