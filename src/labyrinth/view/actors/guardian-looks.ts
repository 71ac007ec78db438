// How each kind of guardian looks and moves. A new kind needs a row here, and a model.
import type { GuardianKind } from '../../../../maze-compiler/maze.ts';
import { lerp } from '../../../core/math.ts';
import { HOUND_ACTS, type Repertoire, UPRIGHT_ACTS } from './acting.ts';
import { type Clearance, drawBack, tuckArms } from './clearance.ts';
import { type Motion, poseUpright, swingLeg } from './gait.ts';
import type { Model } from './model.ts';

interface GuardianLook {
  /** The name of a model in assets/models/, with an `eye` and a `muzzle`. */
  readonly model: string;
  readonly gait: (model: Model, motion: Motion) => void;
  readonly acts: Repertoire;
  readonly clearance: Clearance;
  /** A shot has a warning, a flash and a tracer, and a sighted one shows its line even before that is fixed. A bite has none. */
  readonly attack: 'shot' | 'sighted-shot' | 'bite';
}

export const GUARDIAN_LOOKS: Readonly<Record<GuardianKind, GuardianLook>> = {
  sentinel: {
    model: 'sentinel',
    gait: poseSentinel,
    acts: UPRIGHT_ACTS,
    clearance: tuckArms,
    attack: 'shot',
  },
  marksman: {
    model: 'marksman',
    gait: poseMarksman,
    acts: UPRIGHT_ACTS,
    clearance: tuckArms,
    attack: 'sighted-shot',
  },
  warden: { model: 'warden', gait: poseWarden, acts: UPRIGHT_ACTS, clearance: tuckArms, attack: 'shot' },
  hound: { model: 'hound', gait: poseHound, acts: HOUND_ACTS, clearance: drawBack, attack: 'bite' },
};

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
