// The body of one guardian, with what it has noticed and what it has been ordered. Its mind never sees this.
import type { Round } from '../../../../maze-compiler/beats.ts';
import { KINDS } from '../../../../maze-compiler/kinds.ts';
import type { Cell, GuardianKind } from '../../../../maze-compiler/maze.ts';
import { MovingVector, type Vector } from '../../../core/math.ts';
import type { Random } from '../../../core/random.ts';
import { TICKS_PER_SECOND } from '../../../core/time.ts';
import type { Act, Alertness, Clue, Lead, Noise, Post, Role, Traits } from '../agents/guardian-mind.ts';
import { Body, NEVER, type Pose } from '../body.ts';
import type { Point } from '../events.ts';
import { Route } from '../space/route.ts';
import type { Item } from '../things.ts';
import type { Assignment } from './chores.ts';

/** A living guardian that is not awake neither moves nor sees. `stopped` is with its pin out. */
export type GuardianState = 'awake' | 'asleep' | 'dormant' | 'stopped';

/** Something that a guardian stands still to do, toward a place and between two ticks. */
export interface Gesture extends Readonly<Vector> {
  readonly act: Act;
  readonly startedAt: number;
  readonly endsAt: number;
}

export class Guardian extends Body {
  /** Its index in `World.guardians`, where it stays when dead. */
  readonly id: number;
  readonly kind: GuardianKind;
  readonly traits: Traits;
  /** The way that it faced as play began. */
  readonly firstHeading: number;
  /** The chance in its aim and its potential. Its mind draws from another stream. */
  readonly dice: Random;
  /** Its standing orders. */
  ownPost: Post | undefined;
  round: Round | undefined;
  bed: Post | undefined;
  /** The head's turn from `heading`, in radians. The cone of sight is centred on their sum. */
  headTurn = 0;
  /** The tick of its death, or `NEVER`. */
  diedAt = NEVER;
  state: GuardianState = 'awake';
  /** Its key and its loot, until it is robbed or falls. */
  readonly carries: Item[] = [];
  hasLamp = false;
  gesture: Gesture | undefined;
  /** What the gesture will bring about, and the tick at which one was last seen through. */
  effect: (() => void) | undefined;
  actedAt = NEVER;
  chore: Assignment | undefined;
  /** The other of a pair that searches. */
  partner: Guardian | undefined;
  /** The ticks at which it has lately heard a pebble. */
  pebblesHeard: number[] = [];
  alertness: Alertness = 'calm';
  /** From 0 to 1, at which it fights. */
  suspicion = 0;
  seesHunter = false;
  /** Where it believes the hunter to be. It means nothing while calm. */
  lead: Lead = { x: this.x, y: this.y, time: 0 };
  /** The noises since its last thought. */
  readonly heard: Noise[] = [];
  /** For a replay to show: the latest that it has thought about, and when. In a din, one a second is kept. */
  readonly lastNoise = { at: undefined as Readonly<Vector> | undefined, clue: 'heard' as Clue, tick: NEVER };
  role: Role = 'defend';
  orderedRole: Role | undefined;
  /** The latest protection potential, random amount included, and what it adds to the garrison's protection. */
  potential = 0;
  protection = 0;
  /** What its mind says that it is doing. */
  behaviour = '';
  /** Where it is going, or standing. */
  readonly goal = new MovingVector(this.x, this.y);
  /** 0 when not aiming, then rising to 1, at which it fires. A shield is aside meanwhile. */
  windUp = 0;
  /** What it aims at while `windUp` is above 0. */
  readonly aim: Point = { x: 0, y: 0, z: 0 };
  /** For the last moments of the wind-up, `aim` no longer follows the hunter. */
  isAimFixed = false;
  readonly gait = new Gait();
  /** The ticks at which it will next think, look round it and weigh its role, and from which it can shout and take aim. */
  thinkAt = 1;
  lookAt = 1;
  weighAt = 1;
  shoutAt = 0;
  reloadedAt = 0;
  /** The cell where it last stopped on its rounds. */
  visited = -1;

  constructor(id: number, kind: GuardianKind, traits: Traits, pose: Readonly<Pose>, dice: Random) {
    super(pose, KINDS[kind].shape, traits.health);
    this.id = id;
    this.kind = kind;
    this.traits = traits;
    this.dice = dice;
    this.gait.facing = this.firstHeading = pose.heading;
    // Staggered, so that no tick does everyone's thinking.
    this.thinkAt += id % (TICKS_PER_SECOND / 2);
    this.weighAt += (id * 23) % TICKS_PER_SECOND;
  }

  /** Stopped or dormant: nothing that it could see or hear will move it. */
  get isStatue(): boolean {
    return this.state === 'stopped' || this.state === 'dormant';
  }
}

/** How a guardian's legs and head are carrying out their orders. */
class Gait {
  readonly route = new Route();
  /** The `goTo` in force. `goal` differs from it once a teleporter has carried that away. */
  ordered: Vector | undefined;
  /** Cells a second. */
  pace = 0;
  /** It has arrived once within this many cells of its goal. */
  reach = 0;
  isWalking = false;
  /** The tick at which it last arrived or gave up. */
  stoppedAt = NEVER;
  /** The tick at which its route was found. */
  plannedAt = NEVER;
  /** The latest tick at which it judged the spikes ahead safe to cross. */
  dashedAt = NEVER;
  /** The plain door that it has opened or is going through. */
  doorway: Cell | undefined;
  /** Radians off its course, to pass someone. */
  swerve = 0;
  /** Seconds for which it has tried to walk and hardly moved. */
  stalled = 0;
  /** Cells of steps taken on one spot, and that spot. */
  trodden = 0;
  readonly troddenAt = new MovingVector();
  /** What it keeps its eye on, and the heading to take while it stands with nothing to watch. */
  watched: Readonly<Vector> | undefined;
  facing = 0;
}
