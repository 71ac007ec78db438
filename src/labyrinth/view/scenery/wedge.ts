// The wedge of the plan through which the eye sees one cell. Most cells in view are partly behind a corner, and a
// face that lies outside the wedge, or turns its back, need not be drawn.
import { TURN } from '../../../core/math.ts';
import type { Point } from '../../rules/events.ts';
import { VERTEX_SIZE } from './mesh-builder.ts';

export class Wedge {
  private readonly eye: Readonly<Point>;
  /** The directions of its two edges. They are 0 where it is too wide to leave anything out. */
  private readonly left = { x: 0, y: 0 };
  private readonly right = { x: 0, y: 0 };

  constructor(eye: Readonly<Point>) {
    this.eye = eye;
  }

  /** Opens it between two headings, in radians. */
  open(from: number, to: number): void {
    const size = to - from < TURN / 2 ? 1 : 0;
    this.left.x = size * Math.cos(from);
    this.left.y = size * Math.sin(from);
    this.right.x = size * Math.cos(to);
    this.right.y = size * Math.sin(to);
  }

  /** Whether the face that starts at this float may show. */
  readonly shows = (faces: Float32Array, first: number): boolean => {
    const { eye, left, right } = this;
    let [isLeft, isRight, isTurned] = [true, true, true];
    for (let at = first; at < first + 4 * VERTEX_SIZE; at += VERTEX_SIZE) {
      const x = faces[at] - eye.x;
      const y = -faces[at + 2] - eye.y;
      isLeft &&= left.x * y < left.y * x;
      isRight &&= right.x * y > right.y * x;
      isTurned &&= faces[at + 3] * x + faces[at + 4] * (faces[at + 1] - eye.z) - faces[at + 5] * y > 0;
    }
    return !isLeft && !isRight && !isTurned;
  };
}
