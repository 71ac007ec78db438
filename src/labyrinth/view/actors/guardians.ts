// Draws the guardians in view, living or fallen.
import { removeWhere } from '../../../core/lists.ts';
import { lerp, nearestFirst } from '../../../core/math.ts';
import type { Pose } from '../../rules/body.ts';
import type { Point } from '../../rules/events.ts';
import type { Guardian } from '../../rules/guardians/guardian.ts';
import { VIEW_RANGE } from '../atmosphere.ts';
import { ageOf, blendedPose } from '../context.ts';
import { perform } from './acting.ts';
import type { ActorContext } from './actor-context.ts';
import { drawBelongings } from './belongings.ts';
import { ALERT_TINTS, BLACK } from './colours.ts';
import { ease, jolt } from './curves.ts';
import { animate, createAnimation, type GuardianAnimation } from './guardian-animation.ts';
import { GUARDIAN_LOOKS } from './guardian-looks.ts';
import { drawAlertness, drawEye, drawSnores } from './guardian-signs.ts';
import type { Model } from './model.ts';
import { Placement } from './placement.ts';
import { SPRITE } from './sprite-atlas.ts';
import { drawWindUp } from './wind-up.ts';
import { scatterParts, SETTLING_SECONDS } from './wreck.ts';

/** The least light on a living guardian, so that it can be made out in the dark. */
const DIMMEST = 0.7;

const root = new Placement();

export class Guardians {
  private readonly context: ActorContext;
  private readonly animations = new Map<Guardian, GuardianAnimation>();
  private readonly shown: Guardian[] = [];

  constructor(context: ActorContext) {
    this.context = context;
  }

  /** Where a guardian's shot is seen to start: its weapon if that is on screen, else its eye. */
  muzzleOf(guardian: Guardian): Point {
    const { x, y, shape } = guardian;
    return this.shown.includes(guardian) ? this.animationOf(guardian).muzzle : { x, y, z: shape.eye };
  }

  draw(): void {
    const { eye, inView, world, nearby } = this.context;
    world.crowd.near(eye.x, eye.y, VIEW_RANGE, this.shown);
    // One that is winding up shows its line of fire, even from out of view.
    removeWhere(
      this.shown,
      (each) => each === eye.guardian || (each.windUp === 0 && !inView(each.x, each.y)),
    );
    // Nearest first: they hide the others, and are the ones kept in a throng.
    for (const guardian of nearestFirst(eye, this.shown)) this.drawLiving(guardian);
    for (const guardian of nearby.fallen) if (inView(guardian.x, guardian.y)) this.drawFallen(guardian);
  }

  private drawLiving(guardian: Guardian): void {
    const { context } = this;
    const { now, sprites } = context;
    const at = blendedPose(guardian, now.blend);
    const animation = this.animationOf(guardian);
    animate(context, guardian, animation);
    const model = this.place(guardian, animation, at);
    const { eye, muzzle } = model.joint;
    const { patina } = animation;
    const tint = guardian.state === 'awake' ? ALERT_TINTS[guardian.alertness] : BLACK;
    const blaze = 0.55 * jolt(ageOf(context, guardian.hurtAt), 0.16);
    model.draw({ tint, dimmest: DIMMEST, litAt: at, rim: 1 - patina, outlined: true, blaze, patina });
    sprites.ink(SPRITE.shadow, BLACK, 1, 0.6).floor(at.x, at.y, guardian.shape.radius * 3);
    drawBelongings(context, guardian, model);
    if (guardian.state === 'awake') {
      drawEye(context, eye.place, tint);
      drawAlertness(context, guardian, at, now.time - animation.alertSince);
    } else if (guardian.state === 'asleep') drawSnores(context, eye.place);
    animation.muzzle.copyFrom(muzzle.place);
    if (guardian.windUp > 0) drawWindUp(context, guardian, animation.muzzle);
  }

  private drawFallen(guardian: Guardian): void {
    const age = ageOf(this.context, guardian.diedAt);
    const dimmest = lerp(1, 0.45, ease(age, 0.4, 2));
    const model = this.placeWreck(guardian, age);
    model.animation = { seconds: 0 };
    model.draw({ tint: BLACK, dimmest, litAt: guardian, blaze: 0.5 * jolt(age, 0.5) });
    this.context.sprites.ink(SPRITE.shadow, BLACK, 1, 0.55).floor(guardian.x, guardian.y, 1.2);
  }

  private placeWreck(guardian: Guardian, age: number): Model {
    const animation = this.animationOf(guardian);
    const model = this.context.models[GUARDIAN_LOOKS[guardian.kind].model];
    const { joints } = model;
    const { remains } = animation;
    if (remains) {
      joints.forEach(({ place }, joint) => place.copyFrom(remains[joint]));
      return model;
    }
    scatterParts(this.place(guardian, animation, guardian), guardian, this.context.world.terrain, age);
    if (age > SETTLING_SECONDS) animation.remains = joints.map(({ place }) => place.clone());
    return model;
  }

  private place({ kind }: Guardian, animation: GuardianAnimation, at: Readonly<Pose>): Model {
    const { models, world } = this.context;
    const { act, acting, share } = animation;
    const look = GUARDIAN_LOOKS[kind];
    const model = models[look.model].rest();
    look.gait(model, animation);
    const bends = act && acting > 0 && look.acts[act]?.(share);
    if (bends) perform(model, bends, ease(acting, 0, 1));
    look.clearance(model.place(root.stand(at.x, at.y, 0, at.heading)), at, world.terrain);
    return model;
  }

  private animationOf(guardian: Guardian): GuardianAnimation {
    const animation = this.animations.get(guardian) ?? createAnimation(guardian);
    this.animations.set(guardian, animation);
    return animation;
  }
}
