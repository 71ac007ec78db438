// The state of one guardian: its body, and what it believes and intends.
import type { GuardianKind } from '../../../../maze-compiler/maze.ts';
import type { Vector } from '../../../core/math.ts';
import type { Body } from '../body.ts';
import type { Point } from '../events.ts';
import type { Route } from '../space/route.ts';

export type Alertness = 'calm' | 'suspicious' | 'searching' | 'fighting';
export type Role = 'defend' | 'hunt';

export type BehaviourName =
  | 'retreat'
  | 'flank'
  | 'attack'
  | 'chase'
  | 'track'
  | 'search'
  | 'investigate'
  | 'guard'
  | 'patrol';

/** Why a guardian has changed its mind. Each has a caption. */
export type Thought =
  /** Suspicious: it half saw the hunter, or heard something. */
  | 'glimpsed'
  | 'heard'
  /** Fighting. */
  | 'spotted'
  | 'flanking'
  | 'retreating'
  /** Searching: it lost sight of the hunter, was shot from hiding, heard a shot, and so on. */
  | 'lost'
  | 'ambushed'
  | 'startled'
  | 'answering'
  | 'found-fallen'
  | 'scented'
  | 'robbed'
  | 'healed'
  /** Calm again, from suspicious and from searching. */
  | 'dismissed'
  | 'gave-up'
  /** Its role has changed. */
  | 'defending'
  | 'hunting';

/** What a guardian's kind makes of the parameters. */
export interface Traits {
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
}

export interface Guardian extends Body {
  /** Its index in `World.guardians`, where it stays when dead. */
  readonly id: number;
  readonly kind: GuardianKind;
  readonly traits: Traits;
  /** The head's turn from `heading`, in radians. The cone of sight is centred on their sum. */
  headTurn: number;
  /** The tick of its death, or `NEVER`. */
  diedAt: number;
  alertness: Alertness;
  /** From 0 to 1, at which it fights. */
  suspicion: number;
  seesHunter: boolean;
  /** Where it believes the hunter to be. It means nothing while calm. */
  readonly lead: Vector;
  role: Role;
  /** The latest protection potential, random amount included. */
  potential: number;
  behaviour: BehaviourName;
  /** Where it is going, or standing. */
  readonly goal: Vector;
  /** 0 when not aiming, then rising to 1, at which it fires. A warden's shield is aside meanwhile. */
  windUp: number;
  /** What it aims at while `windUp` is above 0. */
  readonly aim: Point;
  readonly gait: Gait;
  readonly memory: Memory;
}

/** The orders that a guardian's mind has given its legs. */
export interface Gait {
  readonly route: Route;
  /** Cells a second. */
  pace: number;
  /** It has arrived once within this many cells of its goal. */
  reach: number;
  /** The tick at which it arrived or gave up, and `UNDER_WAY` until then. */
  arrivedAt: number;
  /** Seconds for which it has tried to walk and hardly moved. */
  stalled: number;
  /** The heading to take while it stands. */
  facing: number;
  /** It keeps its eye on its lead, and does not look about. */
  watching: boolean;
}

export const UNDER_WAY = Infinity;

/** What a guardian keeps from one thought to the next. Every `...At` is a tick. */
export interface Memory {
  /** It is far from the hunter, and is updated less often. */
  remote: boolean;
  /** When it will next think, weigh its role, shout, and turn to look elsewhere. */
  thinkAt: number;
  weighAt: number;
  shoutAt: number;
  turnAt: number;
  /** When its behaviour began, and when its lead was last renewed. */
  startedAt: number;
  leadAt: number;
  /** When it came to the place of its lead, or `UNDER_WAY`. */
  leadReachedAt: number;
  /** It found nowhere to hide, and fights on until then. */
  corneredUntil: number;
  /** The protection that it gives now, as counted in the garrison's sum. */
  protection: number;
}
