// All that passes between a guardian's mind and its body. `guardians/mind/` is written against this alone.
import type { GuardianKind, Maze } from '../../../../maze-compiler/maze.ts';
import type { Pace } from '../command.ts';
import type { Kit, Mind, Orders, Place, Self, Senses } from './mind.ts';

export type GuardianMind = Mind<GuardianKit, GuardianSenses, GuardianOrders>;

export type Alertness = 'calm' | 'suspicious' | 'searching' | 'fighting';
export type Role = 'defend' | 'hunt';

/** What has put a guardian on the alert: a half sight, a noise, a shot, a wound, a shout, and so on. */
export type Clue =
  | 'glimpsed'
  | 'heard'
  | 'startled'
  | 'ambushed'
  | 'answering'
  | 'found-fallen'
  | 'scented'
  | 'robbed'
  | 'spotted';
/** What a mind can say of its plans. */
export type Remark = 'flanking' | 'retreating' | 'lost' | 'healed' | 'dismissed' | 'gave-up';
/** Why a guardian has changed its mind. Each has a caption. */
export type Thought = Clue | Remark | 'defending' | 'hunting';

/** What a guardian's kind makes of the parameters. */
export interface Traits {
  readonly health: number;
  /** Cells a second. */
  readonly walkSpeed: number;
  readonly runSpeed: number;
  /** Radians a second. */
  readonly turnSpeed: number;
  readonly damage: number;
  /** Seconds of warning before a shot. */
  readonly windUp: number;
  /** How far it shoots, and how far it sees a hunter in full light, in cells. */
  readonly range: number;
  readonly sight: number;
  /** Seconds for which it can smell the hunter's trail, or 0. */
  readonly scent: number;
  /** The arc that its shield covers, in radians, or 0. */
  readonly shield: number;
  /** It winds up on the run, and strikes nothing beyond its range. */
  readonly bites: boolean;
}

export interface GuardianKit extends Kit<Omit<Maze, 'hunter'>> {
  readonly kind: GuardianKind;
  readonly traits: Traits;
  /** The open cells within a walk of `limit`. */
  readonly around: (place: Place, limit: number) => readonly Spot[];
  /** Like `path`, but to the nearest of `goals`, and through none of the cells in `avoid`. */
  readonly detour: (
    from: Place,
    goals: readonly Place[],
    avoid: readonly Place[],
    limit: number,
  ) => Place[] | undefined;
  /** Whether this body can walk the straight line between two places. */
  readonly canStride: (a: Place, b: Place) => boolean;
  /** How many cells deep the view is, in each of eight directions. */
  readonly outlooks: (from: Place) => readonly { readonly heading: number; readonly depth: number }[];
  /** The time at which a calm guardian in the hunting role last stopped near a place or set out for there, or 0. */
  readonly visitedAt: (place: Place) => number;
}

/** The centre of a cell, with that cell's index and its walk from somewhere. */
export interface Spot extends Place {
  readonly cell: number;
  readonly walk: number;
}

export interface GuardianSenses extends Senses {
  readonly self: GuardianSelf;
  /** The hunter, once noticed: a calm guardian sees nobody. */
  readonly seen: readonly Place[];
  readonly heard: readonly Noise[];
  /** Where the hunter was last seen, heard or told of. A calm guardian has none. */
  readonly lead: Lead | undefined;
  /** Where a fresh trail leads from here, for a kind that can smell one. */
  readonly scent: Place | undefined;
  /** A fallen comrade that it has just come upon. */
  readonly found: Place | undefined;
  /** The place to defend: the treasure, or the way out once that is taken. */
  readonly treasure: Place;
  /** The living guardians, itself among them, as they stood within the last tenth of a second. */
  readonly comrades: readonly Comrade[];
  readonly isAlarmRinging: boolean;
}

export interface Comrade extends Place {
  readonly id: number;
  readonly kind: GuardianKind;
  readonly role: Role;
}

export interface GuardianSelf extends Self, Comrade {
  readonly potential: number;
  readonly alertness: Alertness;
  /** Its walk to `treasure`, where a way is known, and the post that it holds there. */
  readonly walk: number | undefined;
  readonly post: Post | undefined;
  /** False once it has come to its `goTo`, or has given up. It has then stood since the time `stoppedAt`. */
  readonly isWalking: boolean;
  readonly stoppedAt: number;
  readonly isAiming: boolean;
  /** It is fighting the hunter, and a comrade stands in its line of fire. */
  readonly isMasked: boolean;
  readonly canShout: boolean;
}

export interface Lead extends Place {
  readonly time: number;
}

export interface Post extends Place {
  /** The way that it faces. */
  readonly heading: number;
  /** It was given as a standing order, and not shared out among the defenders. */
  readonly isOwn?: boolean;
}

/** A shout is heard as coming from the place that it tells of. */
export interface Noise extends Place {
  readonly clue: Clue;
  readonly call?: Call;
}

/** The words of a shout in a fight. */
export interface Call {
  /** The heading from the hunter to the one who shouts. */
  readonly front: number;
  /** The comrade that is asked to go round, and by which way. */
  readonly flanker?: number;
  readonly via: readonly Place[];
}

export interface GuardianOrders extends Omit<Orders, 'pace'> {
  /** A number is cells a second, up to its fastest. */
  readonly pace?: Pace | number;
  /** Cells from `goTo` that count as being there. */
  readonly within?: number;
  /** The way to turn while it stands, if it has nothing to `face`. Its head then sweeps from side to side. */
  readonly heading?: number;
  /** Gives its lead, or else its own place, to those in earshot. */
  readonly shout?: boolean | Call;
  /** Wins over the role that its potential would give it. */
  readonly role?: Role;
  /** Only its senses put a guardian on the alert, and only its mind takes it off. */
  readonly relax?: 'calm' | 'searching';
  readonly say?: Remark;
  /** A name for the insight view. */
  readonly doing?: string;
}
