// What a compiled maze is: the JSON that the compiler prints and the game plays.
import type { Parameters } from './parameters.ts';

/** The version of the JSON format. It rises only when an older file would be misread. */
export const MAZE_FORMAT = 1;

/** JSON spends a line on each thing, so its lists of things may take it past `bytes`, up to `jsonBytes`. */
export const LIMITS = { side: 2000, guardians: 10_000, bytes: 16 << 20, jsonBytes: 128 << 20 } as const;

export const THEMES = ['palace', 'cistern', 'forge'] as const;
export const GOALS = ['take', 'carry'] as const;
export const LIGHTINGS = ['lit', 'dim', 'drawn'] as const;
export const GUARDIAN_KINDS = ['sentinel', 'hound', 'marksman', 'warden'] as const;
export const WEAPONS = ['crossbow', 'scattergun', 'lance'] as const;
export const LOCKS = ['red', 'blue', 'green', 'gold'] as const;
export const ARCADE_GAMES = ['asteroids', 'invaders', 'boss', 'platformer'] as const;
export const HINTS = ['move', 'shoot', 'sneak', 'run', 'pebble', 'torch', 'crack', 'cabinet', 'map'] as const;

export type Theme = (typeof THEMES)[number];
type Goal = (typeof GOALS)[number];
type Lighting = (typeof LIGHTINGS)[number];
export type GuardianKind = (typeof GUARDIAN_KINDS)[number];
export type Weapon = (typeof WEAPONS)[number];
export type Lock = (typeof LOCKS)[number];
export type ArcadeGame = (typeof ARCADE_GAMES)[number];
export type Hint = (typeof HINTS)[number];

/** The characters of `Maze.rows`. All but `floor` block the way at the start. */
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

/** A picture on a wall or the floor. Without its image, a built-in fresco shows. */
export interface Picture extends Cell {
  /** A path below the maze's own folder. */
  readonly image?: string;
}

export interface Cabinet extends Cell {
  readonly game: ArcadeGame;
  /** A win opens every door of that colour, or hands over that weapon or a medkit. */
  readonly prize: Lock | Weapon | 'medkit';
}

/** A closed maze whose treasure can be reached. Every cell on the grid's edge is wall. */
export interface Maze {
  readonly format: typeof MAZE_FORMAT;
  readonly name?: string;
  readonly theme: Theme;
  /** `carry`: the treasure must be brought back to where the hunter started. */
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
  readonly guardians: readonly (Cell & { readonly kind: GuardianKind })[];
  readonly crates: readonly Cell[];
  readonly posters: readonly Picture[];
  readonly marks: readonly Picture[];
  readonly medkits: readonly Cell[];
  readonly teleporters: readonly (readonly [Cell, Cell])[];
  readonly doors: readonly (Cell & { readonly lock: Lock })[];
  readonly keys: readonly (Cell & { readonly lock: Lock })[];
  readonly cabinets: readonly Cabinet[];
  readonly weapons: readonly (Cell & { readonly weapon: Weapon })[];
  /** Floor cells with a torch: on the wall beside it, or hanging where there is none. */
  readonly torches: readonly Cell[];
  /** Hidden relics, which the tally counts. */
  readonly secrets: readonly Cell[];
  /** Places where the game shows a short prompt. */
  readonly hints: readonly (Cell & { readonly hint: Hint })[];
}

/** The fields of a maze that list things, in the order in which the JSON prints them. */
export const LISTS = [
  'guardians',
  'crates',
  'posters',
  'marks',
  'medkits',
  'teleporters',
  'doors',
  'keys',
  'cabinets',
  'weapons',
  'torches',
  'secrets',
  'hints',
] as const;

/** A maze as far as it could be read. It may lack its hunter or treasure, or be impossible to win. */
export type Plan = Omit<Maze, 'hunter' | 'treasure'> & Partial<Pick<Maze, 'hunter' | 'treasure'>>;

/** The names of the images that a maze's posters and floor marks show. */
export function imagesNamedBy({ posters, marks }: Plan): string[] {
  return [...new Set([...posters, ...marks].flatMap(({ image }) => image ?? []))];
}
