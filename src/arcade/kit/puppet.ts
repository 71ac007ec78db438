// A jointed figure seen from the side, a hundred units tall. It eases toward the pose that it is
// given, and sets its hips so that its lower foot stays on the ground.
import { DEGREE, type Vector } from '../../core/math.ts';
import type { Sprite } from './sprite.ts';

/** Limbs hang down from their joints; the torso and the head stand on theirs. Forward is +x. */
export const LIMBS = {
  thigh: 'M-6 -4C-11 3 -8 14 -3 24Q0 27 3 24C7 16 9 4 5 -4Q0 -7 -6 -4Z',
  shin: 'M-3 -1C-7.5 5 -6 10 -2 19L-2 22.5Q-4.5 26 -2 26.5H13Q12 24.5 8 24Q3 22 2 19C2 12 4 5 3 -1Q0 -3 -3 -1Z',
  arm: 'M-4 -2Q0 -6.5 4 -2C5.5 4 3.5 10 2.4 15Q0 17 -2.4 15C-4 10 -5.5 4 -4 -2Z',
  forearm: 'M-2.5 -1Q0 -3 2.5 -1C4 4 2 9 1.5 12Q4 15 2 17.5Q-1 19 -2.6 16Q-2.6 14 -1.5 12C-2 8 -4 4 -2.5 -1Z',
  torso:
    'M-7 2C-7 -3 -4 -7 -4.5 -10C-6 -16 -12 -21 -12 -26Q-8 -29 -3 -29.5L-2.5 -33H3L3.5 -29.5Q9 -29 12 -26C12 -20 6 -16 4.5 -10C4.5 -6 7 -3 7 2Z',
};

const THIGH = 24;
const SHIN = 26;
const ARM = 15;
const FOREARM = 15;
const SHOULDER_HEIGHT = 25;
const NECK_HEIGHT = 31;

/**
 * Angles in degrees. A limb at 0 hangs down, at 90 points forward and at 180 up, whatever the joint
 * above it does. The torso and the head lean forward by theirs.
 */
export const STANDING = {
  lean: 0,
  head: 0,
  backArm: -15,
  backForearm: 20,
  frontArm: 15,
  frontForearm: 50,
  backThigh: -10,
  backShin: -14,
  frontThigh: 14,
  frontShin: 4,
  /** What the back hand holds. */
  tool: 110,
  /** What hangs from the back of the hips or the head: a tail, or hair. */
  tail: 0,
  /** Units off the ground. */
  lift: 0,
};

export type Pose = typeof STANDING;
const JOINTS = Object.keys(STANDING) as (keyof Pose)[];

/** Sets the legs, and the arms unless `armSwing` is 0, for a moment of a run. `phase` is in radians. */
export function stride(pose: Pose, phase: number, legSwing: number, armSwing = 0): void {
  const swing = Math.sin(phase);
  const recovery = Math.cos(phase);
  pose.frontThigh = 8 + legSwing * swing;
  pose.backThigh = 8 - legSwing * swing;
  pose.frontShin = pose.frontThigh - legSwing * (0.45 + 1.3 * Math.max(0, recovery));
  pose.backShin = pose.backThigh - legSwing * (0.45 + 1.3 * Math.max(0, -recovery));
  pose.lift = (legSwing / 9) * swing * swing;
  if (armSwing === 0) return;
  pose.frontArm = -armSwing * swing;
  pose.backArm = armSwing * swing;
  pose.frontForearm = pose.frontArm + 85;
  pose.backForearm = pose.backArm + 85;
}

export interface Costume extends Readonly<Record<keyof typeof LIMBS | 'head', Sprite>> {
  readonly skirt: Sprite;
  readonly tool?: Sprite;
  /** Worn on the front hand, and never turned. */
  readonly shield?: Sprite;
  readonly tail?: Sprite;
  readonly hair?: Sprite;
  /** Playfield pixels to the unit, at which the parts were drawn. */
  readonly scale: number;
  /** Units from the spine to each shoulder. */
  readonly shoulders: number;
}

export class Puppet {
  readonly pose: Pose = { ...STANDING };
  /** 1 faces right and -1 left. */
  facing = 1;
  /** Turns the whole figure forward about its hips, in degrees. */
  roll = 0;
  /** Above 1 it is taller and thinner, below 1 squat. */
  stretch = 1;
  /** Callers may set its tint, alpha and flash. */
  readonly look = { angle: 0, scaleX: 1, scaleY: 1, tint: 0xffffff, alpha: 1, flash: 0 };
  private readonly costume: Costume;
  /** The joint at which the next part goes. */
  private readonly at: Vector = { x: 0, y: 0 };

  constructor(costume: Costume) {
    this.costume = costume;
  }

  /** Moves each joint toward `target`, closing the gap at `rate` a second. */
  ease(target: Readonly<Pose>, rate: number, seconds: number): void {
    const share = 1 - Math.exp(-rate * seconds);
    for (const joint of JOINTS) this.pose[joint] += (target[joint] - this.pose[joint]) * share;
  }

  /** Draws it standing on (x, ground), back to front. */
  draw(x: number, ground: number): void {
    const { pose, costume } = this;
    const legs = Math.max(
      legHeight(pose.backThigh, pose.backShin),
      legHeight(pose.frontThigh, pose.frontShin),
    );
    const y = ground - (legs + pose.lift) * costume.scale * this.stretch;
    this.look.scaleX = this.facing / this.stretch;
    this.look.scaleY = this.stretch;

    this.goUpSpine(x, y, 0, -5);
    this.put(costume.tail, pose.tail);
    this.goUpSpine(x, y, NECK_HEIGHT + 8, -4);
    this.put(costume.hair, pose.tail);
    this.goUpSpine(x, y, SHOULDER_HEIGHT, costume.shoulders);
    this.put(costume.arm, pose.frontArm, ARM);
    this.put(costume.forearm, pose.frontForearm, FOREARM * 0.6);
    const { x: shieldX, y: shieldY } = this.at;
    this.goUpSpine(x, y, 0, 1);
    this.put(costume.thigh, pose.frontThigh, THIGH);
    this.put(costume.shin, pose.frontShin);
    this.goUpSpine(x, y, 0, -1);
    this.put(costume.thigh, pose.backThigh, THIGH);
    this.put(costume.shin, pose.backShin);
    this.goUpSpine(x, y, 0, 0);
    this.put(costume.torso, -pose.lean);
    this.put(costume.skirt, (pose.frontThigh + pose.backThigh) / 3 - pose.lean / 2);
    this.goUpSpine(x, y, NECK_HEIGHT, 0);
    this.put(costume.head, -pose.head);
    this.at.x = shieldX;
    this.at.y = shieldY;
    this.put(costume.shield, 0);
    this.goUpSpine(x, y, SHOULDER_HEIGHT, -costume.shoulders);
    this.put(costume.arm, pose.backArm, ARM);
    this.put(costume.forearm, pose.backForearm, FOREARM);
    this.put(costume.tool, pose.tool);
  }

  /** Goes from the hips at (x, y) up the spine, then across it. */
  private goUpSpine(x: number, y: number, up: number, forward: number): void {
    this.at.x = x;
    this.at.y = y;
    this.advance(180 - this.pose.lean, up);
    this.advance(90 - this.pose.lean, forward);
  }

  /** Draws a part on the current joint, and goes along it to the next. */
  private put(part: Sprite | undefined, degrees: number, length = 0): void {
    this.look.angle = (this.roll - degrees) * DEGREE * this.facing;
    part?.draw(this.at.x, this.at.y, this.look);
    this.advance(degrees, length);
  }

  private advance(degrees: number, length: number): void {
    const angle = (degrees - this.roll) * DEGREE;
    this.at.x += Math.sin(angle) * length * this.costume.scale * this.look.scaleX;
    this.at.y += Math.cos(angle) * length * this.costume.scale * this.look.scaleY;
  }
}

function legHeight(thigh: number, shin: number): number {
  return THIGH * Math.cos(thigh * DEGREE) + SHIN * Math.cos(shin * DEGREE);
}
