// The careful bot plays as a steady person would. It walks, shoots the guardians that it meets, picks
// up what lies near its way, and rests when hurt. It also plays the demo.
import type { Weapon } from '../../../../maze-compiler/maze.ts';
import { atan2, DEGREE, distance, headingTo, sin, TURN, type Vector } from '../../../core/math.ts';
import { Random } from '../../../core/random.ts';
import { TICK_SECONDS, TICKS_PER_SECOND, ticksIn } from '../../../core/time.ts';
import { NEVER, since, wounds } from '../body.ts';
import type { Guardian } from '../guardians/guardian.ts';
import { isShielded } from '../hunter/shoot.ts';
import { indexOf } from '../space/grid.ts';
import type { Pickup } from '../things.ts';
import type { World } from '../world.ts';
import { type Hands, KEENNESS } from './hands.ts';
import { Lookout } from './lookout.ts';
import type { Navigator } from './navigator.ts';

/** The most that its aim is off, drawn afresh for each shot. */
const TREMOR = 2.6 * DEGREE;
/** Cells within which it shoots a guardian that is not fighting, and goes out of its way for an item. */
const AMBUSH_RANGE = 13;
const DETOUR = 10;
/** With this many shots for a weapon, it goes out of its way for no more. */
const PLENTY = 100;
/** It rests when its wounds pass the first share, until they are under the second. */
const REST = { from: 0.35, until: 0.1, longestSeconds: 25 } as const;
/** Seconds of fighting without a kill after which it runs for it, and for how long. */
const STALEMATE = 15;
const DASH = 6;
/** This many cells from winning, it stops for nothing. */
const LAST_STRETCH = 5;

export class CarefulPlayer {
  private readonly hands: Hands;
  private readonly navigator: Navigator;
  private readonly random: Random;
  private readonly lookout = new Lookout();
  private readonly tremor: Vector = { x: 0, y: 0 };
  private detour: Pickup | undefined;
  private resting = false;
  /** Seconds spent fighting since the latest kill, and the kills at that time. */
  private fought = 0;
  private kills = 0;
  private dashedAt = NEVER;
  /** The side that it dodges to, as 1 or -1, and the tick at which it will change. */
  private side = 1;
  private swapAt = 0;

  constructor(hands: Hands, navigator: Navigator, seed: number) {
    this.hands = hands;
    this.navigator = navigator;
    this.random = new Random(seed, 'bot');
  }

  play(world: World): void {
    if (this.detour && world.things.isTaken(this.detour)) this.detour = undefined;
    if (world.tick % TICKS_PER_SECOND === 0) this.detour = findDetour(world, this.detour);
    this.navigator.update(world, this.detour);
    const target = this.lookout.target(world);
    const dashing = since(world, this.dashedAt) < DASH || this.navigator.isNearTheEnd(world, LAST_STRETCH);
    if (target && !dashing && isWorthShooting(world, target)) this.fight(world, target);
    else if (!dashing && this.needsRest(world)) this.keepWatch(world);
    else this.hands.travel(world, this.navigator, dashing || world.hunter.hasTreasure ? 'run' : 'walk');
  }

  private fight(world: World, target: Guardian): void {
    const { hands, random, tremor } = this;
    const { hunter, tick } = world;
    const gap = distance(hunter, target);
    const bearing = headingTo(hunter, target);
    if (hunter.firedAt === tick || this.fought === 0) {
      tremor.x = random.between(-TREMOR, TREMOR);
      tremor.y = random.between(-TREMOR, TREMOR);
    }
    const pitch = atan2(0.6 * target.shape.height - hunter.shape.eye, gap);
    const offTarget = hands.look(bearing + tremor.x, pitch + tremor.y, KEENNESS.aim);
    hands.command.weapon = chooseWeapon(world, target);
    hands.command.fire =
      offTarget < DEGREE + target.shape.radius / gap &&
      (hunter.weapon === 'lance' || !isShielded(world, target));

    if (tick >= this.swapAt) {
      this.side = -this.side;
      this.swapAt = tick + ticksIn(random.between(0.6, 1.2));
    }
    if (target.alertness === 'fighting') {
      hands.move(bearing + (gap < 3 ? TURN / 2 : (this.side * TURN) / 4));
      hands.command.pace = gap < 3 ? 'walk' : 'sneak';
    }

    this.fought = world.tally.kills > this.kills ? 0 : this.fought + TICK_SECONDS;
    this.kills = world.tally.kills;
    if (this.fought < STALEMATE) return;
    this.fought = 0;
    this.dashedAt = tick;
  }

  private needsRest(world: World): boolean {
    const { hunter } = world;
    const hurt = wounds(hunter) > (this.resting ? REST.until : REST.from);
    this.resting =
      hurt && !this.detour && !hunter.hasTreasure && since(world, hunter.hurtAt) < REST.longestSeconds;
    return this.resting;
  }

  /** Stands, and glances to each side of the way ahead. */
  private keepWatch(world: World): void {
    const sweep = sin(world.tick * TICK_SECONDS * 0.9);
    this.hands.look(headingTo(world.hunter, this.navigator.view) + sweep, 0, KEENNESS.stroll);
  }
}

function isWorthShooting(world: World, guardian: Guardian): boolean {
  if (guardian.alertness === 'fighting') return true;
  const canHurt = !isShielded(world, guardian) || world.hunter.ammunition.lance > 0;
  return canHurt && distance(world.hunter, guardian) < AMBUSH_RANGE;
}

function chooseWeapon({ hunter }: World, target: Guardian): Weapon {
  const gap = distance(hunter, target);
  if (target.kind === 'warden' && hunter.ammunition.lance > 0) return 'lance';
  if (target.alertness === 'calm') return 'crossbow';
  // The weapon in hand has a little more range, so that it does not dither between two.
  if (hunter.ammunition.scattergun > 0 && gap < (hunter.weapon === 'scattergun' ? 8 : 6)) return 'scattergun';
  return hunter.ammunition.lance > 0 ? 'lance' : 'crossbow';
}

function findDetour(world: World, current: Pickup | undefined): Pickup | undefined {
  const { hunter, paths, terrain } = world;
  const isUseful = (pickup: Pickup): boolean =>
    pickup.kind === 'weapon'
      ? hunter.ammunition[pickup.weapon] < PLENTY
      : pickup.kind === 'medkit' && wounds(hunter) > REST.from;
  if (current && isUseful(current)) return current;
  return world.things
    .pickupsNear(hunter, DETOUR)
    .find(
      (pickup) =>
        isUseful(pickup) &&
        distance(hunter, pickup) < DETOUR &&
        paths.to(hunter).walkFrom(indexOf(terrain, pickup), DETOUR) < Infinity,
    );
}
