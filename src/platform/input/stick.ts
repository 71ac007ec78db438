// Reads a stick, real or on screen, as four directions.
import { length } from '../../core/math.ts';
import type { PadInput } from './controls.ts';

/** A stick at rest drifts by up to this share of its travel. */
const DEAD_ZONE = 0.2;

/** What to multiply both axes by. The dead zone is round, so that it bends no direction. */
export function deadZoneGain(x: number, y: number): number {
  const tilt = length(x, y);
  return tilt <= DEAD_ZONE ? 0 : Math.min(1, (tilt - DEAD_ZONE) / (1 - DEAD_ZONE)) / tilt;
}

/** Reports the strength of each direction for a stick at (x, y), with y pointing down. */
export function readStick(x: number, y: number, report: (input: PadInput, strength: number) => void): void {
  const gain = deadZoneGain(x, y);
  report('StickLeft', Math.max(0, -x * gain));
  report('StickRight', Math.max(0, x * gain));
  report('StickUp', Math.max(0, -y * gain));
  report('StickDown', Math.max(0, y * gain));
}
