// How the hunter's figure holds itself: walking, sneaking, running, leaning and fallen, and all in between.
import { lerp } from '../../../core/math.ts';
import { swingLeg } from '../actors/gait.ts';
import type { Model } from '../actors/model.ts';

/** All run from 0 to 1, but for those that say otherwise. */
export interface Posture {
  /** Radians of walking, π for each footfall. */
  phase: number;
  moving: number;
  sneaking: number;
  running: number;
  /** From -1 (left) to 1 (right). */
  lean: number;
  fallen: number;
  /** Radians above the horizon. */
  pitch: number;
  hasTreasure: boolean;
}

export function poseHunter({ joint }: Model, posture: Readonly<Posture>): void {
  const { phase, lean, fallen } = posture;
  const { hips, torso, head, locks, armLeft, armRight, forearmLeft, forearmRight } = joint;
  const standing = 1 - fallen;
  const moving = posture.moving * standing;
  const sneaking = Math.max(posture.sneaking, 0.5 * Math.abs(lean)) * standing;
  const running = posture.running * moving;
  const swing = moving * Math.cos(phase);
  const reach = moving * (0.6 - 0.15 * sneaking + 0.3 * running);
  const crouch = 0.06 + 0.62 * sneaking;
  swingLeg(joint.thighLeft, joint.shinLeft, phase, reach, crouch + 0.3 * fallen);
  swingLeg(joint.thighRight, joint.shinRight, phase + Math.PI, reach, crouch);
  // In a lean the feet stay behind the corner, and the body slants out from them.
  hips.roll = 0.3 * lean;
  joint.thighLeft.roll = 0.04 + 0.3 * Math.max(0, lean) + 0.15 * fallen;
  joint.thighRight.roll = -0.04 + 0.3 * Math.min(0, lean) - 0.15 * fallen;
  hips.up = -0.11 * sneaking - 0.06 * swing * swing + 0.03 * running - 0.5 * fallen * fallen;
  hips.pitch = -1.52 * fallen;
  hips.yaw = 0.14 * swing;
  torso.yaw = -0.3 * swing;
  torso.roll = 0.3 * lean;
  torso.pitch = 0.08 * moving + 0.5 * sneaking + 0.26 * running;
  head.pitch = -0.8 * torso.pitch - 0.6 * posture.pitch * standing;
  head.yaw = 0.16 * swing + 0.8 * fallen;
  head.roll = -0.3 * lean;
  locks.pitch = -head.pitch + 0.25 * moving + 0.6 * running + 0.12 * moving * Math.sin(2 * phase);

  armLeft.pitch = (0.6 + 0.5 * running) * swing * (1 - sneaking) - 0.7 * sneaking;
  armLeft.roll = 0.12 + 0.35 * sneaking + 1.9 * fallen;
  forearmLeft.pitch = lerp(1.15, 0, Math.max(running, 0.6 * sneaking));
  armRight.pitch = -(0.2 + 0.7 * running) * swing - 0.15 - 0.5 * sneaking;
  armRight.roll = -0.14 - 0.8 * fallen;
  // The crossbow points where he looks, except at a run.
  const levelled = 0.12 - armRight.pitch - torso.pitch - posture.pitch;
  forearmRight.pitch = lerp(lerp(levelled, -0.1, running), 1.5, fallen);
  joint.prize.scale = Number(posture.hasTreasure && fallen < 0.5);
}
