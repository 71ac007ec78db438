// All that a player, or a bot, can ask of the hunter in one tick.
import type { Weapon } from '../../../maze-compiler/maze.ts';

export type Pace = 'sneak' | 'walk' | 'run';

export interface Command {
  /** From -1 (back) to 1 (ahead). */
  forward: number;
  /** From -1 (left) to 1 (right). */
  strafe: number;
  pace: Pace;
  /** From -1 (left) to 1 (right). */
  lean: number;
  /** Where the hunter looks, not a turn: the camera moves between ticks. The rules never change it. */
  heading: number;
  /** Radians above the horizon, within `MAX_PITCH` either way. */
  pitch: number;
  /** Held: the weapon fires whenever it is ready. */
  fire: boolean;
  throwPebble: boolean;
  throwSmoke: boolean;
  /** Held: does the deed that `findUsable` names, once to a press. */
  use: boolean;
  /** Takes up this weapon, if it has ammunition. */
  weapon: Weapon | undefined;
  /** Ends the game of the cabinet in use. Until then the maze stands still. */
  cabinetResult: 'won' | 'lost' | undefined;
  /** After a defeat, goes on from the latest shrine. */
  resume: boolean;
}

export const MAX_PITCH = 1.4;

/** A command that does nothing but look along `heading`. */
export function idleCommand(heading = 0): Command {
  return {
    forward: 0,
    strafe: 0,
    pace: 'walk',
    lean: 0,
    heading,
    pitch: 0,
    fire: false,
    throwPebble: false,
    throwSmoke: false,
    use: false,
    weapon: undefined,
    cabinetResult: undefined,
    resume: false,
  };
}
