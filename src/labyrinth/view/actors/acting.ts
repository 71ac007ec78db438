// Guardians act out what they are doing. Each act bends a few joints away from the gait, by a weight
// from 0 to 1, while `share` runs from 0 to 1 over a gesture and is the breath, in radians, otherwise.
import { lerp } from '../../../core/math.ts';
import type { Gesture, GuardianState } from '../../rules/guardians/guardian.ts';
import { ease, swell } from './curves.ts';
import type { Joint, Model } from './model.ts';

export type Act = Gesture['act'] | Exclude<GuardianState, 'awake'>;

type Way = 'up' | 'ahead' | 'yaw' | 'pitch' | 'roll';
/** By the name of a joint, what some of its shifts and turns become. */
type Bends = Readonly<Record<string, Partial<Pick<Joint, Way>>>>;
export type Repertoire = Readonly<Partial<Record<Act, (share: number) => Bends>>>;

export function perform({ joint }: Model, bends: Bends, weight: number): void {
  for (const name in bends) {
    if (!(name in joint)) continue;
    let way: Way;
    for (way in bends[name]) joint[name][way] = lerp(joint[name][way], bends[name][way] ?? 0, weight);
  }
}

function knees(bend: number): Bends {
  const [thigh, shin] = [{ pitch: -bend }, { pitch: 1.9 * bend }];
  const hips = { up: -0.56 * (1 - Math.cos(bend)) };
  return { hips, thighLeft: thigh, thighRight: thigh, shinLeft: shin, shinRight: shin };
}

/** The weapon's arm held straight, `raised` radians above level. */
function pointing(raised: number): Bends {
  return {
    armRight: { pitch: -Math.PI / 2 - raised, roll: 0 },
    forearmRight: { pitch: Math.PI / 2 - 0.15 },
    weapon: { pitch: 0 },
  };
}

/** Down on its haunches, with the free hand at work. */
const stoop = (share: number): Bends => ({
  ...knees(0.95),
  torso: { pitch: 0.75, yaw: 0 },
  head: { pitch: 0.2, yaw: 0.4 * Math.sin(share * 7) },
  armLeft: { pitch: -1.1 + 0.2 * Math.sin(share * 25) },
  forearmLeft: { pitch: 0.9 },
  forearmRight: { pitch: -0.7 },
});

/** A blow or a throw from over the shoulder, which lands near the end. */
function swing(share: number): Bends {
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

const FOLDED_LEGS: Bends = Object.fromEntries(
  ['Left', 'Right', 'FrontLeft', 'FrontRight'].flatMap((leg) => [
    [`thigh${leg}`, { pitch: -0.85 }],
    [`shin${leg}`, { pitch: 1.5 }],
  ]),
);

const lying = (head: number): Bends => ({
  hips: { up: -0.14 },
  head: { pitch: head, yaw: 0 },
  jaw: { pitch: 0 },
  tail: { pitch: -1.4, roll: 0 },
  ...FOLDED_LEGS,
});

const nosing = (share: number): Bends => ({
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
