// The points of the floor at which an overlay asks the rules, evenly spread over an area.
import { BLOCKS, type Terrain } from '../../../maze-compiler/terrain.ts';
import type { Vector } from '../../core/math.ts';
import { indexOf } from '../../labyrinth/rules/space/grid.ts';
import type { Area } from '../maze/area.ts';

/** `place` is reused for the next sample. */
type Visit = (sample: number, place: Readonly<Vector>) => void;

export class Samples {
  readonly area: Area;
  /** Samples to the side of a cell. */
  readonly detail: number;
  readonly count: number;

  constructor(area: Area, detail: number) {
    this.area = area;
    this.detail = detail;
    this.count = area.width * area.height * detail * detail;
  }

  /** Visits those where one can stand, in a square round `centre`. */
  around(terrain: Terrain, centre: Readonly<Vector>, reach: number, visit: Visit): void {
    const { area, detail } = this;
    const [across, down] = [area.width * detail, area.height * detail];
    const first = (offset: number): number => Math.max(0, Math.floor((offset - reach) * detail));
    const [left, top] = [first(centre.x - area.x), first(centre.y - area.y)];
    const right = Math.min(across, (centre.x - area.x + reach) * detail);
    const bottom = Math.min(down, (centre.y - area.y + reach) * detail);
    const place = { x: 0.5, y: 0.5 };
    for (let row = top; row < bottom; row++) {
      place.y = area.y + (row + 0.5) / detail;
      for (let column = left; column < right; column++) {
        place.x = area.x + (column + 0.5) / detail;
        if (!BLOCKS.walking[terrain.tiles[indexOf(terrain, place)]]) visit(row * across + column, place);
      }
    }
  }

  /** The grade of each sample where one can stand. The others have 0. */
  graded(terrain: Terrain, gradeOf: (sample: number, place: Readonly<Vector>) => number): Uint8Array {
    const grades = new Uint8Array(this.count);
    this.around(terrain, this.area, Infinity, (sample, place) => (grades[sample] = gradeOf(sample, place)));
    return grades;
  }
}
