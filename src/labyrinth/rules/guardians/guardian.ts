// The state of one guardian: its body, and what it believes and intends.
import { KINDS } from '../../../../maze-compiler/kinds.ts';
import type { GuardianKind } from '../../../../maze-compiler/maze.ts';
import type { Vector } from '../../../core/math.ts';
import { TICKS_PER_SECOND } from '../../../core/time.ts';
import { Body, NEVER, type Pose } from '../body.ts';
import type { Point } from '../events.ts';
import { Route } from '../space/route.ts';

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

export class Guardian extends Body {
  /** Its index in `World.guardians`, where it stays when dead. */
  readonly id: number;
  readonly kind: GuardianKind;
  readonly traits: Traits;
  /** The head's turn from `heading`, in radians. The cone of sight is centred on their sum. */
  headTurn = 0;
  /** The tick of its death, or `NEVER`. */
  diedAt = NEVER;
  alertness: Alertness = 'calm';
  /** From 0 to 1, at which it fights. */
  suspicion = 0;
  seesHunter = false;
  /** Where it believes the hunter to be. It means nothing while calm. */
  readonly lead: Vector = { x: this.x, y: this.y };
  role: Role = 'defend';
  /** The latest protection potential, random amount included. */
  potential = 0;
  behaviour: BehaviourName = 'guard';
  /** Where it is going, or standing. */
  readonly goal: Vector = { x: this.x, y: this.y };
  /** 0 when not aiming, then rising to 1, at which it fires. A warden's shield is aside meanwhile. */
  windUp = 0;
  /** What it aims at while `windUp` is above 0. */
  readonly aim: Point = { x: 0, y: 0, z: 0 };
  readonly gait = new Gait();
  readonly memory = new Memory();

  constructor(id: number, kind: GuardianKind, traits: Traits, pose: Readonly<Pose>) {
    super(pose, KINDS[kind].shape, traits.health);
    this.id = id;
    this.kind = kind;
    this.traits = traits;
    this.gait.facing = pose.heading;
    // Staggered, so that no tick does everyone's thinking.
    this.memory.thinkAt += id % (TICKS_PER_SECOND / 2);
    this.memory.weighAt += (id * 23) % TICKS_PER_SECOND;
  }
}

/** The tick of an arrival that is still to come. */
export const UNDER_WAY = Infinity;

/** The orders that a guardian's mind has given its legs. */
class Gait {
  readonly route = new Route();
  /** Cells a second. */
  pace = 0;
  /** It has arrived once within this many cells of its goal. */
  reach = 0;
  /** The tick at which it arrived or gave up, and `UNDER_WAY` until then. */
  arrivedAt = NEVER;
  /** Radians off its course, to pass someone. */
  swerve = 0;
  /** Seconds for which it has tried to walk and hardly moved. */
  stalled = 0;
  /** The heading to take while it stands. */
  facing = 0;
  /** It keeps its eye on its lead, and does not look about. */
  watching = false;
}

/** What a guardian keeps from one thought to the next. Every `...At` is a tick. */
class Memory {
  /** When it will next think, weigh its role, shout, and turn to look elsewhere. */
  thinkAt = 1;
  weighAt = 1;
  shoutAt = 0;
  turnAt = 2 * TICKS_PER_SECOND;
  /** When its behaviour began, and when its lead was last renewed. */
  startedAt = 0;
  leadAt = NEVER;
  /** When it came to the place of its lead, or `UNDER_WAY`. */
  leadReachedAt = UNDER_WAY;
  /** It found nowhere to hide, and fights on until then. */
  corneredUntil = NEVER;
  /** The protection that it gives now, as counted in the garrison's sum. */
  protection = 0;
}
