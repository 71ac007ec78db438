// What a compiled maze is: the JSON that the compiler prints and the game plays.
import { KINDS } from './kinds.ts';
import type { Parameters } from './parameters.ts';
import type { Lists, Thing } from './things.ts';

/** The version of the JSON format. It rises only when an older file would be misread. */
export const MAZE_FORMAT = 1;

/** JSON spends a line on each thing, so its lists of things may take it past `bytes`, up to `jsonBytes`. */
export const LIMITS = {
  side: 2000,
  guardians: 10_000,
  /** The worth of one piece of loot. */
  loot: 1_000_000,
  /** The characters of a note, in each language. */
  note: 280,
  bytes: 16 << 20,
  jsonBytes: 128 << 20,
} as const;

export const THEMES = ['palace', 'cistern', 'forge'] as const;
export const GOALS = ['take', 'carry'] as const;
export const LIGHTINGS = ['lit', 'dim', 'drawn'] as const;
export const GUARDIAN_KINDS = Object.keys(KINDS) as readonly GuardianKind[];
export const WEAPONS = ['crossbow', 'scattergun', 'lance'] as const;
export const LOCKS = ['red', 'blue', 'green', 'gold', 'violet', 'orange', 'pink', 'white'] as const;
/** A quarter turn apart, from heading 0. North is up the page. */
export const DIRECTIONS = ['east', 'south', 'west', 'north'] as const;
export const ARCADE_GAMES = ['asteroids', 'invaders', 'boss', 'platformer'] as const;
export const HINTS = [
  'move',
  'shoot',
  'sneak',
  'run',
  'pebble',
  'torch',
  'crack',
  'cabinet',
  'map',
  'pin',
  'lean',
  'smoke',
  'jar',
  'dodge',
] as const;

export type Theme = (typeof THEMES)[number];
type Goal = (typeof GOALS)[number];
type Lighting = (typeof LIGHTINGS)[number];
export type GuardianKind = keyof typeof KINDS;
export type Weapon = (typeof WEAPONS)[number];
export type Lock = (typeof LOCKS)[number];
export type ArcadeGame = (typeof ARCADE_GAMES)[number];
export type Hint = (typeof HINTS)[number];

/** The characters of `Maze.rows`. `door` is under all that is set in a wall: doors, gates and grilles. */
export const ROW_SYMBOL = {
  floor: '.',
  wall: '#',
  post: '+',
  cracked: '*',
  door: 'D',
  cabinet: 'A',
} as const;

/** Column and row, from 0. */
export interface Cell {
  readonly x: number;
  readonly y: number;
}

export type Picture = Thing<'poster' | 'mark'>;
export type Cabinet = Thing<'cabinet'>;

/** A closed maze whose treasure can be reached. Every cell on the grid's edge is wall. `pieces.ts` names its lists. */
export interface Maze extends Lists {
  readonly format: typeof MAZE_FORMAT;
  readonly name?: string;
  readonly theme: Theme;
  /** `carry`: the treasure must be brought to an exit or, where none is drawn, to the hunter's start. */
  readonly goal: Goal;
  /** How many torches the game adds to those drawn: plenty, few or none. */
  readonly lighting: Lighting;
  /** The time to beat, in seconds. */
  readonly par?: number;
  /** The parameters that the header sets. */
  readonly parameters: Partial<Parameters>;
  readonly width: number;
  readonly height: number;
  readonly rows: readonly string[];
  readonly hunter: Cell;
  readonly treasure: Cell;
}

/** A maze as far as it could be read. It may lack its hunter or treasure, or be impossible to win. */
export type FloorPlan = Omit<Maze, 'hunter' | 'treasure'> & Partial<Pick<Maze, 'hunter' | 'treasure'>>;

/** The cells to which a treasure must be carried. */
export const exitsOf = ({ exits, hunter }: Maze): readonly Cell[] => (exits.length > 0 ? exits : [hunter]);

/** The names of the images that a maze's posters and floor marks show. */
export function imagesNamedBy({ posters, marks }: FloorPlan): string[] {
  return [...new Set([...posters, ...marks].flatMap(({ image }) => image ?? []))];
}
