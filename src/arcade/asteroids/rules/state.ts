// All that a game of Asteroids is made of. Angles are radians from +x toward +y, which is down.
import type { Vector } from '../../../core/math.ts';
import type { Random } from '../../../core/random.ts';
import type { Outcome } from '../../../core/rules.ts';
import type { Tuning } from './tuning.ts';

/** The keys held during one tick. */
export interface Command {
  readonly main: boolean;
  readonly reverse: boolean;
  readonly left: boolean;
  readonly right: boolean;
  readonly fire: boolean;
}

export interface Mover extends Vector {
  /** Pixels a second. */
  vx: number;
  vy: number;
}

export interface Body extends Mover {
  angle: number;
  /** Radians a second. */
  spin: number;
  /** No corner of the outline lies farther from the centre. */
  readonly size: number;
  /** The corners, around the centre and before turning. */
  readonly outline: readonly Readonly<Vector>[];
}

export interface Ship extends Body {
  fuel: number;
  /** The engines that burned during the latest tick. */
  readonly burning: Record<Exclude<keyof Command, 'fire'>, boolean>;
  safeTicks: number;
  tridentTicks: number;
  /** Until a held key fires again. Letting go sets it to 0. */
  repeatTicks: number;
}

export interface Saucer extends Body {
  reloadTicks: number;
  /** It leaves once it has crossed the field. */
  ticksLeft: number;
}

export interface Shot extends Mover {
  ticksLeft: number;
  /** Set when contacts are found. The shot is removed in the same tick. */
  hit: boolean;
}

export const POWERS = ['aegis', 'trident', 'nova'] as const;
export type Power = (typeof POWERS)[number];

export interface Gift extends Mover {
  readonly power: Power;
  ticksLeft: number;
}

export type AsteroidsEvent =
  | { readonly kind: 'fired' | 'ship-hit' | 'extra-life' | 'wave-began' | 'wave-cleared' }
  | { readonly kind: 'asteroid-broke' | 'saucer-broke'; readonly body: Body; readonly points: number }
  | { readonly kind: 'saucer-came' | 'saucer-fired'; readonly body: Body }
  | { readonly kind: 'gift-taken'; readonly power: Power };

export interface State {
  readonly tuning: Tuning;
  readonly random: Random;
  readonly events: AsteroidsEvent[];
  outcome: Outcome;
  ticks: number;

  readonly ship: Ship;
  readonly asteroids: Body[];
  readonly shots: Shot[];
  saucer: Saucer | undefined;
  readonly saucerShots: Shot[];
  readonly gifts: Gift[];

  lives: number;
  score: number;
  multiplier: number;
  /** Since the multiplier last changed. */
  multiplierTicks: number;
  nextLifeScore: number;
  /** From 1. */
  wave: number;
  /** Since the field was cleared. */
  restTicks: number;
  /** Since a saucer was last seen. */
  saucerTicks: number;
  readonly tally: { asteroids: number; saucers: number; bestMultiplier: number };
}
