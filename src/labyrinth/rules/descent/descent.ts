// A descent: one life through ever deeper mazes, as plain data. All that is drawn by chance follows from its seed.
import type { Difficulty, Parameters } from '../../../../maze-compiler/parameters.ts';
import { Random, scramble } from '../../../core/random.ts';
import { BOON_NAMES, type BoonName, BOONS } from './boons.ts';

/** What goes down a stair: health, each weapon's shots, and smoke pots. */
export type Gear = Readonly<Record<'health' | 'crossbow' | 'scattergun' | 'lance' | 'smoke', number>>;

/** The part of a maze's tally that a descent adds up. */
export type Deeds = Readonly<Record<'ticks' | 'kills' | 'pins' | 'timesSeen' | 'loot', number>>;

export interface Descent {
  readonly seed: number;
  /** Both are settled as it begins. Only a custom difficulty has `overrides`. */
  readonly difficulty: Difficulty;
  readonly overrides?: Partial<Parameters>;
  readonly depth: number;
  /** Whether this depth's maze is still to win, is won, or has been the end. */
  readonly stage: 'maze' | 'stair' | 'over';
  /** These four are as they were on entering the maze. With no `gear`, it is what any game starts with. */
  readonly gear?: Gear;
  readonly purse: number;
  readonly boons: readonly BoonName[];
  readonly above: Deeds;
  /** How things stand in the maze, once it has begun. */
  readonly standing?: Standing;
}

export interface Standing {
  readonly gear: Gear;
  readonly deeds: Deeds;
  /** Every command so far, as `Journal` writes them, and a sign of the world to which they lead. */
  readonly journal: string;
  readonly mark: string;
}

export interface Offer {
  readonly boon: BoonName;
  readonly price: number;
}

/** In loot: what each treasure is worth, and what each boon held adds to the price of the next. */
export const TREASURE_WORTH = 40;
const DEARER = 20;
const OFFERS = 3;

const NO_DEEDS: Deeds = { ticks: 0, kills: 0, pins: 0, timesSeen: 0, loot: 0 };

export function beginDescent(
  seed: number,
  difficulty: Difficulty = 'normal',
  overrides?: Partial<Parameters>,
): Descent {
  return { seed, difficulty, overrides, depth: 1, stage: 'maze', purse: 0, boons: [], above: NO_DEEDS };
}

/** That of this depth's maze, of its guardians, and of the offers at its stair. */
export const seedOfDepth = ({ seed, depth }: Descent): number => scramble(depth, seed);

export const deedsHere = ({ standing }: Descent): Deeds => standing?.deeds ?? NO_DEEDS;

/** Those of every maze, this one included. */
export function allDeeds(descent: Descent): Deeds {
  const here = deedsHere(descent);
  const sums = Object.entries(descent.above).map(([name, count]) => [
    name,
    count + here[name as keyof Deeds],
  ]);
  return Object.fromEntries(sums);
}

/** What the boons held pay at this stair. */
export function bonusOf(descent: Descent): number {
  return descent.boons.reduce((sum, boon) => sum + (BOONS[boon].pays?.(deedsHere(descent)) ?? 0), 0);
}

/** The loot in hand, with what the stair pays once it is reached. */
export function purseOf(descent: Descent): number {
  const pay = descent.stage === 'stair' ? TREASURE_WORTH + bonusOf(descent) : 0;
  return descent.purse + deedsHere(descent).loot + pay;
}

/** Three boons that are not held, while there are so many, the cheapest first. */
export function offersOf(descent: Descent): Offer[] {
  const random = new Random(seedOfDepth(descent));
  const left = BOON_NAMES.filter((boon) => !descent.boons.includes(boon));
  return Array.from({ length: Math.min(OFFERS, left.length) }, () => {
    const [boon] = left.splice(random.integer(0, left.length - 1), 1);
    return { boon, price: BOONS[boon].price + DEARER * descent.boons.length };
  }).sort((a, b) => a.price - b.price);
}

/** Goes down from a stair, with the boon `wanted` if that is on offer and within the purse. */
export function descend(descent: Descent, wanted?: BoonName): Descent {
  if (descent.stage !== 'stair') return descent;
  const purse = purseOf(descent);
  const bought = offersOf(descent).find(({ boon, price }) => boon === wanted && price <= purse);
  return {
    ...descent,
    depth: descent.depth + 1,
    stage: 'maze',
    gear: descent.standing?.gear,
    purse: purse - (bought?.price ?? 0),
    boons: bought ? [...descent.boons, bought.boon] : descent.boons,
    above: allDeeds(descent),
    standing: undefined,
  };
}
