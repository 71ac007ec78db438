// What is remembered of one guardian from frame to frame, so that its limbs ease from one thing to the next.
import type { Matrix } from '@babylonjs/core/Maths/math.vector';
import { angleBetween, approach, clamp, headingTo } from '../../../core/math.ts';
import { TICK_SECONDS } from '../../../core/time.ts';
import type { Alertness } from '../../rules/agents/guardian-mind.ts';
import { STRIDE } from '../../rules/body.ts';
import type { Guardian } from '../../rules/guardians/guardian.ts';
import { ageOf, progressOf, type ViewContext } from '../context.ts';
import type { Act } from './acting.ts';
import { jolt } from './curves.ts';
import { type Motion, STILL } from './gait.ts';
import { Placement } from './placement.ts';

/** A statue is all pale crust, and a guardian whose pin is out goes dull. */
const PATINA = { awake: 0, asleep: 0, stopped: 0.55, dormant: 1 } as const;
/** How much of the way into an act, or out of it, a guardian gets in a second. */
const ACTING_SPEED = 5;

export interface GuardianAnimation extends Motion {
  readonly muzzle: Placement;
  alertness: Alertness;
  /** When that last changed, in seconds of play. */
  alertSince: number;
  /** What it is acting out, or was until a moment ago; how fully, from 0 to 1; and how far it has got. */
  act: Act | undefined;
  acting: number;
  share: number;
  /** From 0 to 1: how far its bronze has dulled. */
  patina: number;
  /** Where each part of its wreck came to rest. */
  remains: readonly Matrix[] | undefined;
}

const actOf = ({ state, gesture }: Guardian): Act | undefined => (state === 'awake' ? gesture?.act : state);

/** One that is first seen in the midst of an act is already in it. */
export function createAnimation(guardian: Guardian): GuardianAnimation {
  const act = actOf(guardian);
  return {
    muzzle: new Placement(),
    alertness: guardian.alertness,
    alertSince: -1,
    act,
    acting: act ? 1 : 0,
    share: 0,
    patina: PATINA[guardian.state],
    remains: undefined,
    ...STILL,
  };
}

/** Brings it to the moment shown. */
export function animate(context: ViewContext, guardian: Guardian, animation: GuardianAnimation): void {
  const { step, time } = context.now;
  const isAiming = guardian.windUp > 0;
  followWalk(context, guardian, animation);
  animation.ready = approach(animation.ready, guardian.alertness === 'calm' ? 0 : 1, step * 3.5);
  animation.aim = approach(animation.aim, isAiming ? 1 : 0, step * (isAiming ? 6 : 4));
  animation.recoil = jolt(ageOf(context, guardian.firedAt), 0.35);
  animation.flinch = jolt(ageOf(context, guardian.hurtAt), 0.4);
  animation.headTurn = guardian.headTurn;
  animation.patina = approach(animation.patina, PATINA[guardian.state], step);
  if (!guardian.isStatue) animation.breath = time * 1.8 + guardian.id;
  followAct(context, guardian, animation);
  if (animation.alertness !== guardian.alertness) animation.alertSince = time;
  animation.alertness = guardian.alertness;
}

function followWalk({ now }: ViewContext, guardian: Guardian, motion: Motion): void {
  const { speed, heading, previous } = guardian;
  const walked = guardian.walked - speed * (1 - now.blend) * TICK_SECONDS;
  const travel = speed > 0.1 ? angleBetween(heading, headingTo(previous, guardian)) : 0;
  // Backing away, it keeps its hips to the front and runs its stride in reverse.
  const isBackward = Math.abs(travel) > 2;
  motion.sidestep = approach(motion.sidestep, isBackward ? 0 : clamp(travel, -1, 1), now.step * 5);
  motion.phase = (walked / STRIDE.guardian) * (isBackward ? -Math.PI : Math.PI);
  motion.pace = approach(motion.pace, Math.min(1.2, Math.sqrt(speed / 2.5)), now.step * 5);
}

/** One act fades out before the next fades in. */
function followAct({ world, now }: ViewContext, guardian: Guardian, animation: GuardianAnimation): void {
  const { gesture } = guardian;
  const act = actOf(guardian);
  animation.acting = approach(
    animation.acting,
    act && act === animation.act ? 1 : 0,
    now.step * ACTING_SPEED,
  );
  if (animation.acting === 0) animation.act = act;
  if (act === animation.act)
    animation.share = gesture ? progressOf(gesture, world.tick + now.blend) : animation.breath;
}
