// The scent that the hunter leaves on the floor, for hounds to follow.
import type { Terrain } from '../../../../maze-compiler/terrain.ts';
import { distance, type Vector } from '../../../core/math.ts';
import { NEVER } from '../body.ts';
import { moveTo } from '../space/grid.ts';
import { isClear } from '../space/sight.ts';

/** Marks are a cell apart, and the oldest is overwritten by the newest. */
const MARKS = 256;
/** A hound smells a mark from this many cells, and can tell where the trail goes for this many marks. */
const NOSE = 1.5;
const ONWARD = 3;

export class Scent {
  private readonly marks = Array.from({ length: MARKS }, () => ({ x: -0.5, y: -0.5, tick: NEVER }));
  private latest = 0;

  leave(at: Readonly<Vector>, tick: number): void {
    if (distance(this.marks[this.latest], at) < 1) return;
    this.latest = (this.latest + 1) % MARKS;
    moveTo(this.marks[this.latest], at);
    this.marks[this.latest].tick = tick;
  }

  /** Where the trail leads from `nose`, if one passes there that was left after the tick `oldest`. */
  follow(terrain: Terrain, nose: Readonly<Vector>, oldest: number): Readonly<Vector> | undefined {
    for (let age = 0; age < MARKS; age++) {
      const mark = this.markAt(age);
      if (mark.tick <= oldest) break;
      if (distance(mark, nose) <= NOSE && isClear(terrain, nose.x, nose.y, mark.x, mark.y)) {
        const { x, y } = this.markAt(Math.max(0, age - ONWARD));
        return { x, y };
      }
    }
    return undefined;
  }

  private markAt(age: number): Vector & { tick: number } {
    return this.marks[(this.latest - age + MARKS) % MARKS];
  }
}
