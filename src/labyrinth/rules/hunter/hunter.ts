// The state of the player's character.
import type { Lock, Weapon } from '../../../../maze-compiler/maze.ts';
import type { Vector } from '../../../core/math.ts';
import { Body, NEVER } from '../body.ts';
import type { Pace } from '../command.ts';
import type { Neighbours } from '../things.ts';

export class Hunter extends Body {
  /** Radians above the horizon. */
  pitch = 0;
  /** In cells a second. */
  readonly velocity: Vector = { x: 0, y: 0 };
  pace: Pace = 'walk';
  /** Seconds for which the hunter has been trying to move, since the latest stop or teleport. */
  pushed = 0;
  weapon: Weapon = 'crossbow';
  /** Shots left: 0 for a weapon that is empty or not yet found. */
  readonly ammunition: Record<Weapon, number> = { crossbow: Infinity, scattergun: 0, lance: 0 };
  /** The tick from which the weapon in hand can fire, after a shot or a change of weapon. */
  readyAt = 0;
  /** The tick from which another pebble can be thrown. */
  pebbleReadyAt = 0;
  readonly keys = new Set<Lock>();
  hasTreasure = false;
  /** The things within two cells, and the cell that they were looked up from. */
  neighbours: Neighbours | undefined;
  lookedFrom = -1;
  /** The latest ticks at which the hunter stood at a locked door, and near a hint. */
  lockedOutAt = NEVER;
  hintedAt = NEVER;
  /** How well lit the hunter is, from 0 to 1. Guardians see by this. */
  visibility = 0;
  /** The next shot lands within this many radians of the crosshair. */
  spread = 0;
}
