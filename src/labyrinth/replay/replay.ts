// What a replay is: the maze, samples of every body, and the events. It holds what happened and no commands,
// so it plays the same whatever the rules become. docs/replays.md describes the file.
import type { Maze } from '../../../maze-compiler/maze.ts';
import type { Parameters } from '../../../maze-compiler/parameters.ts';
import type { Outcome } from '../../core/rules.ts';
import type { Track } from './track.ts';

export interface Replay {
  readonly maze: Maze;
  /** All of them, as they were in force. */
  readonly parameters: Partial<Parameters>;
  readonly seed: number;
  /** The bot that played the hunter, if one did. */
  readonly bot?: string;
  /** Why an agent forfeited, where that is how the run ended. */
  readonly forfeit?: string;
  /** The last tick, and how the run stood then. */
  readonly ticks: number;
  readonly outcome: Outcome;
  readonly hunter: Track;
  /** By id. One that never came within the recording has none. */
  readonly guardians: readonly (Track | undefined)[];
  /** The texts to which the samples refer by their place in this list. */
  readonly words: readonly string[];
  /** In order of time. */
  readonly events: readonly StoredEvent[];
  readonly leftOut: readonly Omission[];
}

/** An event as plain data, which `stored-events.ts` writes and reads. */
export interface StoredEvent {
  readonly tick: number;
  readonly type: string;
  readonly [field: string]: unknown;
}

/**
 * What a recording gives up to stay within its memory: the guardians far from the hunter in a great garrison,
 * every other sample (perhaps several times over), the later sounds and shots, the later orders, and all after a certain moment.
 */
export const OMISSIONS = ['far-guardians', 'samples', 'effects', 'orders', 'ending'] as const;
export type Omission = (typeof OMISSIONS)[number];
