// A Babylon world matrix that is read and set in the rules' terms. It is built up in place, each step
// along the model's own axes: right, up and ahead.
import { Matrix } from '@babylonjs/core/Maths/math.vector';
import { TURN } from '../../../core/math.ts';
import type { Point } from '../../rules/events.ts';

const step = new Matrix();

export class Placement extends Matrix implements Readonly<Point> {
  get x(): number {
    return this.m[12];
  }

  get y(): number {
    return -this.m[14];
  }

  get z(): number {
    return this.m[13];
  }

  get heading(): number {
    return Math.atan2(-this.m[10], this.m[8]);
  }

  /** Starts afresh at a point. */
  stand(x: number, y: number, z: number, heading = 0, pitch = 0, roll = 0): this {
    return Matrix.RotationYawPitchRollToRef(heading + TURN / 4, pitch, -roll, this).setTranslationFromFloats(
      x,
      z,
      -y,
    );
  }

  move(right: number, up: number, ahead: number): this {
    return Matrix.TranslationToRef(right, up, ahead, step).multiplyToRef(this, this);
  }

  /** In radians: turns the front to the right, then tips the top forward, then tips the top to the right. */
  turn(yaw: number, pitch = 0, roll = 0): this {
    return Matrix.RotationYawPitchRollToRef(yaw, pitch, -roll, step).multiplyToRef(this, this);
  }

  resize(right: number, up = right, ahead = right): this {
    return Matrix.ScalingToRef(right, up, ahead, step).multiplyToRef(this, this);
  }
}
