// Draws the guardians in view: their bodies, eyes, the signs of their mood, and the warning of a shot.
import { angleBetween, approach, clamp, distance, headingTo, lerp } from '../../../core/math.ts';
import { TICK_SECONDS } from '../../../core/time.ts';
import { STRIDE } from '../../rules/body.ts';
import type { Point } from '../../rules/events.ts';
import type { Guardian } from '../../rules/guardians/guardian.ts';
import { moveTo } from '../../rules/space/grid.ts';
import { VIEW_RANGE } from '../atmosphere.ts';
import { keepOutOfWalls } from './clearance.ts';
import { BLACK, MOODS, type Tint } from './colours.ts';
import { ease, jolt } from './curves.ts';
import { type Motion, POSES, STILL } from './gait.ts';
import type { Model } from './model.ts';
import { SPRITE } from './sprite-atlas.ts';
import { ageOf, type Studio } from './studio.ts';
import { Transform } from './transform.ts';
import { scatterPieces, SETTLING_SECONDS } from './wreck.ts';

/** The least light on a living guardian, so that it can be made out in the dark. */
const DIMMEST = 0.7;
/** The least size of a sign and of an eye's glow, as shares of the screen's height. */
const SIGN_SHARE = 0.04;
const EYE_SHARE = 0.03;
/** A beam aimed at the eye would show as a dot, so it is drawn to the chest, this many cells lower. */
export const BELOW_THE_EYE = 0.3;

/** What is remembered of a guardian from frame to frame. */
interface Puppet extends Motion {
  readonly muzzle: Point;
  mood: Guardian['alertness'];
  /** When its mood last changed, in seconds of play. */
  moodSince: number;
  /** Where each piece of its wreck came to rest. */
  remains?: readonly Transform[];
}

export class Guardians {
  private readonly studio: Studio;
  private readonly puppets = new Map<Guardian, Puppet>();
  private readonly near: Guardian[] = [];
  private readonly shown: Guardian[] = [];
  private readonly root = new Transform();
  private readonly point: Point = { x: 0, y: 0, z: 0 };

  constructor(studio: Studio) {
    this.studio = studio;
  }

  /** Where a guardian's shot is seen to start: its weapon if that is on screen, else its eye. */
  muzzleOf(guardian: Guardian): Point {
    const puppet = this.shown.includes(guardian) ? this.puppets.get(guardian) : undefined;
    return puppet?.muzzle ?? { x: guardian.x, y: guardian.y, z: guardian.shape.eye };
  }

  draw(): void {
    const { context, world, nearby } = this.studio;
    const { shown } = this;
    let count = 0;
    for (const guardian of world.crowd.near(context.eye.x, context.eye.y, VIEW_RANGE, this.near)) {
      if (guardian.windUp === 0 && !context.inView(guardian.x, guardian.y)) continue;
      // Nearest first: they hide the others, and are the ones kept in a throng.
      const away = distance(guardian, context.eye);
      let slot = count++;
      for (; slot > 0 && distance(shown[slot - 1], context.eye) > away; slot--) shown[slot] = shown[slot - 1];
      shown[slot] = guardian;
    }
    shown.length = count;
    for (const guardian of shown) this.drawLiving(guardian);
    for (const guardian of nearby.fallen)
      if (context.inView(guardian.x, guardian.y)) this.drawFallen(guardian);
  }

  private drawLiving(guardian: Guardian): void {
    const { now, look, solids, sprites } = this.studio;
    const { previous } = guardian;
    const x = lerp(previous.x, guardian.x, now.blend);
    const y = lerp(previous.y, guardian.y, now.blend);
    const heading = previous.heading + angleBetween(previous.heading, guardian.heading) * now.blend;
    const puppet = this.animate(guardian);
    const model = this.pose(guardian, puppet, x, y, heading);
    look.at(x, y, MOODS[guardian.alertness], DIMMEST);
    look.rim = 1;
    look.outlined = true;
    look.blaze = 0.55 * jolt(ageOf(this.studio, guardian.hurtAt), 0.16);
    solids.add(model, look);
    sprites.ink(SPRITE.shadow, BLACK, 1, 0.6).floor(x, y, guardian.shape.radius * 3);
    this.drawEye(model.joint.eye.place, look.tint);
    this.drawSign(guardian, puppet, x, y);
    moveTo(puppet.muzzle, model.joint.muzzle.place);
    puppet.muzzle.z = model.joint.muzzle.place.z;
    if (guardian.windUp > 0) this.drawWindUp(guardian, puppet.muzzle);
  }

  private drawFallen(guardian: Guardian): void {
    const { look, solids, sprites } = this.studio;
    const { x, y } = guardian;
    const age = ageOf(this.studio, guardian.diedAt);
    const model = this.placeWreck(guardian, age);
    look.at(x, y, BLACK, lerp(1, 0.45, ease(age, 0.4, 2))).blaze = 0.5 * jolt(age, 0.5);
    solids.add(model, look);
    sprites.ink(SPRITE.shadow, BLACK, 1, 0.55).floor(x, y, 1.2);
  }

  private placeWreck(guardian: Guardian, age: number): Model {
    const puppet = this.puppetOf(guardian);
    const model = this.studio.models[guardian.kind];
    const { joints } = model;
    const { remains } = puppet;
    if (remains) {
      for (let joint = 0; joint < joints.length; joint++) joints[joint].place.copy(remains[joint]);
      return model;
    }
    this.pose(guardian, puppet, guardian.x, guardian.y, guardian.heading);
    scatterPieces(model, guardian, this.studio.world.terrain, age);
    if (age > SETTLING_SECONDS) puppet.remains = joints.map(({ place }) => new Transform().copy(place));
    return model;
  }

  private pose(guardian: Guardian, motion: Motion, x: number, y: number, heading: number): Model {
    const model = this.studio.models[guardian.kind].rest();
    POSES[guardian.kind](model, motion);
    model.place(this.root.stand(x, y, 0, heading));
    keepOutOfWalls(model, this.root, this.studio.world.terrain);
    return model;
  }

  private puppetOf(guardian: Guardian): Puppet {
    let puppet = this.puppets.get(guardian);
    if (!puppet) {
      puppet = { ...STILL, muzzle: { x: 0, y: 0, z: 0 }, mood: guardian.alertness, moodSince: -1 };
      this.puppets.set(guardian, puppet);
    }
    return puppet;
  }

  private animate(guardian: Guardian): Puppet {
    const { step, time, blend } = this.studio.now;
    const puppet = this.puppetOf(guardian);
    const walked = guardian.walked - guardian.speed * (1 - blend) * TICK_SECONDS;
    const aiming = guardian.windUp > 0;
    const travel =
      guardian.speed > 0.1 ? angleBetween(guardian.heading, headingTo(guardian.previous, guardian)) : 0;
    // Backing away, it keeps its hips to the front and runs its stride in reverse.
    const backward = Math.abs(travel) > 2;
    puppet.sidestep = approach(puppet.sidestep, backward ? 0 : clamp(travel, -1, 1), step * 5);
    puppet.phase = (walked / STRIDE.guardian) * (backward ? -Math.PI : Math.PI);
    puppet.pace = approach(puppet.pace, Math.min(1.2, Math.sqrt(guardian.speed / 2.5)), step * 5);
    puppet.ready = approach(puppet.ready, guardian.alertness === 'calm' ? 0 : 1, step * 3.5);
    puppet.aim = approach(puppet.aim, aiming ? 1 : 0, step * (aiming ? 6 : 4));
    puppet.recoil = jolt(ageOf(this.studio, guardian.firedAt), 0.35);
    puppet.flinch = jolt(ageOf(this.studio, guardian.hurtAt), 0.4);
    puppet.headTurn = guardian.headTurn;
    puppet.breath = time * 1.8 + guardian.id;
    if (puppet.mood !== guardian.alertness) puppet.moodSince = time;
    puppet.mood = guardian.alertness;
    return puppet;
  }

  /** The glow shows only from the side that the eye looks to. */
  private drawEye(eye: Transform, tint: Tint): void {
    const { sprites, context } = this.studio;
    const toward = (context.eye.x - eye.x) * eye.axes[6] + (context.eye.y - eye.y) * eye.axes[7];
    const strength = ease(toward / distance(eye, context.eye), -0.3, 0.5);
    const least = sprites.span(eye, EYE_SHARE);
    sprites.ink(SPRITE.glow, tint, strength * 0.8).halo(eye, Math.max(0.22, least), 0, 0.12);
    // Far off the lens is under a pixel, and its glow alone would whiten against a lit wall.
    sprites.ink(SPRITE.disc, tint, strength * ease(least, 0.2, 0.35), 1).billboard(eye, least * 0.28, 0, 0.2);
  }

  private drawSign(guardian: Guardian, puppet: Puppet, x: number, y: number): void {
    const { sprites, now } = this.studio;
    const { point } = this;
    const mood = guardian.alertness;
    point.x = x;
    point.y = y;
    point.z = guardian.shape.height + 0.2;
    const pop = 1 + 0.7 * jolt(now.time - puppet.moodSince, 0.35);
    const size = Math.max(0.2, sprites.span(point, SIGN_SHARE)) * pop;
    point.z = Math.min(point.z + size / 2, this.studio.context.ceilingAt(x, y) - size / 2);
    sprites.ink(SPRITE[mood], MOODS[mood], 1, 1).billboard(point, size, 0, 0.5);
  }

  /** A ring closes on the weapon as its glow swells. The marksman also shows its line of fire. */
  private drawWindUp({ kind, windUp, aim }: Guardian, muzzle: Point): void {
    if (kind === 'hound') return;
    const { sprites, now } = this.studio;
    const size = Math.max(0.5, sprites.span(muzzle, 0.06));
    sprites
      .ink(SPRITE.ring, MOODS.fighting, 0.5 + 0.5 * windUp, 1)
      .halo(muzzle, size * (1.1 - windUp), 0, 0.1);
    sprites
      .ink(SPRITE.glint, MOODS.fighting, 0.5 + 0.5 * windUp)
      .halo(muzzle, size * (0.2 + 0.6 * windUp), now.time * 5, 0.1);
    if (kind !== 'marksman') return;
    moveTo(this.point, aim);
    this.point.z = aim.z - BELOW_THE_EYE;
    sprites.ink(SPRITE.streak, MOODS.fighting, 1, 1).beam(muzzle, this.point, 0.025 + 0.04 * windUp);
  }
}
