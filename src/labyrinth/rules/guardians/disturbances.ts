// All that the hunter has left out of order, kept by where it is: a guardian looks only at what is near.
import { distance, type Vector } from '../../../core/math.ts';
import type { LightSource } from '../light/source.ts';
import type { Guardian } from './guardian.ts';

/** A square's side is 2 to this power, in cells. No maze is as many squares across as `COLUMNS`. */
const SHIFT = 4;
const COLUMNS = 1024;

export type Disturbance = Readonly<Vector> & {
  /** The garrison has weighed it as evidence. */
  isKnown?: boolean;
  isGone?: boolean;
  /** The last to have set out to see to it. */
  mender?: Guardian;
} & (
    | { readonly evidence: 'dark-torch'; readonly torch: LightSource }
    | { readonly evidence: 'stopped-comrade'; readonly comrade: Guardian }
    | { readonly evidence: 'open-door' | 'missing-loot' | 'fallen-comrade' }
  );

const squareOf = ({ x, y }: Readonly<Vector>): number => (y >> SHIFT) * COLUMNS + (x >> SHIFT);

export class Disturbances {
  private readonly squares = new Map<number, Set<Disturbance>>();

  add(disturbance: Disturbance): void {
    const square = squareOf(disturbance);
    this.squares.set(square, (this.squares.get(square) ?? new Set<Disturbance>()).add(disturbance));
  }

  /** Forgets what was amiss in this way at exactly this place. */
  remove(evidence: Disturbance['evidence'], place: Readonly<Vector>): void {
    const square = this.squares.get(squareOf(place));
    for (const disturbance of square ?? []) {
      if (disturbance.evidence !== evidence || distance(disturbance, place) > 0) continue;
      disturbance.isGone = true;
      square?.delete(disturbance);
    }
    if (square?.size === 0) this.squares.delete(squareOf(place));
  }

  near(place: Readonly<Vector>, radius: number): Disturbance[] {
    const found: Disturbance[] = [];
    if (this.squares.size === 0) return found;
    for (let row = (place.y - radius) >> SHIFT; row <= (place.y + radius) >> SHIFT; row++) {
      for (let column = (place.x - radius) >> SHIFT; column <= (place.x + radius) >> SHIFT; column++) {
        const square = this.squares.get(row * COLUMNS + column);
        if (square) for (const each of square) if (distance(each, place) <= radius) found.push(each);
      }
    }
    return found;
  }
}
