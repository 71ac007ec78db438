// The view model, which is what the hunter is seen to hold: a weapon that sways, kicks, reloads and is swapped.
import type { Weapon } from '../../../../maze-compiler/maze.ts';
import { angleBetween, approach, clamp, lerp, TURN } from '../../../core/math.ts';
import { TICK_SECONDS } from '../../../core/time.ts';
import { settings } from '../../../platform/settings.ts';
import type { WorldEvent } from '../../rules/events.ts';
import { ageOf } from '../context.ts';
import type { Colour } from '../palette.ts';
import type { ActorContext } from './actor-context.ts';
import { FIRE, SUN, type Tint } from './colours.ts';
import { ease, jolt, swell } from './curves.ts';
import { FreeHand } from './free-hand.ts';
import type { Model } from './model.ts';
import { Placement } from './placement.ts';
import type { Shading } from './shading.ts';
import { SPRITE } from './sprite-atlas.ts';

/** It is drawn as if through this lens, the tangent of half its height, whatever the field of view. */
const LENS = 0.5;
/** Seconds to lower a weapon, and again to raise the next. */
const SWAP_SECONDS = 0.14;
/** The colours of the lance's crystal. */
const CHARGED: Tint = [1.4, 1.05, 0.35];
const SPENT: Tint = [0.4, 0.08, 0.02];

/** How hard each weapon kicks, and how wide its flash is, in cells. */
const FEEL: Readonly<Record<Weapon, { kick: number; flash: number }>> = {
  crossbow: { kick: 0.35, flash: 0 },
  scattergun: { kick: 1.2, flash: 0.46 },
  lance: { kick: 0.8, flash: 0.4 },
};

/** Works a weapon's parts. `reload` runs from 0 at a shot to 1 when the next is ready. */
const MECHANISMS: Readonly<Record<Weapon, (model: Model, reload: number, time: number) => void>> = {
  crossbow({ joint }, reload) {
    const drawn = ease(reload, 0.3, 0.75);
    joint.string.stretch = lerp(0.04, 1, drawn);
    joint.bow.stretch = lerp(0.55, 1, drawn);
    joint.bolt.scale = reload > 0.6 ? 1 : 0;
    joint.bolt.ahead = -0.12 * (1 - ease(reload, 0.6, 0.95));
    joint.leftHand.ahead = -0.09 * swell(reload, 0.25, 1);
    joint.crossbow.pitch = 0.14 * swell(reload, 0.15, 1);
    joint.crossbow.roll = -0.25 * swell(reload, 0.15, 1);
  },
  scattergun({ joint }, reload) {
    joint.slide.ahead = -0.08 * swell(reload, 0.35, 0.9);
    joint.drum.roll = (TURN / 4) * ease(reload, 0.4, 0.85);
    joint.scattergun.pitch = -0.16 * swell(reload, 0.25, 1);
    joint.scattergun.roll = 0.22 * swell(reload, 0.25, 1);
  },
  lance({ joint }, reload, time) {
    joint.rays.roll = time * 0.8 + TURN * ease(reload, 0, 1);
    joint.rays.ahead = 0.05 * swell(reload, 0, 1);
    joint.rays.scale = 1 + 0.3 * swell(reload, 0, 1);
  },
};

export class ViewModel {
  /** Where the weapon's muzzle appears to be. */
  readonly muzzle = new Placement();
  private readonly context: ActorContext;
  private readonly root = new Placement();
  private readonly charge: Colour = [0, 0, 0];
  private weapon: Weapon;
  /** From 0, in place, to 1, out of sight. */
  private lowered = 0;
  private readonly freeHand: FreeHand;
  private reloadSeconds = 1;
  /** Where the hands point, which trails behind the eye. */
  private readonly trailing: { heading: number; pitch: number };

  constructor(context: ActorContext) {
    this.context = context;
    this.freeHand = new FreeHand(context);
    this.weapon = context.world.hunter.weapon;
    this.trailing = { heading: context.world.hunter.heading, pitch: 0 };
  }

  onEvent(event: WorldEvent): void {
    const { hunter, tick } = this.context.world;
    if (event.type === 'hunter-fired') this.reloadSeconds = (hunter.readyAt - tick) * TICK_SECONDS;
    this.freeHand.onEvent(event);
  }

  draw(): void {
    const { world, now, eye } = this.context;
    const { hunter } = world;
    const age = ageOf(this.context, hunter.firedAt);
    // The last shot of a weapon is seen to leave before the next is taken up.
    const away = (hunter.weapon !== this.weapon && age > 0.15) || hunter.health === 0 || !!hunter.hiding;
    this.lowered = approach(this.lowered, away ? 1 : 0, now.step / SWAP_SECONDS);
    if (this.lowered === 1) this.weapon = hunter.weapon;
    this.follow();

    const reload = Math.min(1, age / this.reloadSeconds);
    for (let part = 0; part < 3; part++)
      this.charge[part] = lerp(SPENT[part], CHARGED[part], reload * reload);
    const shading = { tint: this.charge, dimmest: 0.6, litAt: eye, held: true };
    const isOneHanded = this.freeHand.draw((right, up, ahead) => this.hold(right, up, ahead), shading);
    if (this.lowered < 1) this.drawWeapon(shading, age, reload, isOneHanded);
  }

  private follow(): void {
    const { eye } = this.context;
    const { trailing } = this;
    const kept = Math.exp(-12 * this.context.now.step);
    trailing.heading = eye.heading - clamp(angleBetween(trailing.heading, eye.heading), -0.4, 0.4) * kept;
    trailing.pitch = eye.pitch - clamp(eye.pitch - trailing.pitch, -0.4, 0.4) * kept;
  }

  /** A place in front of the eye that sways with the walk. On a narrow screen it moves to the middle. */
  private hold(right: number, up: number, ahead: number): Placement {
    const { eye, now } = this.context;
    const { trailing } = this;
    const sway = settings.value.bob;
    const bob = sway * Math.min(eye.pace, 1.5);
    const zoom = eye.spreadY / LENS;
    return this.root
      .stand(eye.x, eye.y, eye.z, eye.heading, -eye.pitch, eye.roll)
      .resize(zoom, zoom, 1)
      .turn(
        -0.16 * sway * angleBetween(trailing.heading, eye.heading),
        0.16 * sway * (eye.pitch - trailing.pitch),
      )
      .move(
        right * Math.min(1, eye.spreadX / eye.spreadY / 1.7) + 0.009 * bob * Math.cos(eye.stride),
        up + 0.007 * bob * Math.abs(Math.sin(eye.stride)) + 0.002 * sway * Math.sin(now.time * 1.6),
        ahead,
      );
  }

  private drawWeapon(shading: Shading, age: number, reload: number, oneHanded: boolean): void {
    const { models, sprites, now } = this.context;
    const { kick, flash } = FEEL[this.weapon];
    const recoil = kick * jolt(age, 0.3);
    const model = models[this.weapon].rest();
    // An empty crossbow stays as its last shot left it.
    const isEmpty = this.weapon === 'crossbow' && this.context.world.hunter.ammunition.crossbow === 0;
    MECHANISMS[this.weapon](model, isEmpty ? 0 : reload, now.time);
    if (oneHanded) model.joint.leftHand.scale = 0;
    const glare = Math.min(1, 2.5 * jolt(age, 0.14)) * lerp(0.4, 1, settings.value.flashes);
    const root = this.hold(0.235, -0.19 - 0.25 * this.lowered, 0.5 - 0.08 * recoil);
    root.turn(-0.14, 0, -0.08).turn(0, 0.6 * this.lowered - 0.16 * recoil - 0.02);
    model.place(root.resize(0.9)).draw({ ...shading, blaze: 0.15 * flash * glare });
    this.muzzle.copyFrom(model.joint.muzzle.place);
    if (flash * glare === 0) return;
    // Brought close to the eye, it shows even with the muzzle against a wall.
    sprites.ink(SPRITE.burst, this.weapon === 'lance' ? SUN : FIRE, 2 * glare, 0.8);
    sprites.billboard(this.muzzle, flash, this.context.world.hunter.firedAt, 0.75);
  }
}
