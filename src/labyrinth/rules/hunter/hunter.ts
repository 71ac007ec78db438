// The state of the player's character.
import type { Lock, Weapon } from '../../../../maze-compiler/maze.ts';
import type { Parameters } from '../../../../maze-compiler/parameters.ts';
import { MovingVector, type Vector } from '../../../core/math.ts';
import type { Orders } from '../agents/mind.ts';
import { Body, NEVER, type Pose, putAt } from '../body.ts';
import type { Pace } from '../command.ts';
import { HUNTER_SHAPE } from '../dimensions.ts';
import type { Hiding } from '../pieces/jars.ts';
import { moveTo } from '../space/grid.ts';
import type { Neighbours } from '../things.ts';
import type { Task } from './hands.ts';

export class Hunter extends Body {
  /** Radians above the horizon. */
  pitch = 0;
  /** In cells a second. */
  readonly velocity = new MovingVector();
  pace: Pace = 'walk';
  /** From -1 (left) to 1 (right). Unless it is 0, the hunter's place is to that side of `feet`. */
  lean = 0;
  readonly feet = new MovingVector(this.x, this.y);
  /** While this is set, the hunter's place is the middle of the jar. */
  hiding: Hiding | undefined;
  task: Task | undefined;
  /** The Use key has done its deed, and has not been let go since. */
  isUseSpent = false;
  /** Seconds for which the hunter has been trying to move, since the latest stop or teleport. */
  pushed = 0;
  /** The tick of the latest blow that slowed the hunter. */
  staggeredAt = NEVER;
  weapon: Weapon = 'crossbow';
  /** Shots left: 0 for a weapon that is empty or not yet found. */
  readonly ammunition: Record<Weapon, number> = { crossbow: 0, scattergun: 0, lance: 0 };
  smokePots: number;
  /** The tick from which the weapon in hand can fire, after a shot or a change of weapon. */
  readyAt = 0;
  /** The tick from which another pebble can be thrown. */
  pebbleReadyAt = 0;
  readonly keys = new Set<Lock>();
  hasTreasure = false;
  /** The tick at which the treasure last chimed. */
  chimedAt = NEVER;
  /** Kept by `neighboursOf`. */
  neighbours: { readonly key: number; readonly found: Neighbours } | undefined;
  /** The latest ticks at which the hunter stood at a locked door, and near a hint. */
  lockedOutAt = NEVER;
  hintedAt = NEVER;
  /** How well lit the hunter is, from 0 to 1. Guardians see by this. */
  visibility = 0;
  /** The next shot lands within this many radians of the crosshair. */
  spread = 0;
  /** A bot's latest, for a replay to show. */
  orders: Pick<Orders, 'goTo' | 'face' | 'fire'> = {};

  constructor(pose: Readonly<Pose>, parameters: Parameters) {
    super(pose, HUNTER_SHAPE, parameters['hunter.health']);
    this.ammunition.crossbow = parameters['crossbow.endless'] ? Infinity : parameters['crossbow.ammunition'];
    this.smokePots = parameters['smoke.pots'];
  }

  /** Puts the hunter somewhere at once, upright and still. */
  standAt(place: Readonly<Vector>): void {
    putAt(this, place);
    moveTo(this.feet, place);
    this.lean = this.speed = this.velocity.x = this.velocity.y = 0;
  }
}

/** Standing still is as good as sneaking. */
export function paceOf(hunter: Hunter): Pace {
  return hunter.speed < 0.5 ? 'sneak' : hunter.pace;
}
