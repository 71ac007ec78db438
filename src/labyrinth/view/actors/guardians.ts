// Draws the guardians in view: their bodies, eyes, the signs of their mood, and the warning of a shot.
import type { Matrix } from '@babylonjs/core/Maths/math.vector';
import { angleBetween, approach, clamp, headingTo, lerp, nearestFirst } from '../../../core/math.ts';
import { TICK_SECONDS } from '../../../core/time.ts';
import { STRIDE } from '../../rules/body.ts';
import type { Point } from '../../rules/events.ts';
import type { Guardian } from '../../rules/guardians/guardian.ts';
import { VIEW_RANGE } from '../atmosphere.ts';
import { ageOf } from '../context.ts';
import type { ActorContext } from './actor-context.ts';
import { BLACK, MOODS, type Tint } from './colours.ts';
import { ease, jolt } from './curves.ts';
import { type Motion, STILL } from './gait.ts';
import { GUARDIAN_LOOKS } from './guardian-looks.ts';
import type { Model } from './model.ts';
import { Placement } from './placement.ts';
import { SPRITE } from './sprite-atlas.ts';
import { scatterPieces, SETTLING_SECONDS } from './wreck.ts';

/** The least light on a living guardian, so that it can be made out in the dark. */
const DIMMEST = 0.7;
/** The least size of a sign and of an eye's glow, as shares of the screen's height. */
const SIGN_SHARE = 0.04;
const EYE_SHARE = 0.03;
/** A beam aimed at the eye would show as a dot, so it is drawn to the chest, this many cells lower. */
export const BELOW_THE_EYE = 0.3;

/** What is remembered of a guardian from frame to frame. */
interface AnimationState extends Motion {
  readonly muzzle: Placement;
  mood: Guardian['alertness'];
  /** When its mood last changed, in seconds of play. */
  moodSince: number;
  /** Where each piece of its wreck came to rest. */
  remains?: readonly Matrix[];
}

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
      .filter((guardian) => guardian.windUp > 0 || inView(guardian.x, guardian.y));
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
    const tint = MOODS[guardian.alertness];
    const blaze = 0.55 * jolt(ageOf(this.context, guardian.hurtAt), 0.16);
    model.draw({ tint, dimmest: DIMMEST, litAt: this.root, rim: 1, outlined: true, blaze });
    sprites.ink(SPRITE.shadow, BLACK, 1, 0.6).floor(x, y, guardian.shape.radius * 3);
    this.drawEye(model.joint.eye.place, tint);
    this.drawSign(guardian, state, x, y);
    state.muzzle.copyFrom(model.joint.muzzle.place);
    if (guardian.windUp > 0) this.drawWindUp(guardian, state.muzzle);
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

  private pose(guardian: Guardian, motion: Motion, x: number, y: number, heading: number): Model {
    const look = GUARDIAN_LOOKS[guardian.kind];
    const model = this.context.models[look.model].rest();
    look.gait(model, motion);
    look.clearance(model.place(this.root.stand(x, y, 0, heading)), this.root, this.context.world.terrain);
    return model;
  }

  private stateOf(guardian: Guardian): AnimationState {
    let state = this.states.get(guardian);
    if (!state) {
      state = { ...STILL, muzzle: new Placement(), mood: guardian.alertness, moodSince: -1 };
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
    state.breath = time * 1.8 + guardian.id;
    if (state.mood !== guardian.alertness) state.moodSince = time;
    state.mood = guardian.alertness;
    return state;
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

  /** A ring closes on the weapon as its glow swells. A sighted shot also shows its line of fire. */
  private drawWindUp({ kind, windUp, aim }: Guardian, muzzle: Point): void {
    const { attack } = GUARDIAN_LOOKS[kind];
    if (attack === 'bite') return;
    const { sprites, now } = this.context;
    const size = Math.max(0.5, sprites.span(muzzle, 0.06));
    sprites
      .ink(SPRITE.ring, MOODS.fighting, 0.5 + 0.5 * windUp, 1)
      .halo(muzzle, size * (1.1 - windUp), 0, 0.1);
    sprites
      .ink(SPRITE.glint, MOODS.fighting, 0.5 + 0.5 * windUp)
      .halo(muzzle, size * (0.2 + 0.6 * windUp), now.time * 5, 0.1);
    if (attack !== 'sighted-shot') return;
    const chest = { ...aim, z: aim.z - BELOW_THE_EYE };
    sprites.ink(SPRITE.streak, MOODS.fighting, 1, 1).beam(muzzle, chest, 0.025 + 0.04 * windUp);
  }
}
