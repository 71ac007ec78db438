// All that passes between a guardian's mind and its body. `guardians/mind/` is written against this alone.
import type { Round } from '../../../../maze-compiler/beats.ts';
import type { GuardianKind, Maze } from '../../../../maze-compiler/maze.ts';
import type { Pace } from '../command.ts';
import type { Kit, Mind, Orders, Place, Self, Senses } from './mind.ts';

export type GuardianMind = Mind<GuardianKit, GuardianSenses, GuardianOrders>;

export type Alertness = 'calm' | 'suspicious' | 'searching' | 'fighting';
export type Role = 'defend' | 'hunt';
/** The state of the garrison as a whole. */
export type Vigilance = 'at-ease' | 'wary' | 'roused';

/** What a guardian can come upon, and put right or look into. */
export type Amiss = 'dark-torch' | 'open-door' | 'missing-loot' | 'stopped-comrade';
/** What a guardian stands still to do. A mime changes nothing, and shows what it thinks. */
export const MIMES = ['stoop', 'point', 'stretch'] as const;
export type Mime = (typeof MIMES)[number];
export type Act = Mime | 'relight' | 'restart' | 'door' | 'gong' | 'jar' | 'throw';

/** What has put a guardian on the alert: a half sight, a noise, a shot, a wound, a shout, and so on. */
export type Clue =
  | 'glimpsed'
  | 'heard'
  | 'startled'
  | 'ambushed'
  | 'answering'
  | 'found-fallen'
  | 'missed'
  | 'tampered'
  | 'tricked'
  | 'summoned'
  | 'scented'
  | 'robbed'
  | 'spotted';
/** What a mind can say of its plans. */
// oxfmt-ignore
export const REMARKS = [
  'dark-torch', 'open-door', 'missing-loot', 'stopped-comrade', 'jar', 'gong',
  'waiting', 'flushing', 'blinded', 'flanking', 'retreating', 'lost', 'healed', 'dismissed', 'gave-up',
] as const;
export type Remark = (typeof REMARKS)[number];
/** Why a guardian has changed its mind. Each has a caption. */
export type Thought = Clue | Remark | 'defending' | 'hunting' | 'covering';

/** The share of its `turnSpeed` at which a calm guardian turns. */
export const CALM_TURN = 0.6;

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
  /** It can carry a lamp, throw fire and put things right. */
  readonly hasHands: boolean;
}

export interface GuardianKit extends Kit<Omit<Maze, 'hunter'>> {
  readonly kind: GuardianKind;
  readonly traits: Traits;
  /** Its standing orders, if it has any but a post: the beat that it is drawn on, and where it sleeps. */
  readonly round: Round | undefined;
  readonly bed: Post | undefined;
  readonly isPause: (place: Place) => boolean;
  /** Whether it could stand in a cell, once it has opened any plain door there. */
  readonly isPassable: (place: Place) => boolean;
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
  /** How many cells deep the view from where it stands is, in each of eight directions. */
  readonly outlooks: () => readonly { readonly heading: number; readonly depth: number }[];
  /** The time at which a calm guardian in the hunting role last stopped near a place or set out for there, or 0. */
  readonly visitedAt: (place: Place) => number;
  /** The jars at most `reach` columns and rows away. */
  readonly jarsNear: (place: Place, reach: number) => Place[];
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
  /** Smoke lies between it and its lead. */
  readonly isBlinded: boolean;
  /** Something that it has noticed and nobody else is seeing to. It does so by `use`. */
  readonly chore: Chore | undefined;
  /** The place to defend: the treasure, or the way out once that is taken. */
  readonly treasure: Place;
  /** The guardians at work, itself among them, as they stood within the last tenth of a second. */
  readonly comrades: readonly Comrade[];
  /** Where the last few of them fell, and where the latest fire pot lands, each with its time. */
  readonly fallen: readonly Moment[];
  readonly fire: Moment | undefined;
  readonly isAlarmRinging: boolean;
  /** The garrison's wariness, from 0 to 1, and the state that goes with it. */
  readonly wariness: number;
  readonly vigilance: Vigilance;
}

export interface Chore extends Place {
  /** A `jar` is one that it saw the hunter climb into, or that its nose has led to. */
  readonly cause: Amiss | 'jar' | 'gong';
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
  /** It is fighting the hunter, and a comrade stands in its line of fire: one that can move, or one that cannot. */
  readonly maskedBy: 'comrade' | 'statue' | undefined;
  readonly canShout: boolean;
  readonly canThrow: boolean;
  readonly hasLamp: boolean;
  /** What it is in the middle of, and the time at which it last saw such a thing through. */
  readonly act: Act | undefined;
  readonly actedAt: number;
  /** The other of a pair that searches, for the one who follows. */
  readonly leader: Comrade | undefined;
}

export interface Moment extends Place {
  readonly time: number;
}

/** A sign of where the hunter is. */
export interface Inkling extends Place {
  /** Someone saw the hunter there, or a shot came from there. */
  readonly isSure?: boolean;
  /** The way that a pebble was rolling. */
  readonly heading?: number;
}

export interface Lead extends Inkling, Moment {}

export interface Post extends Place {
  /** The way that it faces. */
  readonly heading: number;
  /** It is a standing order, which holds until the garrison is roused, and was not shared out among the defenders. */
  readonly isOwn?: boolean;
}

/** A shout is heard as coming from the place that it tells of. */
export interface Noise extends Inkling {
  readonly clue: Clue;
  /** What came with a shout: a call of the built-in mind's kind, or an agent's own words. */
  readonly call?: Call;
  readonly words?: string;
}

/** The words of a shout in a fight. */
export interface Call {
  /** The heading from the hunter to the one who shouts. */
  readonly front: number;
  /** The comrade that is asked to go round, and by which way. */
  readonly flanker?: number;
  readonly via: readonly Place[];
  /** All who are hanging back are to go in now. */
  readonly isCharge?: boolean;
}

export interface GuardianOrders extends Omit<Orders, 'pace'> {
  /** Sees to what is at `face` once in reach: a dark torch, an open door, a stopped comrade, a jar, a gong. */
  readonly use?: boolean;
  /** Throws a fire pot at a place in sight and range, if it `canThrow`. */
  readonly throwAt?: Place;
  /** Made toward `face`. An order to go or to fire cuts it short. */
  readonly mime?: Mime;
  readonly lamp?: boolean;
  /** If it is calm. It is then asked for nothing until a noise or the alarm wakes it. */
  readonly sleep?: boolean;
  /** A number is cells a second, up to its fastest. */
  readonly pace?: Pace | number;
  /** Cells from `goTo` that count as being there. */
  readonly within?: number;
  /** The way to turn while it stands, if it has nothing to `face`. Its head then sweeps from side to side. */
  readonly heading?: number;
  /** Gives its lead, or else its own place, to those in earshot, with any words or call. */
  readonly shout?: boolean | string | Call;
  /** Wins over the role that its potential would give it. */
  readonly role?: Role;
  /** Only its senses put a guardian on the alert, and only its mind takes it off. */
  readonly relax?: 'calm' | 'searching';
  readonly say?: Remark;
  /** A name for the insight view. */
  readonly doing?: string;
}
