// A jointed model: rigid parts in a tree, and their geometry. One object serves every copy on screen,
// which is posed, placed and handed to the batch in turn.
import { coarsen, type Geometry, outline } from './geometry.ts';
import { Transform } from './transform.ts';

/** The size, in cells, of the smallest detail that each version of a model keeps. */
const GRAINS = [0, 0.05, 0.11, 0.2];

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
  readonly geometry: Geometry;
  /** By grain, plain and outlined. Each is made when it is first needed. */
  private readonly versions: Geometry[] = [];

  constructor(shapes: readonly JointShape[], geometry: Geometry) {
    this.joints = shapes.map((shape) => new Joint(shape));
    this.joint = Object.fromEntries(this.joints.map((joint) => [joint.shape.name, joint]));
    this.geometry = geometry;
  }

  /** The coarsest version that loses no detail larger than `grain` cells. */
  version(grain: number, outlined: boolean): Geometry {
    let level = GRAINS.length - 1;
    while (GRAINS[level] > grain) level--;
    return (this.versions[level * 2 + Number(outlined)] ??= this.makeVersion(level, outlined));
  }

  /** Goes back to the pose in which it was modelled. */
  rest(): this {
    for (const joint of this.joints) {
      joint.up = joint.ahead = joint.yaw = joint.pitch = joint.roll = 0;
      joint.scale = joint.stretch = 1;
    }
    return this;
  }

  private makeVersion(level: number, outlined: boolean): Geometry {
    const body = level === 0 ? this.geometry : coarsen(this.geometry, GRAINS[level]);
    // Close by, a model stands out unaided, and at the coarsest an outline would swallow it.
    return outlined && level > 0 && level < GRAINS.length - 1 ? outline(body) : body;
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
