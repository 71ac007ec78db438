// The route that one body has walked, for the map after a run. Only the latest points are kept, so
// memory does not grow with the length of a game.
import { distance, type Vector } from '../../core/math.ts';

/** Cells between points. */
const SPACING = 1;

export class Trail {
  private readonly points: Vector[] = [];
  private readonly capacity: number;
  /** The index of the latest point. The oldest is overwritten once the trail is full. */
  private latest = -1;

  constructor(capacity: number) {
    this.capacity = capacity;
  }

  extend(at: Readonly<Vector>): void {
    if (this.latest >= 0 && distance(this.points[this.latest], at) < SPACING) return;
    this.latest = (this.latest + 1) % this.capacity;
    const point = (this.points[this.latest] ??= { x: 0.5, y: 0.5 });
    point.x = at.x;
    point.y = at.y;
  }

  /** The route, oldest point first, as lines to draw. A teleporter starts a new line. */
  strokes(): Vector[][] {
    const strokes: Vector[][] = [];
    let last: Vector | undefined;
    for (const point of [...this.points.slice(this.latest + 1), ...this.points.slice(0, this.latest + 1)]) {
      if (!last || distance(last, point) > 3 * SPACING) strokes.push([]);
      strokes[strokes.length - 1].push(point);
      last = point;
    }
    return strokes;
  }
}
