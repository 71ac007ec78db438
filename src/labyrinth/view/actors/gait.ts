// What guardians have in common as they move their limbs: walking, standing ready, aiming, firing and flinching.
import { lerp } from '../../../core/math.ts';
import type { Joint, Model } from './model.ts';

/** What a guardian is doing. All run from 0 to 1, but for the angles. */
export interface Motion {
  /** Radians of walking, π for each footfall. */
  phase: number;
  /** How briskly it moves. */
  pace: number;
  /** How far its weapon is lowered from the march to the ready, and then levelled for a shot. */
  ready: number;
  aim: number;
  recoil: number;
  flinch: number;
  /** Radians from its heading to where its head looks, and to where its legs go. */
  headTurn: number;
  sidestep: number;
  /** Radians of slow idle movement. */
  breath: number;
}

export const STILL: Readonly<Motion> = {
  phase: 0,
  pace: 0,
  ready: 0,
  aim: 0,
  recoil: 0,
  flinch: 0,
  headTurn: 0,
  sidestep: 0,
  breath: 0,
};

export function swingLeg(thigh: Joint, shin: Joint, phase: number, reach: number, crouch: number): void {
  thigh.pitch = -reach * Math.cos(phase) - crouch - reach * 0.25;
  // The knee bends while the leg comes forward.
  shin.pitch = reach * (0.3 + 1.5 * Math.max(0, -Math.sin(phase))) + crouch * 1.7;
}

/** For a figure on two legs, with a weapon in its right hand. */
export function poseUpright({ joint }: Model, motion: Motion): void {
  const { phase, pace, ready, aim, recoil, flinch, breath } = motion;
  const { hips, torso, head, armRight, forearmRight, weapon, armLeft, forearmLeft } = joint;
  const crouch = 0.22 * ready;
  const swing = pace * Math.cos(phase);
  swingLeg(joint.thighLeft, joint.shinLeft, phase, 0.62 * pace, crouch + 0.25 * aim);
  swingLeg(joint.thighRight, joint.shinRight, phase + Math.PI, 0.62 * pace, crouch);
  joint.thighRight.pitch += 0.3 * aim;
  joint.thighLeft.roll = 0.05 + 0.12 * ready;
  joint.thighRight.roll = -joint.thighLeft.roll;
  hips.up = -0.08 * swing * swing - 0.025 * ready - 0.02 * aim;
  hips.ahead = -0.06 * flinch - 0.04 * recoil;
  hips.yaw = 0.1 * swing + motion.sidestep;
  torso.yaw = -0.2 * swing + 0.25 * motion.headTurn + 0.25 * flinch - motion.sidestep;
  torso.pitch = 0.1 * pace + 0.08 * ready - 0.5 * flinch - 0.2 * recoil + 0.015 * Math.sin(breath);
  head.yaw = motion.headTurn - torso.yaw - hips.yaw;
  head.pitch = -0.7 * torso.pitch - 0.7 * flinch;

  armRight.pitch = lerp(0.1 - 0.3 * swing * (1 - ready) - 0.2 * ready, -0.9, aim) + 0.6 * recoil;
  armRight.roll = -0.16 - 0.5 * flinch;
  forearmRight.pitch = -armRight.pitch - torso.pitch + lerp(0.15, -0.05, ready) * (1 - aim) - 0.25 * recoil;
  forearmRight.yaw = -0.1 * ready;
  weapon.pitch = lerp(-1.6, -0.3, ready) * (1 - aim);
  armLeft.pitch = 0.25 * swing * (1 - ready) - 0.3 * ready;
  armLeft.roll = 0.16 + 0.4 * flinch;
  forearmLeft.pitch = -armLeft.pitch - torso.pitch;
}
