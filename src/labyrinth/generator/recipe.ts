// What goes into a heist: the usual amounts, and what a depth of the descent or a daily's twist changes.
// All that sets how hard a generated heist is stands here. `npm run bench -- generator` measures it.
import { KINDS } from '../../../maze-compiler/kinds.ts';
import { GUARDIAN_KINDS, type GuardianKind } from '../../../maze-compiler/maze.ts';
import type { Duty, Opener } from './plan.ts';
import type { TwistName } from './twists.ts';

export interface Recipe {
  /** In characters, outer wall included. */
  readonly width: number;
  readonly height: number;
  readonly cellsPerGuardian: number;
  /** The guardians on the way out, against those of any other wing. */
  readonly rearguard: number;
  /** Kinds and duties are dealt in these orders, round and round. */
  readonly kinds: readonly GuardianKind[];
  readonly duties: readonly Duty[];
  /** What may open the locks. */
  readonly openers: readonly Opener[];
  /** What lies in the first room of each wing, in the words of the legend. */
  readonly supplies: readonly string[];
  /** One to a wing, from the first. */
  readonly weapons: readonly string[];
  /** The worth of all the loot. Left out, it suits the size. */
  readonly loot?: number;
  readonly hasTorches: boolean;
  readonly hasShrine: boolean;
  /** The chances of a gong in a hall, of gravel in a room, and of spikes at a doorway. */
  readonly gongs: number;
  readonly gravel: number;
  readonly spikes: number;
  /** More lines for the header. */
  readonly parameters: readonly string[];
}

const kindAt = (rank: number): GuardianKind =>
  GUARDIAN_KINDS.find((kind) => KINDS[kind].ranks.some((own) => own === rank)) ?? 'sentinel';
const GARRISON = Array.from({ length: 10 }, (_, rank) => kindAt(rank));

export const USUAL: Recipe = {
  width: 60,
  height: 36,
  cellsPerGuardian: 160,
  rearguard: 0.3,
  kinds: GARRISON,
  duties: ['keep', 'beat', 'post', 'beat', 'hoard', 'prowl', 'post'],
  openers: ['key', 'keeper', 'lever', 'plate'],
  supplies: ['bolts'],
  weapons: ['scattergun'],
  hasTorches: true,
  hasShrine: false,
  gongs: 0.1,
  gravel: 0.1,
  spikes: 0.06,
  parameters: [],
};

const DAILY: Recipe = {
  ...USUAL,
  width: 118,
  height: 74,
  cellsPerGuardian: 225,
  supplies: ['bolts', 'medkit'],
  weapons: ['scattergun', 'lance', 'scattergun', 'lance'],
  hasShrine: true,
};

const TWISTED: Record<TwistName, Partial<Recipe>> = {
  blackout: {
    cellsPerGuardian: 215,
    hasTorches: false,
    parameters: ['sight.darkRange = 7', 'sight.inTheDark = 0.5'],
  },
  // A hunter who is being tracked does not linger, and so needs farther to go.
  hounds: { kinds: ['hound'], gongs: 0, width: 138, height: 82, cellsPerGuardian: 295 },
  statues: {
    cellsPerGuardian: 190,
    openers: ['lever', 'plate'],
    duties: ['statue', 'beat', 'statue', 'post', 'statue', 'hoard'],
  },
  noBolts: { supplies: ['smoke', 'medkit'], parameters: ['crossbow.ammunition = 0'] },
  sleepers: {
    cellsPerGuardian: 205,
    duties: ['sleep', 'sleep', 'beat', 'sleep', 'hoard', 'sleep'],
    openers: ['keeper', 'lever'],
  },
  marksmen: { kinds: ['marksman', 'sentinel'], cellsPerGuardian: 185 },
  gongs: { gongs: 1 },
  wardens: { kinds: ['warden', 'sentinel'], cellsPerGuardian: 255 },
  gravel: { gravel: 1 },
  rounds: { duties: ['beat', 'beat', 'prowl'], cellsPerGuardian: 210 },
  spikes: { spikes: 0.7, cellsPerGuardian: 235 },
};

export const dailyRecipe = (twist: TwistName): Recipe => ({ ...DAILY, ...TWISTED[twist] });

/** Depths stop growing here, and only fill up. */
const LARGEST_DEPTH = 12;

export function depthRecipe(depth: number): Recipe {
  const growth = Math.min(depth, LARGEST_DEPTH) - 1;
  return {
    ...USUAL,
    width: 44 + 5 * growth,
    height: 26 + 3 * growth,
    cellsPerGuardian: 70 + 700 / (depth + 1),
    kinds: depth === 1 ? ['sentinel'] : GARRISON,
    supplies: ['bolts', 'medkit', 'smoke'].slice(0, depth % 2 ? 2 : 3),
    weapons: depth === 1 ? [] : [depth % 2 ? 'lance' : 'scattergun'],
    loot: 60 + 20 * Math.min(depth, 10),
    gongs: Math.min(0.5, 0.04 * growth),
    spikes: Math.min(0.2, 0.03 * growth),
  };
}
