// Where a guardian expects the hunter to be when its shot comes. It leads one who is going somewhere, and
// learns any rhythm in which one weaves or jigs. Only a change of course after the aim is fixed is sure to beat it.
import { distance, length, MovingVector, type Vector } from '../../../core/math.ts';
import { ticksIn } from '../../../core/time.ts';
import { moveTo } from '../space/grid.ts';
import { slide } from '../space/slide.ts';
import type { World } from '../world.ts';

/** In ticks: how much of the hunter's path is kept, and how much of it is compared, in strides of this length. */
const PAST = { kept: ticksIn(5), compared: ticksIn(1.2), stride: 6 } as const;
const STRIDES = Array.from({ length: PAST.compared / PAST.stride }, (_, rank) => rank * PAST.stride);
/** The hunter weaves if the path is this many times longer than the way made good. */
const WEAVING = 1.12;
/** A rhythm is learnt once an earlier stretch differs from the latest by under this share of its own weaving. */
const LIKENESS = 0.5;

export class Marksmanship {
  /** Where the hunter's feet were on each of the latest ticks, in a ring. */
  private readonly path = Array.from({ length: PAST.kept }, () => new MovingVector());
  private ticks = 0;

  /** To be called on every tick. */
  follow(feet: Readonly<Vector>): void {
    if (this.ticks === 0) for (const place of this.path) moveTo(place, feet);
    moveTo(this.path[this.ticks++ % PAST.kept], feet);
  }

  /** Moves `place` from where the hunter is to where they should be in so many seconds. */
  foresee({ hunter, terrain }: World, seconds: number, place: Vector): void {
    const { x, y } = this.weave(Math.min(ticksIn(seconds), PAST.compared)) ?? {
      x: hunter.velocity.x * seconds,
      y: hunter.velocity.y * seconds,
    };
    if (hunter.speed > 0) slide(terrain, place, hunter.shape.radius, x, y);
  }

  /** For one who weaves: the move that followed the last time that they moved so, if they have. */
  private weave(ahead: number): Vector | undefined {
    const drift = this.move(0, PAST.compared);
    const strides = STRIDES.map((ago) => this.move(ago, PAST.stride));
    const sumOf = (measure: (stride: Vector) => number): number =>
      strides.reduce((sum, stride) => sum + measure(stride), 0);
    if (sumOf(({ x, y }) => length(x, y)) <= WEAVING * length(drift.x, drift.y) + 0.2) return undefined;

    let expected: Vector | undefined;
    let least =
      LIKENESS * sumOf(({ x, y }) => length(x - drift.x / STRIDES.length, y - drift.y / STRIDES.length));
    for (let lag = Math.max(ahead, 2 * PAST.stride); lag < PAST.kept - PAST.compared; lag += 2) {
      let difference = 0;
      for (let rank = 0; rank < strides.length && difference < least; rank++)
        difference += distance(this.move(STRIDES[rank] + lag, PAST.stride), strides[rank]);
      if (difference < least) [least, expected] = [difference, this.move(lag - ahead, ahead)];
    }
    return expected;
  }

  /** The hunter's move over `span` ticks, which ended `ago` ticks back. */
  private move(ago: number, span: number): Vector {
    const at = (back: number): Vector => this.path[(this.ticks - 1 - back + PAST.kept) % PAST.kept];
    return { x: at(ago).x - at(ago + span).x, y: at(ago).y - at(ago + span).y };
  }
}
