// Which of a pad's axes moves and which turns. A pad with no standard mapping must be told.
import type { Settings } from '../settings.ts';

/** Each is the way that counts as positive, in the order of the standard mapping. */
export const PAD_AXES = ['moveRight', 'moveBack', 'lookRight', 'lookDown'] as const;
export type PadAxis = (typeof PAD_AXES)[number];

type Pad = Pick<Gamepad, 'id' | 'mapping' | 'axes'>;

/** A deliberate push moves an axis at least this far. */
const PUSH = 0.6;

/** The name under which a model of pad keeps its bindings. */
export const ownerOfPad = ({ id }: Pad): string => `pad:${id}`;

/** Such as `Axis3-`: an index, and the sign of the positive way. */
export function axisOf(pad: Pad, axis: PadAxis, bindings: Settings['bindings']): string | undefined {
  const index = PAD_AXES.indexOf(axis);
  // On a pad of unknown layout, the axes after the first two may be triggers that rest at -1.
  const usual = index > 1 && pad.mapping === '' ? undefined : `Axis${index}+`;
  return bindings[`${ownerOfPad(pad)}/${axis}`]?.[0] ?? usual;
}

/** From -1 to 1. */
export function readAxis(pad: Pad, axis: PadAxis, bindings: Settings['bindings']): number {
  const bound = axisOf(pad, axis, bindings);
  if (!bound) return 0;
  const value = pad.axes[Number(bound.slice('Axis'.length, -1))] ?? 0;
  return bound.endsWith('-') ? -value : value;
}

/** The axis that has been pushed from the middle since `resting` was read, if any. */
export function findPushedAxis(resting: readonly number[], now: readonly number[]): string | undefined {
  const index = now.findIndex((value, at) => Math.abs(resting[at]) < PUSH && Math.abs(value) > PUSH);
  return index < 0 ? undefined : `Axis${index}${now[index] < 0 ? '-' : '+'}`;
}
