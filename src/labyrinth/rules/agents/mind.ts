// What every mind is, a hunter's or a guardian's: senses in, orders out. All of it is plain, read-only
// data, and none of it leads to the world. Each side adds fields of its own.
import type { Parameters } from '../../../../maze-compiler/parameters.ts';
import type { Pace } from '../command.ts';

/** A point of the floor, in cells. The centre of cell 3, 2 is 3.5, 2.5. */
export interface Place {
  readonly x: number;
  readonly y: number;
}

/** Ticks between two thoughts: a mind is asked for orders ten times a second. */
export const THOUGHT_TICKS = 6;

/** Called once for each body in each game. What it returns is asked for orders, and remembers in its closure. */
export type Mind<OwnKit, OwnSenses, OwnOrders> = (
  kit: OwnKit,
) => (senses: OwnSenses) => OwnOrders | undefined;

/** What a mind is given for the whole game. Its questions are about the maze as it is now, and change nothing. */
export interface Kit<KnownMaze> {
  /** The compiled maze, less the places where the other side starts. */
  readonly maze: KnownMaze;
  readonly parameters: Parameters;
  /** From 0 up to, but not including, 1. Each mind has a stream of its own. */
  readonly random: () => number;
  /** Whether nothing blocks the line of sight between two places. */
  readonly isClear: (a: Place, b: Place) => boolean;
  /**
   * The centres of the cells on the shortest walk from `a` to `b`, without that of `a`. It opens nothing.
   * Undefined where there is no such walk, or none within `limit` cells.
   */
  readonly path: (a: Place, b: Place, limit?: number) => Place[] | undefined;
  /** From 0 (dark) to 1 (full light). */
  readonly lightAt: (a: Place) => number;
  /** Leaves a remark for whoever studies the game. */
  readonly note: (text: string, at?: Place) => void;
}

export interface Self extends Place {
  /** Radians: 0 along +x, rising toward +y. */
  readonly heading: number;
  readonly health: number;
}

export interface Senses {
  /** Seconds since the game began. */
  readonly time: number;
  readonly self: Self;
  /** Those of the other side that it sees now, nearest first. */
  readonly seen: readonly Place[];
  /** The noises since its last thought, nearest first. */
  readonly heard: readonly Place[];
}

/** They hold until the next thought. With none, the body stands still. */
export interface Orders {
  /** Walks there by the shortest way, opening what it can. */
  readonly goTo?: Place;
  readonly pace?: Pace;
  /** Looks toward this place. */
  readonly face?: Place;
  readonly fire?: boolean;
  readonly use?: boolean;
}
