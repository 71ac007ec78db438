// How guardians move their limbs: walking, standing ready, aiming, firing and flinching.
import type { GuardianKind } from '../../../../maze-compiler/maze.ts';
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

function swingLeg(thigh: Joint, shin: Joint, phase: number, reach: number, crouch: number): void {
  thigh.pitch = -reach * Math.cos(phase) - crouch - reach * 0.25;
  // The knee bends while the leg comes forward.
  shin.pitch = reach * (0.3 + 1.5 * Math.max(0, -Math.sin(phase))) + crouch * 1.7;
}

function poseUpright({ joint }: Model, motion: Motion): void {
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

function poseSentinel(model: Model, motion: Motion): void {
  poseUpright(model, motion);
  const { armRight, forearmRight, weapon, forearmLeft, shield, torso } = model.joint;
  const { aim, ready, recoil } = motion;
  forearmLeft.yaw = lerp(-0.25, 0.2, ready);
  shield.yaw = lerp(-0.55, -0.4, ready);
  // It lifts the spear above the shoulder, as if to throw it.
  armRight.pitch -= 0.7 * aim;
  forearmRight.pitch -= 0.6 * aim;
  weapon.pitch += 1.35 * aim;
  armRight.roll += 0.12 * aim;
  torso.yaw -= 0.3 * recoil;
}

function poseMarksman(model: Model, motion: Motion): void {
  poseUpright(model, motion);
  const { armLeft, forearmLeft, head, weapon } = model.joint;
  const { aim, ready } = motion;
  armLeft.yaw = 0.75 * ready;
  armLeft.pitch = lerp(armLeft.pitch, -1.25, aim) - 0.2 * ready * (1 - aim);
  forearmLeft.pitch = lerp(0.9, lerp(0.3, 1.1, aim), ready);
  model.joint.armRight.yaw = -0.35 * aim;
  weapon.yaw = 0.35 * aim;
  head.roll = 0.25 * aim;
}

function poseWarden(model: Model, motion: Motion): void {
  poseUpright(model, motion);
  const { armLeft, forearmLeft, shield, weapon, torso } = model.joint;
  weapon.pitch = 0.3 * (1 - motion.ready);
  torso.roll = 0.06 * motion.pace * Math.sin(motion.phase);
  // The shield covers its front, and swings aside only for a shot.
  armLeft.pitch = -0.4;
  armLeft.yaw = lerp(0.45, -0.8, motion.aim);
  forearmLeft.pitch = 0.4 - torso.pitch;
  shield.yaw = lerp(-0.45, -0.3, motion.aim);
}

function poseHound({ joint }: Model, motion: Motion): void {
  const { pace, ready, aim, recoil, flinch, breath } = motion;
  const { hips, torso, head, jaw, tail } = joint;
  const phase = motion.phase * 1.5;
  // At a trot, diagonal legs move together.
  swingLeg(joint.thighFrontLeft, joint.shinFrontLeft, phase, 0.7 * pace, 0.7 * aim + 0.6 * recoil);
  swingLeg(
    joint.thighFrontRight,
    joint.shinFrontRight,
    phase + Math.PI,
    0.7 * pace,
    0.7 * aim + 0.6 * recoil,
  );
  swingLeg(joint.thighLeft, joint.shinLeft, phase + Math.PI, 0.7 * pace, 0.3 * aim);
  swingLeg(joint.thighRight, joint.shinRight, phase, 0.7 * pace, 0.3 * aim);
  hips.up = 0.03 * pace * (Math.cos(2 * phase) - 1) - 0.07 * aim + 0.2 * recoil;
  hips.ahead = 0.25 * recoil - 0.1 * aim - 0.1 * flinch;
  hips.pitch = 0.12 * aim - 0.5 * recoil;
  hips.roll = 0.3 * flinch;
  torso.yaw = 0.25 * motion.headTurn + 0.06 * pace * Math.sin(phase);
  head.yaw = motion.headTurn - torso.yaw;
  head.pitch = 0.15 + 0.04 * Math.sin(breath * 3) - 0.15 * ready - 0.4 * aim - 0.6 * flinch;
  jaw.pitch = 0.08 + 0.3 * ready + 0.55 * aim - 0.35 * recoil;
  tail.roll = 0.35 * Math.sin(breath * 4);
  tail.pitch = -0.7 * ready;
}

export const POSES: Readonly<Record<GuardianKind, (model: Model, motion: Motion) => void>> = {
  sentinel: poseSentinel,
  marksman: poseMarksman,
  warden: poseWarden,
  hound: poseHound,
};
