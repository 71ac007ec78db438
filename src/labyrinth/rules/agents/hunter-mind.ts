// What a hunter's mind is told, and what it can order: what a player is shown, and what a player can do.
import type { GuardianKind, Lock, Maze, Weapon } from '../../../../maze-compiler/maze.ts';
import type { Errand } from '../../../../maze-compiler/solve.ts';
import type { Alertness } from './guardian-mind.ts';
import type { Pickup } from '../things.ts';
import type { Kit, Mind, Orders, Place, Self, Senses } from './mind.ts';

export type HunterMind = Mind<HunterKit, HunterSenses, HunterOrders>;
export type HunterKit = Kit<
  Omit<Maze, 'guardians'> & { readonly guardians: readonly { readonly kind: GuardianKind }[] }
>;

/** A place to aim at, `z` cells above the floor or else level. With the `id` of one seen, the aim moves with it. */
export interface Target extends Place {
  readonly z?: number;
  readonly id?: number;
}

/** A working guardian on the hunter's screen. `z` is the height of its chest. */
export interface Sighting extends Required<Target> {
  readonly kind: GuardianKind;
  readonly heading: number;
  readonly alertness: Alertness;
  readonly aiming: boolean;
  /** Its shield is in the way of any weapon but the lance. */
  readonly shielded: boolean;
}

export interface GuardianNoise extends Place {
  readonly cause: 'step' | 'shout' | 'wind-up' | 'shot';
}

export interface HunterSelf extends Self {
  /** How well lit it is, from 0 to 1. */
  readonly visibility: number;
  readonly weapon: Weapon;
  readonly ammunition: Readonly<Record<Weapon, number>>;
  readonly keys: readonly Lock[];
  readonly hasTreasure: boolean;
  readonly kills: number;
}

export interface HunterSenses extends Senses {
  readonly self: HunterSelf;
  readonly seen: readonly Sighting[];
  readonly heard: readonly GuardianNoise[];
  /** The next errand that wins the maze, at the centre of its cell. */
  readonly goal: Errand;
  /** The items within ten cells and the torches that may light it: nearest first, as of the last second. */
  readonly pickups: readonly Pickup[];
  readonly torches: readonly Target[];
  /** The marks round the crosshair: the heading toward each guardian that is noticing it, and how sure it is. */
  readonly watchers: readonly { readonly bearing: number; readonly suspicion: number }[];
  readonly isAlarmRinging: boolean;
}

/** `goTo` unlocks doors, plays a cabinet that it is sent to, and breaks walls if no way avoids them all. */
export interface HunterOrders extends Orders {
  /** With `fire`, it shoots once this is under the crosshair. */
  readonly face?: Target;
  /** Turns, and throws a pebble to fall there. */
  readonly throwAt?: Place;
  readonly weapon?: Weapon;
}
