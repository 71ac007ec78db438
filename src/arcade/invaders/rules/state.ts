// All that a game of Invaders is made of. Positions are centres, and y runs down the playfield.
import type { Vector } from '../../../core/math.ts';
import type { Random } from '../../../core/random.ts';
import type { Outcome } from '../../../core/rules.ts';
import type { Creature } from './creatures.ts';
import type { Placed } from './shape.ts';
import type { Tuning } from './tuning.ts';

/** The keys held during one tick. */
export interface Command {
  readonly left: boolean;
  readonly right: boolean;
  readonly fire: boolean;
}

export type Side = 'ally' | 'enemy' | 'neutral';

/** A ship, a missile, a bunker or a gift. It is dead at 0 lives. */
export interface Entity extends Placed {
  readonly side: Side;
  lives: number;
  /** Pixels a second, over the latest tick. */
  vx: number;
  vy: number;
}

export interface Ship extends Entity {
  /** The last that it fired. */
  missile: Entity | undefined;
}

export interface Enemy extends Ship {
  readonly creature: Creature;
  readonly fullLives: number;
  /** Its place in the block, from the block's origin. It keeps it through a dive. */
  readonly slot: Readonly<Vector>;
  flight: 'marching' | 'diving' | 'returning';
}

/** The formation. `x` and `y` are its origin; the box holds the slots of the ships still alive. */
export interface Block extends Vector {
  readonly box: { left: number; right: number; bottom: number };
  direction: 1 | -1;
  /** Pixels a second, and chance a second, both before haste. */
  speed: number;
  fireProbability: number;
  /** Pixels covered so far. */
  marched: number;
  /** How many ships it started with. */
  readonly size: number;
}

export type Power = 'trident' | 'wind' | 'walls' | 'life';

export interface Gift extends Entity {
  readonly power: Power;
}

export type InvadersEvent =
  | {
      readonly kind:
        | 'marched'
        | 'dropped'
        | 'multiplier-rose'
        | 'multiplier-lost'
        | 'ship-hit'
        | 'wave-began'
        | 'bunkers-built';
    }
  | { readonly kind: 'fired' | 'dived' | 'wounded' | 'missiles-met'; readonly entity: Entity }
  | { readonly kind: 'killed'; readonly entity: Entity; readonly points: number }
  | { readonly kind: 'chipped'; readonly bunker: Entity; readonly index: number; readonly colour: number }
  | { readonly kind: 'gift-taken'; readonly power: Power }
  | { readonly kind: 'wave-cleared'; readonly points: number };

export interface State {
  readonly tuning: Tuning;
  readonly random: Random;
  readonly events: InvadersEvent[];
  outcome: Outcome;
  ticks: number;

  readonly ship: Ship;
  readonly bunkers: readonly Entity[];
  readonly enemies: Enemy[];
  block: Block;
  mystery: Entity | undefined;
  /** Of both sides. */
  readonly missiles: Entity[];
  readonly gifts: Gift[];

  score: number;
  /** Missiles in a row that have hit an enemy, and the last of them. */
  readonly streak: { hits: number; missile: Entity | undefined };
  /** From 1. */
  wave: number;
  /** Ticks left of each power that wears off. */
  readonly powers: { trident: number; wind: number };
  /** Ticks since the block was cleared, since the last dive, and since the mystery ship was seen. */
  readonly since: { cleared: number; dive: number; mystery: number };
  readonly tally: { kills: number; shots: number };
}
