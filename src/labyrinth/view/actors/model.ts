// A jointed model: rigid parts in a tree. One object serves every copy on screen, each of which is
// posed, placed and drawn in turn.
import { Matrix, Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector';
import { Placement } from './placement.ts';
import type { Shading } from './shading.ts';

/** Its vectors are right, up and ahead, in cells. */
export interface JointShape {
  readonly name: string;
  /** The index of the joint that carries it, which comes earlier, or -1. */
  readonly parent: number;
  readonly pivot: Vector3;
  /** The box around its own geometry, from its pivot. */
  readonly centre: Vector3;
  readonly halfSize: Vector3;
}

/** Shifts in cells, then turns in radians, then a scale (0 hides it) and a further one along its length. */
const AT_REST = { up: 0, ahead: 0, yaw: 0, pitch: 0, roll: 0, scale: 1, stretch: 1 };

/** `place` is where `Model.place` left it. */
export type Joint = typeof AT_REST & JointShape & { readonly place: Placement };

const [position, rotation, scaling] = [new Vector3(), new Quaternion(), new Vector3()];

export class Model {
  /** The first is the outermost, and gives the model its name. */
  readonly joints: readonly Joint[];
  readonly joint: Readonly<Record<string, Joint>>;
  /** For an imported model: which animation it shows, by default its first, and how far in. At rest, it plays on. */
  animation: { readonly name?: string; readonly seconds: number } | undefined;
  /** Shows a copy in this frame, where the joints now are. */
  readonly draw: (shading: Shading) => void;

  constructor(shapes: readonly JointShape[], draw: (model: Model, shading: Shading) => void) {
    this.joints = shapes.map((shape) => ({ ...AT_REST, ...shape, place: new Placement() }));
    this.joint = Object.fromEntries(this.joints.map((joint) => [joint.name, joint]));
    this.draw = (shading) => draw(this, shading);
  }

  /** Goes back to the pose in which it was modelled. */
  rest(): this {
    for (const joint of this.joints) {
      joint.up = joint.ahead = joint.yaw = joint.pitch = joint.roll = 0;
      joint.scale = joint.stretch = 1;
    }
    this.animation = undefined;
    return this;
  }

  /** Works out where each joint is, in the present pose. */
  place(root: Matrix): this {
    for (const { parent, pivot, up, ahead, yaw, pitch, roll, scale, stretch, place } of this.joints) {
      position.set(pivot.x, pivot.y + up, pivot.z + ahead);
      Quaternion.RotationYawPitchRollToRef(yaw, pitch, -roll, rotation);
      Matrix.ComposeToRef(scaling.set(scale, scale, scale * stretch), rotation, position, place);
      place.multiplyToRef(parent < 0 ? root : this.joints[parent].place, place);
    }
    return this;
  }
}
