// What a hunter's mind is told, and what it can order: what a player is shown, and what a player can do.
import type { GuardianKind, Lock, Maze, Weapon } from '../../../../maze-compiler/maze.ts';
import type { Errand } from '../../../../maze-compiler/solve.ts';
import type { GuardianState } from '../guardians/guardian.ts';
import type { DeedName } from '../hunter/hands.ts';
import type { Pickup, PickupKind } from '../things.ts';
import type { Alertness, Vigilance } from './guardian-mind.ts';
import type { Kit, Mind, Orders, Place, Self, Senses } from './mind.ts';

export type HunterMind = Mind<HunterKit, HunterSenses, HunterOrders>;

export interface HunterKit extends Kit<
  Omit<Maze, 'guardians'> & { readonly guardians: readonly { readonly kind: GuardianKind }[] }
> {
  /** The cells of floor within a walk of `limit`, each with that walk. */
  readonly around: (place: Place, limit: number) => readonly (Place & { readonly walk: number })[];
  /**
   * The hunter's cheapest way toward `to`, through all that `goTo` opens, where each cell costs its length and
   * its `toll`. It ends there, or once it has come `horizon` cells nearer. It is empty if there is no way.
   */
  readonly route: (to: Place, horizon: number, toll?: (cell: Place) => number) => Place[];
}

/** A place to aim at, `z` cells above the floor or else level. With the `id` of one seen, the aim moves with it. */
export interface Target extends Place {
  readonly z?: number;
  readonly id?: number;
}

/** A guardian on the hunter's screen. `z` is the height of its chest. */
export interface Sighting extends Required<Target> {
  readonly kind: GuardianKind;
  /** The way that its body faces, and the way that its head does. */
  readonly heading: number;
  readonly gaze: number;
  readonly state: GuardianState;
  readonly alertness: Alertness;
  readonly aiming: boolean;
  /** Where its shot will go, for the last moments of its wind-up. */
  readonly fixedAim: Place | undefined;
  /** Its shield is in the way of any weapon but the lance. */
  readonly shielded: boolean;
  /** What it can be robbed of. */
  readonly carries: readonly PickupKind[];
  readonly hasLamp: boolean;
}

/** An ear is no eye: the farther the noise, the more roughly it is placed. */
export interface GuardianNoise extends Place {
  /** Each kind has a voice and a tread of its own. */
  readonly kind: GuardianKind;
  readonly cause: 'step' | 'shout' | 'wind-up' | 'fixed-aim' | 'shot';
}

export interface HunterSelf extends Self {
  /** How well lit it is, from 0 to 1. */
  readonly visibility: number;
  readonly weapon: Weapon;
  readonly ammunition: Readonly<Record<Weapon, number>>;
  /** Seconds until the weapon in hand can fire, or 0. */
  readonly readyIn: number;
  readonly smokePots: number;
  readonly keys: readonly Lock[];
  readonly hasTreasure: boolean;
  readonly kills: number;
  /** From -1 (left) to 1 (right). `x` and `y` are where the head is. */
  readonly lean: number;
  readonly isHiding: boolean;
  /** The deed that its hands are busy with. */
  readonly task: DeedName | undefined;
}

/** A patch of smoke or fire. */
export interface Patch extends Place {
  readonly radius: number;
}

export interface HunterSenses extends Senses {
  readonly self: HunterSelf;
  /** The guardians that are awake or asleep, and then those that are stopped or dormant. Smoke hides both. */
  readonly seen: readonly Sighting[];
  readonly statues: readonly Sighting[];
  readonly heard: readonly GuardianNoise[];
  /** The next errand that wins the maze. */
  readonly goal: Errand;
  /** The deed that `use` would do now, and where. */
  readonly usable: (Place & { readonly deed: DeedName }) | undefined;
  /** The items, jars and burning torches nearby: nearest first, as of the last second. */
  readonly pickups: readonly Pickup[];
  readonly jars: readonly Place[];
  readonly torches: readonly (Patch & Target)[];
  /** Each has the seconds until it clears. */
  readonly clouds: readonly (Patch & { readonly clearsIn: number })[];
  /** Where fire pots burn nearby, or are about to land. */
  readonly fires: readonly Patch[];
  /** Seconds until all spikes rise. It is 0 or less while they are up. */
  readonly untilSpikes: number;
  /** The marks round the crosshair: the heading toward each guardian that is noticing it, and how sure it is. */
  readonly watchers: readonly { readonly bearing: number; readonly suspicion: number }[];
  /** Whether any guardian is fighting, as the music tells a player, and the state of the garrison. */
  readonly isHunted: boolean;
  readonly garrison: Vigilance;
  readonly isAlarmRinging: boolean;
}

/**
 * `goTo` climbs out of a jar, opens doors, waits for spikes to drop, and breaks walls if no way avoids them all.
 * Sent to a cabinet, a lever or a guardian with a load, it plays, pulls or robs.
 */
export interface HunterOrders extends Omit<Orders, 'use'> {
  /** With `fire`, it shoots once this is under the crosshair. The aim steadies while the hunter stands. */
  readonly face?: Target;
  /** `true` does whatever is `usable`. The name of a deed does that one alone, as soon as it can be done. */
  readonly use?: boolean | DeedName;
  /** From -1 (left) to 1 (right). */
  readonly lean?: number;
  /** Turns, and throws a pebble to fall there. */
  readonly throwAt?: Place;
  /** Bursts a smoke pot at its feet. */
  readonly smoke?: boolean;
  readonly weapon?: Weapon;
}
