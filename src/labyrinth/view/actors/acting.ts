// Guardians act out what they are doing. Each act bends a few joints away from the gait, by a weight
// from 0 to 1, while `share` runs from 0 to 1 over a gesture and is the breath, in radians, otherwise.
import { lerp } from '../../../core/math.ts';
import type { Gesture, GuardianState } from '../../rules/guardians/guardian.ts';
import { ease, swell } from './curves.ts';
import type { Joint, Model } from './model.ts';

export type Act = Gesture['act'] | Exclude<GuardianState, 'awake'>;

type Pose = Partial<Record<string, Partial<Pick<Joint, 'up' | 'ahead' | 'yaw' | 'pitch' | 'roll'>>>>;
export type Repertoire = Readonly<Partial<Record<Act, (share: number) => Pose>>>;

export function perform({ joint }: Model, pose: Pose, weight: number): void {
  for (const [name, bends] of Object.entries(pose)) {
    for (const [way, value] of Object.entries(bends ?? {}) as ['up', number][])
      if (name in joint) joint[name][way] = lerp(joint[name][way], value, weight);
  }
}

function knees(bend: number): Pose {
  const [thigh, shin] = [{ pitch: -bend }, { pitch: 1.9 * bend }];
  const hips = { up: -0.56 * (1 - Math.cos(bend)) };
  return { hips, thighLeft: thigh, thighRight: thigh, shinLeft: shin, shinRight: shin };
}

/** The weapon's arm held straight, `raised` radians above level. */
function pointing(raised: number): Pose {
  return {
    armRight: { pitch: -Math.PI / 2 - raised, roll: 0 },
    forearmRight: { pitch: Math.PI / 2 - 0.15 },
    weapon: { pitch: 0 },
  };
}

/** Down on its haunches, with the free hand at work. */
const stoop = (share: number): Pose => ({
  ...knees(0.95),
  torso: { pitch: 0.75, yaw: 0 },
  head: { pitch: 0.2, yaw: 0.4 * Math.sin(share * 7) },
  armLeft: { pitch: -1.1 + 0.2 * Math.sin(share * 25) },
  forearmLeft: { pitch: 0.9 },
  forearmRight: { pitch: -0.7 },
});

/** A blow or a throw from over the shoulder, which lands near the end. */
function swing(share: number): Pose {
  const out = ease(share, 0.72, 0.92);
  return {
    torso: { pitch: lerp(-0.25, 0.35, out), yaw: lerp(-0.5, 0.4, out) },
    armLeft: { pitch: lerp(-3.2, -1.3, out), roll: 0.2 },
    forearmLeft: { pitch: lerp(0, 1.3, out) },
  };
}

export const UPRIGHT_ACTS: Repertoire = {
  asleep: (breath) => ({
    ...knees(0.3),
    torso: { pitch: 0.22 + 0.05 * Math.sin(breath * 0.7), yaw: 0, roll: 0.1 },
    head: { pitch: 0.6 + 0.1 * Math.sin(breath * 0.7), yaw: 0, roll: 0.25 },
    forearmRight: { pitch: -0.4 },
    forearmLeft: { pitch: 0.9 },
  }),
  stopped: () => ({
    ...knees(0.42),
    torso: { pitch: 0.62, yaw: 0 },
    head: { pitch: 0.65, yaw: 0 },
    armRight: { pitch: -0.6 },
    armLeft: { pitch: -0.6, yaw: 0 },
    forearmRight: { pitch: 1.3 },
    forearmLeft: { pitch: 1.3 },
    weapon: { pitch: -0.8 },
  }),
  dormant: () => ({ torso: { pitch: -0.05, yaw: 0 }, head: { pitch: -0.12, yaw: 0 } }),
  relight: (share) => ({ ...pointing(0.5 + 0.06 * Math.sin(share * 20)), head: { pitch: -0.5 } }),
  point: () => pointing(0),
  door: (share) => ({
    torso: { pitch: 0.25 * swell(share, 0, 1) },
    armLeft: { pitch: -1.2 },
    forearmLeft: { pitch: 1 },
  }),
  restart: stoop,
  stoop,
  jar: (share) => ({ ...pointing(0.25 * Math.sin(share * 12)), torso: { pitch: 0.3 } }),
  gong: swing,
  throw: swing,
  stretch: (share) => ({
    torso: { pitch: -0.25, roll: 0.18 * Math.sin(share * 6) },
    head: { pitch: -0.55 },
    armRight: { pitch: -2.3, roll: -0.5 },
    armLeft: { pitch: -2.3, roll: 0.5 },
    forearmRight: { pitch: 1.2 },
    forearmLeft: { pitch: 1.2 },
  }),
};

function lying(head: number): Pose {
  const [thigh, shin] = [{ pitch: -0.85 }, { pitch: 1.5 }];
  const legs = ['Left', 'Right', 'FrontLeft', 'FrontRight'].flatMap((leg) => [
    [`thigh${leg}`, thigh],
    [`shin${leg}`, shin],
  ]);
  const rest = { head: { pitch: head, yaw: 0 }, jaw: { pitch: 0 }, tail: { pitch: -1.4, roll: 0 } };
  return { ...Object.fromEntries(legs), ...rest, hips: { up: -0.14 } };
}

const nosing = (share: number): Pose => ({
  torso: { pitch: 0.25 },
  head: { pitch: 0.5, yaw: 0.3 * Math.sin(share * 18) },
});

export const HOUND_ACTS: Repertoire = {
  asleep: (breath) => lying(0.55 + 0.06 * Math.sin(breath)),
  stopped: () => lying(0.9),
  dormant: () => ({ head: { pitch: -0.15, yaw: 0 }, tail: { roll: 0 } }),
  restart: nosing,
  stoop: nosing,
  jar: nosing,
  door: nosing,
  stretch: () => ({ torso: { pitch: 0.4 }, head: { pitch: -0.8 }, jaw: { pitch: 0.7 } }),
};
