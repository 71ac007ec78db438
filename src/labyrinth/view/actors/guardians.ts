// Draws the guardians in view: their bodies, their eyes and the signs of their mood.
import type { Matrix } from '@babylonjs/core/Maths/math.vector';
import { angleBetween, approach, clamp, headingTo, lerp, nearestFirst } from '../../../core/math.ts';
import { TICK_SECONDS } from '../../../core/time.ts';
import { STRIDE } from '../../rules/body.ts';
import type { Point } from '../../rules/events.ts';
import type { Guardian } from '../../rules/guardians/guardian.ts';
import { VIEW_RANGE } from '../atmosphere.ts';
import { ageOf } from '../context.ts';
import { type Act, perform } from './acting.ts';
import type { ActorContext } from './actor-context.ts';
import { drawBelongings } from './belongings.ts';
import { BLACK, DAYLIGHT, MOODS, type Tint } from './colours.ts';
import { ease, fraction, jolt, swell } from './curves.ts';
import { type Motion, STILL } from './gait.ts';
import { GUARDIAN_LOOKS } from './guardian-looks.ts';
import type { Model } from './model.ts';
import { Placement } from './placement.ts';
import { SPRITE } from './sprite-atlas.ts';
import { drawWindUp } from './warnings.ts';
import { scatterPieces, SETTLING_SECONDS } from './wreck.ts';

/** The least light on a living guardian, so that it can be made out in the dark. */
const DIMMEST = 0.7;
/** The least size of a sign and of an eye's glow, as shares of the screen's height. */
const SIGN_SHARE = 0.04;
const EYE_SHARE = 0.03;
/** A statue is all pale crust, and a guardian whose pin is out goes dull. */
const PATINA = { awake: 0, asleep: 0, stopped: 0.55, dormant: 1 } as const;
/** How much of the way into an act, or out of it, a guardian gets in a second. */
const ACTING_SPEED = 5;

/** What is remembered of a guardian from frame to frame. */
interface AnimationState extends Motion {
  readonly muzzle: Placement;
  mood: Guardian['alertness'];
  /** When its mood last changed, in seconds of play. */
  moodSince: number;
  /** What it is acting out, or was until a moment ago; how fully, from 0 to 1; and how far it has got. */
  act?: Act;
  acting: number;
  share: number;
  /** From 0 to 1: how far its bronze has dulled. */
  patina: number;
  /** Where each piece of its wreck came to rest. */
  remains?: readonly Matrix[];
}

const actOf = ({ state, gesture }: Guardian): Act | undefined => (state === 'awake' ? gesture?.act : state);

export class Guardians {
  private readonly context: ActorContext;
  private readonly states = new Map<Guardian, AnimationState>();
  private readonly near: Guardian[] = [];
  private shown: Guardian[] = [];
  private readonly root = new Placement();

  constructor(context: ActorContext) {
    this.context = context;
  }

  /** Where a guardian's shot is seen to start: its weapon if that is on screen, else its eye. */
  muzzleOf(guardian: Guardian): Point {
    const state = this.shown.includes(guardian) ? this.states.get(guardian) : undefined;
    return state?.muzzle ?? { x: guardian.x, y: guardian.y, z: guardian.shape.eye };
  }

  draw(): void {
    const { eye, inView, world, nearby } = this.context;
    // Nearest first: they hide the others, and are the ones kept in a throng.
    this.shown = world.crowd
      .near(eye.x, eye.y, VIEW_RANGE, this.near)
      .filter((each) => each !== eye.guardian && (each.windUp > 0 || inView(each.x, each.y)));
    for (const guardian of nearestFirst(eye, this.shown)) this.drawLiving(guardian);
    for (const guardian of nearby.fallen) if (inView(guardian.x, guardian.y)) this.drawFallen(guardian);
  }

  private drawLiving(guardian: Guardian): void {
    const { now, sprites } = this.context;
    const { previous } = guardian;
    const x = lerp(previous.x, guardian.x, now.blend);
    const y = lerp(previous.y, guardian.y, now.blend);
    const heading = previous.heading + angleBetween(previous.heading, guardian.heading) * now.blend;
    const state = this.animate(guardian);
    const model = this.pose(guardian, state, x, y, heading);
    const isAwake = guardian.state === 'awake';
    const tint = isAwake ? MOODS[guardian.alertness] : BLACK;
    const blaze = 0.55 * jolt(ageOf(this.context, guardian.hurtAt), 0.16);
    model.draw({
      tint,
      dimmest: DIMMEST,
      litAt: this.root,
      rim: 1 - state.patina,
      outlined: true,
      blaze,
      patina: state.patina,
    });
    sprites.ink(SPRITE.shadow, BLACK, 1, 0.6).floor(x, y, guardian.shape.radius * 3);
    drawBelongings(this.context, guardian, model);
    if (isAwake) this.drawEye(model.joint.eye.place, tint);
    if (isAwake) this.drawSign(guardian, state, x, y);
    else if (guardian.state === 'asleep') this.drawSnores(model.joint.eye.place);
    state.muzzle.copyFrom(model.joint.muzzle.place);
    if (guardian.windUp > 0) drawWindUp(this.context, guardian, state.muzzle);
  }

  private drawFallen(guardian: Guardian): void {
    const { sprites } = this.context;
    const { x, y } = guardian;
    const age = ageOf(this.context, guardian.diedAt);
    const dimmest = lerp(1, 0.45, ease(age, 0.4, 2));
    const model = this.placeWreck(guardian, age);
    model.animation = { seconds: 0 };
    model.draw({ tint: BLACK, dimmest, litAt: guardian, blaze: 0.5 * jolt(age, 0.5) });
    sprites.ink(SPRITE.shadow, BLACK, 1, 0.55).floor(x, y, 1.2);
  }

  private placeWreck(guardian: Guardian, age: number): Model {
    const state = this.stateOf(guardian);
    const model = this.context.models[GUARDIAN_LOOKS[guardian.kind].model];
    const { joints } = model;
    const { remains } = state;
    if (remains) {
      joints.forEach(({ place }, joint) => place.copyFrom(remains[joint]));
      return model;
    }
    this.pose(guardian, state, guardian.x, guardian.y, guardian.heading);
    scatterPieces(model, guardian, this.context.world.terrain, age);
    if (age > SETTLING_SECONDS) state.remains = joints.map(({ place }) => place.clone());
    return model;
  }

  private pose(guardian: Guardian, state: AnimationState, x: number, y: number, heading: number): Model {
    const look = GUARDIAN_LOOKS[guardian.kind];
    const model = this.context.models[look.model].rest();
    look.gait(model, state);
    const acted = state.act && state.acting > 0 && look.acts[state.act]?.(state.share);
    if (acted) perform(model, acted, ease(state.acting, 0, 1));
    look.clearance(model.place(this.root.stand(x, y, 0, heading)), this.root, this.context.world.terrain);
    return model;
  }

  private stateOf(guardian: Guardian): AnimationState {
    let state = this.states.get(guardian);
    if (!state) {
      const act = actOf(guardian);
      const acting = { act, acting: act ? 1 : 0, share: 0, patina: PATINA[guardian.state] };
      state = { ...STILL, ...acting, muzzle: new Placement(), mood: guardian.alertness, moodSince: -1 };
      this.states.set(guardian, state);
    }
    return state;
  }

  private animate(guardian: Guardian): AnimationState {
    const { step, time, blend } = this.context.now;
    const state = this.stateOf(guardian);
    const walked = guardian.walked - guardian.speed * (1 - blend) * TICK_SECONDS;
    const aiming = guardian.windUp > 0;
    const travel =
      guardian.speed > 0.1 ? angleBetween(guardian.heading, headingTo(guardian.previous, guardian)) : 0;
    // Backing away, it keeps its hips to the front and runs its stride in reverse.
    const backward = Math.abs(travel) > 2;
    state.sidestep = approach(state.sidestep, backward ? 0 : clamp(travel, -1, 1), step * 5);
    state.phase = (walked / STRIDE.guardian) * (backward ? -Math.PI : Math.PI);
    state.pace = approach(state.pace, Math.min(1.2, Math.sqrt(guardian.speed / 2.5)), step * 5);
    state.ready = approach(state.ready, guardian.alertness === 'calm' ? 0 : 1, step * 3.5);
    state.aim = approach(state.aim, aiming ? 1 : 0, step * (aiming ? 6 : 4));
    state.recoil = jolt(ageOf(this.context, guardian.firedAt), 0.35);
    state.flinch = jolt(ageOf(this.context, guardian.hurtAt), 0.4);
    state.headTurn = guardian.headTurn;
    if (guardian.state === 'awake' || guardian.state === 'asleep') state.breath = time * 1.8 + guardian.id;
    this.followAct(guardian, state);
    if (state.mood !== guardian.alertness) state.moodSince = time;
    state.mood = guardian.alertness;
    return state;
  }

  /** One act fades out before the next fades in. */
  private followAct(guardian: Guardian, state: AnimationState): void {
    const { step } = this.context.now;
    const { gesture } = guardian;
    const act = actOf(guardian);
    state.acting = approach(state.acting, act && act === state.act ? 1 : 0, step * ACTING_SPEED);
    state.patina = approach(state.patina, PATINA[guardian.state], step);
    if (state.acting === 0) state.act = act;
    if (act !== state.act) return;
    const seconds = gesture && (gesture.endsAt - gesture.startedAt) * TICK_SECONDS;
    state.share = gesture && seconds ? ageOf(this.context, gesture.startedAt) / seconds : state.breath;
  }

  private drawSnores(head: Point): void {
    const { sprites, now } = this.context;
    for (let snore = 0; snore < 3; snore++) {
      const rise = fraction(now.time * 0.35 + snore / 3);
      const point = {
        x: head.x + 0.08 * Math.sin(rise * 6),
        y: head.y + 0.15 * rise,
        z: head.z + 0.25 + 0.45 * rise,
      };
      const size = Math.max(0.2, sprites.span(point, SIGN_SHARE)) * (0.5 + 0.6 * rise);
      sprites.ink(SPRITE.asleep, DAYLIGHT, swell(rise, 0, 1), 1).billboard(point, size, 0, 0.5);
    }
  }

  /** The glow shows only from the side that the eye looks to. */
  private drawEye(eye: Placement, tint: Tint): void {
    const { sprites } = this.context;
    const strength = ease(Math.cos(headingTo(eye, this.context.eye) - eye.heading), -0.3, 0.5);
    const least = sprites.span(eye, EYE_SHARE);
    sprites.ink(SPRITE.glow, tint, strength * 0.8).halo(eye, Math.max(0.22, least), 0, 0.12);
    // Far off the lens is under a pixel, and its glow alone would whiten against a lit wall.
    sprites.ink(SPRITE.disc, tint, strength * ease(least, 0.2, 0.35), 1).billboard(eye, least * 0.28, 0, 0.2);
  }

  private drawSign(guardian: Guardian, state: AnimationState, x: number, y: number): void {
    const { sprites, now } = this.context;
    const mood = guardian.alertness;
    const point = { x, y, z: guardian.shape.height + 0.2 };
    const pop = 1 + 0.7 * jolt(now.time - state.moodSince, 0.35);
    const size = Math.max(0.2, sprites.span(point, SIGN_SHARE)) * pop;
    point.z = Math.min(point.z + size / 2, this.context.world.ceilings.at(x, y) - size / 2);
    sprites.ink(SPRITE[mood], MOODS[mood], 1, 1).billboard(point, size, 0, 0.5);
  }
}
