// Where a guardian expects the hunter to be when its shot comes. It leads one who is going somewhere, and is not
// drawn by one who jigs about on the spot. Only a change of course after the aim is fixed is sure to beat it.
import { distance, lerp, type Vector } from '../../../core/math.ts';
import { TICK_SECONDS } from '../../../core/time.ts';
import { moveTo } from '../space/grid.ts';
import { slide } from '../space/slide.ts';
import type { World } from '../world.ts';

/** The seconds over which the hunter's place is averaged, and the cells from that which count as on the spot. */
const SPOT = { seconds: 0.8, radius: 0.8 } as const;
/** Cells a second under which the hunter counts as standing. */
const STILL = 0.5;

export class Marksmanship {
  private readonly mean: Vector = { x: 0.5, y: 0.5 };
  /** Seconds for which the hunter has kept to that spot. */
  private kept = 0;

  /** To be called on every tick. */
  follow(hunter: Readonly<Vector>): void {
    const { mean } = this;
    mean.x = lerp(mean.x, hunter.x, TICK_SECONDS / SPOT.seconds);
    mean.y = lerp(mean.y, hunter.y, TICK_SECONDS / SPOT.seconds);
    this.kept = distance(hunter, mean) < SPOT.radius ? this.kept + TICK_SECONDS : 0;
  }

  /** Moves `place` to where the hunter should be in so many seconds. */
  foresee({ hunter, terrain }: World, seconds: number, place: Vector): void {
    moveTo(place, hunter);
    if (hunter.speed < STILL) return;
    const [dx, dy] =
      this.kept > SPOT.seconds
        ? [this.mean.x - hunter.x, this.mean.y - hunter.y]
        : [hunter.velocity.x * seconds, hunter.velocity.y * seconds];
    slide(terrain, place, hunter.shape.radius, dx, dy);
  }
}
