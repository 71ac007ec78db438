// The state of the player's character.
import type { Lock, Weapon } from '../../../../maze-compiler/maze.ts';
import type { Vector } from '../../../core/math.ts';
import { type Body, createBody } from '../body.ts';
import type { Pace } from '../command.ts';
import { HUNTER_SHAPE } from '../dimensions.ts';

export interface Hunter extends Body {
  /** Radians above the horizon. */
  pitch: number;
  /** In cells a second. */
  readonly velocity: Vector;
  pace: Pace;
  weapon: Weapon;
  /** Shots left: `Infinity` for the crossbow, and 0 for a weapon that is empty or not yet found. */
  readonly ammunition: Record<Weapon, number>;
  /** The tick from which the weapon in hand can fire, after a shot or a change of weapon. */
  readyAt: number;
  /** The tick from which another pebble can be thrown. */
  pebbleReadyAt: number;
  readonly keys: Set<Lock>;
  hasTreasure: boolean;
  /** How well lit the hunter is, from 0 to 1. Guardians see by this. */
  visibility: number;
  /** The next shot lands within this many radians of the crosshair. */
  spread: number;
}

export function createHunter(at: Vector, heading: number, health: number): Hunter {
  return {
    ...createBody(at, heading, HUNTER_SHAPE, health),
    pitch: 0,
    velocity: { x: 0, y: 0 },
    pace: 'walk',
    weapon: 'crossbow',
    ammunition: { crossbow: Infinity, scattergun: 0, lance: 0 },
    readyAt: 0,
    pebbleReadyAt: 0,
    keys: new Set(),
    hasTreasure: false,
    visibility: 0,
    spread: 0,
  };
}
