// The wedge of the plan through which the eye sees one cell. Most cells in view are partly behind a corner, and a
// face that lies outside the wedge, or turns its back, need not be drawn.
import { TURN } from '../../../core/math.ts';
import type { Point } from '../../rules/events.ts';
import { VERTEX_SIZE } from './mesh-builder.ts';

/** How far a face may reach from its cell's middle, along either axis, and still be within that cell. */
const HALF_CELL = 0.501;

export class Wedge {
  private readonly eye: Readonly<Point>;
  /** The middle of the cell, from the eye. */
  private readonly middle = { x: 0, y: 0 };
  /** The directions of its two edges. They are 0 where it is too wide to leave anything out. */
  private readonly left = { x: 0, y: 0 };
  private readonly right = { x: 0, y: 0 };

  constructor(eye: Readonly<Point>) {
    this.eye = eye;
  }

  /** Opens it on a cell, between two headings in radians. */
  open(column: number, row: number, from: number, to: number): void {
    this.middle.x = column + 0.5 - this.eye.x;
    this.middle.y = row + 0.5 - this.eye.y;
    const size = to - from < TURN / 2 ? 1 : 0;
    this.left.x = size * Math.cos(from);
    this.left.y = size * Math.sin(from);
    this.right.x = size * Math.cos(to);
    this.right.y = size * Math.sin(to);
  }

  /** Whether the face that starts at this float may show. */
  readonly shows = (faces: Float32Array, first: number): boolean => {
    const { eye, middle, left, right } = this;
    let [isLeft, isRight, isTurned] = [true, true, true];
    for (let at = first; at < first + 4 * VERTEX_SIZE; at += VERTEX_SIZE) {
      const x = faces[at] - eye.x;
      const y = -faces[at + 2] - eye.y;
      // What overhangs, as a poster does, may show through a gap that its cell does not.
      const isWithin = Math.abs(x - middle.x) < HALF_CELL && Math.abs(y - middle.y) < HALF_CELL;
      isLeft &&= isWithin && left.x * y < left.y * x;
      isRight &&= isWithin && right.x * y > right.y * x;
      isTurned &&= faces[at + 3] * x + faces[at + 4] * (faces[at + 1] - eye.z) - faces[at + 5] * y > 0;
    }
    return !isLeft && !isRight && !isTurned;
  };
}
