// A jointed model: rigid parts in a tree, and their geometry. One object serves every copy on screen,
// which is posed, placed and handed to the batch in turn.
import { Transform } from './transform.ts';

/** The floats of a vertex: position, joint, normal, colour, and the four numbers of its finish. */
export const VERTEX = { position: 0, joint: 3, normal: 4, colour: 7, finish: 10, size: 14 } as const;

/** Right, up and ahead, in cells. */
export type Triple = readonly [number, number, number];

export interface JointShape {
  readonly name: string;
  /** The index of the joint that carries it, which comes earlier, or -1. */
  readonly parent: number;
  readonly pivot: Triple;
  /** The box around its own geometry, from its pivot. */
  readonly centre: Triple;
  readonly halfSize: Triple;
}

export class Joint {
  readonly shape: JointShape;
  /** Where `Model.place` left it. */
  readonly place = new Transform();
  // Its pose: shifts in cells, then turns in radians, then a scale. A scale of 0 hides it.
  up = 0;
  ahead = 0;
  yaw = 0;
  pitch = 0;
  roll = 0;
  scale = 1;
  /** A further scale along its length. */
  stretch = 1;

  constructor(shape: JointShape) {
    this.shape = shape;
  }
}

export class Model {
  readonly joints: readonly Joint[];
  readonly joint: Readonly<Record<string, Joint>>;
  readonly vertices: Float32Array;
  readonly indices: Uint16Array;

  constructor(shapes: readonly JointShape[], vertices: Float32Array, indices: Uint16Array) {
    this.joints = shapes.map((shape) => new Joint(shape));
    this.joint = Object.fromEntries(this.joints.map((joint) => [joint.shape.name, joint]));
    this.vertices = vertices;
    this.indices = indices;
  }

  /** Goes back to the pose in which it was modelled. */
  rest(): this {
    for (const joint of this.joints) {
      joint.up = joint.ahead = joint.yaw = joint.pitch = joint.roll = 0;
      joint.scale = joint.stretch = 1;
    }
    return this;
  }

  /** Works out where each joint is, in the present pose. */
  place(root: Transform): this {
    for (const joint of this.joints) {
      const { parent, pivot } = joint.shape;
      joint.place
        .copy(parent < 0 ? root : this.joints[parent].place)
        .move(pivot[0], pivot[1] + joint.up, pivot[2] + joint.ahead)
        .yaw(joint.yaw)
        .pitch(joint.pitch)
        .roll(joint.roll)
        .scale(joint.scale, joint.scale, joint.scale * joint.stretch);
    }
    return this;
  }
}
