// The state of a duel, and how one starts. Each box is a footprint on the floor. Counters are in ticks.
import type { Vector } from '../../../core/math.ts';
import { Random } from '../../../core/random.ts';
import type { Outcome } from '../../../core/rules.ts';
import type { Machine } from '../../../core/state-machine.ts';
import { Collider, type Obstacle } from '../../../core/tile-collider.ts';
import { ARENA, BOSS_START, HERO_START } from './arena.ts';
import type { Tuning } from './tuning.ts';

export interface Command {
  /** The way to move: -1, 0 or 1 on each axis. */
  readonly x: number;
  readonly y: number;
  readonly swing: boolean;
  readonly dash: boolean;
}

/** Only the Minotaur stands in anything's way. */
export const LAYER = { none: 0, boss: 1 } as const;

export interface Mover extends Obstacle {
  /** Where it was a tick ago, for the view to blend. */
  lastX: number;
  lastY: number;
  /** The velocity of a shot, of loot or of a knockback. */
  vx: number;
  vy: number;
  heading: number;
  /** The side by which it is going round something: -1 or 1, and 0 while the way is clear. */
  detour: number;
  /** Ticks since it was last hurt. */
  sinceHurt: number;
}

interface Hero extends Mover {
  hearts: number;
  sinceDash: number;
  sinceSwing: number;
  /** Ticks for which a press still waits. */
  dashWanted: number;
  swingWanted: number;
  aim: number;
  /** The place of the latest swing in its run of three, from 0. */
  combo: number;
  /** What the latest swing has already hit. */
  readonly struck: Set<Mover>;
  sandals: boolean;
  blade: boolean;
}

export type BossState =
  | 'decide'
  | 'idle'
  | 'waypoint'
  | 'chase'
  | 'shoot'
  | 'minions'
  | 'bounce'
  | 'roar'
  | 'fall';

export interface Boss extends Mover, Machine<BossState> {
  health: number;
  /** From 0 to 2. */
  phase: number;
  /** Ticks left of the warning before an attack. The state's own clock waits for it. */
  windUp: number;
  /** Ticks since it raised its axe, or -1. */
  axe: number;
  /** Where it is walking, or where the axe will land. */
  readonly target: Vector;
  readonly bounce: { count: number; factor: number; speed: number };
}

export type MinionState = 'rise' | 'crawl' | 'coil' | 'lunge' | 'rest';

export interface Minion extends Mover, Machine<MinionState> {
  health: number;
  /** The side from which it comes at the hero, as a heading. */
  readonly flank: number;
}

export interface Shot extends Mover {
  /** Knocked back by the sword: it now hurts the Minotaur. */
  returned: boolean;
}

export interface Stone extends Vector {
  ticksLeft: number;
}

export type LootKind = 'coin' | 'wine' | 'sandals' | 'blade';

export interface Loot extends Mover {
  readonly kind: LootKind;
  age: number;
}

export type EventKind =
  | LootKind
  | 'dash'
  | 'swing'
  | 'heavySwing'
  | 'hit'
  | 'heavyHit'
  | 'parry'
  | 'wound'
  | 'windUp'
  | 'axeRaised'
  | 'axeBlow'
  | 'shot'
  | 'shotSpent'
  | 'crash'
  | 'stone'
  | 'minionRises'
  | 'minionCoils'
  | 'minionDies'
  | 'roar'
  | 'fall';

export interface DuelEvent extends Readonly<Vector> {
  readonly kind: EventKind;
  readonly points: number;
}

export interface Duel {
  readonly tuning: Tuning;
  readonly random: Random;
  readonly collider: Collider<Mover>;
  readonly hero: Hero;
  readonly boss: Boss;
  readonly minions: Minion[];
  readonly shots: Shot[];
  readonly stones: Stone[];
  readonly loot: Loot[];
  readonly events: DuelEvent[];
  readonly tally: { wounds: number; parries: number; minions: number };
  outcome: Outcome;
  /** Ticks of fighting so far. */
  ticks: number;
  score: number;
}

const LONG_AGO = 10_000;
/** More than the Minotaur moves in a tick. */
const MAX_STEP = 24;

export function createMover(
  { x, y }: Readonly<Vector>,
  halfWidth: number,
  halfHeight: number,
  layer: number,
): Mover {
  return {
    x,
    y,
    halfWidth,
    halfHeight,
    layer,
    lastX: x,
    lastY: y,
    vx: 0,
    vy: 0,
    heading: 0,
    detour: 0,
    sinceHurt: LONG_AGO,
  };
}

export function createDuel(seed: number, tuning: Tuning): Duel {
  const hero: Hero = {
    ...createMover(HERO_START, 10, 8, LAYER.none),
    hearts: tuning.heroHearts,
    sinceDash: LONG_AGO,
    sinceSwing: LONG_AGO,
    dashWanted: 0,
    swingWanted: 0,
    aim: 0,
    combo: 0,
    struck: new Set(),
    sandals: false,
    blade: false,
  };
  const boss: Boss = {
    ...createMover(BOSS_START, 27, 18, LAYER.boss),
    heading: Math.PI,
    state: 'idle',
    ticks: 0,
    health: tuning.bossHealth,
    phase: 0,
    windUp: 0,
    axe: -1,
    target: { ...BOSS_START },
    bounce: { count: 0, factor: 1, speed: 0 },
  };
  const collider = new Collider<Mover>(ARENA, MAX_STEP);

  collider.add(boss);
  return {
    tuning,
    random: new Random(seed),
    collider,
    hero,
    boss,
    minions: [],
    shots: [],
    stones: [],
    loot: [],
    events: [],
    tally: { wounds: 0, parries: 0, minions: 0 },
    outcome: 'playing',
    ticks: 0,
    score: 0,
  };
}

/** Records what happened, and scores its points. */
export function emit(duel: Duel, kind: EventKind, at: Readonly<Vector>, points = 0): void {
  duel.score += points;
  duel.events.push({ kind, x: at.x, y: at.y, points });
}
