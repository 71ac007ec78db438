// Where something stands and how it is turned, built up step by step and in place. It carries a model's
// own axes (right, up, ahead) into the rules' (x, y, z). Angles are in radians.
import type { Point } from '../../rules/events.ts';

const RIGHT = 0;
const UP = 3;
const AHEAD = 6;

export class Transform implements Point {
  x = 0;
  y = 0;
  z = 0;
  /** The x, y and z of the right, up and ahead axes, in that order. */
  readonly axes = new Float64Array(9);

  /** Starts afresh, upright at a point. */
  stand(x: number, y: number, z: number, heading: number): this {
    const { axes } = this;
    axes.fill(0);
    axes[RIGHT + 1] = axes[AHEAD] = axes[UP + 2] = 1;
    this.x = x;
    this.y = y;
    this.z = z;
    return this.yaw(heading);
  }

  copy(other: Transform): this {
    for (let part = 0; part < 9; part++) this.axes[part] = other.axes[part];
    this.x = other.x;
    this.y = other.y;
    this.z = other.z;
    return this;
  }

  move(right: number, up: number, ahead: number): this {
    const { axes } = this;
    this.x += axes[RIGHT] * right + axes[UP] * up + axes[AHEAD] * ahead;
    this.y += axes[RIGHT + 1] * right + axes[UP + 1] * up + axes[AHEAD + 1] * ahead;
    this.z += axes[RIGHT + 2] * right + axes[UP + 2] * up + axes[AHEAD + 2] * ahead;
    return this;
  }

  /** Turns the front to the right. */
  yaw(angle: number): this {
    return this.turn(AHEAD, RIGHT, angle);
  }

  /** Tips the top forward, and so the front down. */
  pitch(angle: number): this {
    return this.turn(UP, AHEAD, angle);
  }

  /** Tips the top to the right. */
  roll(angle: number): this {
    return this.turn(UP, RIGHT, angle);
  }

  scale(right: number, up = right, ahead = right): this {
    if (right === 1 && up === 1 && ahead === 1) return this;
    for (let part = 0; part < 3; part++) {
      this.axes[RIGHT + part] *= right;
      this.axes[UP + part] *= up;
      this.axes[AHEAD + part] *= ahead;
    }
    return this;
  }

  private turn(axis: number, toward: number, angle: number): this {
    if (angle === 0) return this;
    const { axes } = this;
    const cos = Math.cos(angle);
    const sin = Math.sin(angle);
    for (let part = 0; part < 3; part++) {
      const turned = axes[axis + part] * cos + axes[toward + part] * sin;
      axes[toward + part] = axes[toward + part] * cos - axes[axis + part] * sin;
      axes[axis + part] = turned;
    }
    return this;
  }
}
