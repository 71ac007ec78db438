// An entity is a bag of components, and a component is plain data: numbers, flags and the ids of other
// entities. All behaviour is in systems/. Counters are in ticks.
import type { Vector } from '../../../core/math.ts';
import type { Obstacle } from '../../../core/tile-collider.ts';
import type { PieceKind } from './level.ts';

export const LAYER = { none: 0, hero: 1, crate: 2, fixture: 4, deck: 8, trigger: 16 } as const;
export const MOVABLE = LAYER.hero | LAYER.crate;
/** What stops a body. */
export const SOLID = MOVABLE | LAYER.fixture | LAYER.deck;
export const NOBODY = -1;

export interface Shape extends Obstacle {
  readonly entity: number;
  /** Where it was a tick ago, for the view to blend. */
  lastX: number;
  lastY: number;
}

export interface Body {
  /** An infinite mass never moves. */
  mass: number;
  /** While it rides on a deck, relative to that deck. */
  vx: number;
  vy: number;
  /** The sum of the forces of this tick. */
  forceX: number;
  forceY: number;
  /** A collision pushed it up on the latest tick. */
  resting: boolean;
  /** The entity that it rests on, or NOBODY. */
  support: number;
}

export interface Runner {
  facing: number;
  /** The way that it is being steered: -1, 0 or 1. */
  steering: number;
  jumpHeld: boolean;
  /** Ticks for which a press of jump still waits. */
  jumpWanted: number;
  /** Ticks for which it may still jump, having left the ground. */
  grace: number;
  /** The share of a full jump that the last ground gives. */
  footing: number;
  /** It is rising from a jump, which letting go cuts short. */
  jumping: boolean;
  pushing: boolean;
  /** Ticks of flight left in the balloon that it holds. */
  balloon: number;
  /** Ticks left until it comes back, after a fall. */
  fallen: number;
  /** The entity at whose home it comes back. */
  checkpoint: number;
}

/** Goes to and fro between two points, whatever is in the way. */
export interface Track {
  readonly from: Readonly<Vector>;
  readonly to: Readonly<Vector>;
  /** Ticks for the way there and back. */
  readonly period: number;
}

export interface Components {
  body: Body;
  runner: Runner;
  track: Track;
  /** Holds itself at its home height, and sinks under a load. */
  floater: { readonly stiffness: number; readonly drag: number };
  spring: { readonly impulse: number; firedAt: number };
  /** Opens `gate` while it bears enough. */
  plate: { readonly gate: number; pressed: boolean };
  /** Does something when the hero touches it, and then rests until the tick `spentUntil`. */
  trigger: { spentUntil: number };
}

export interface Entity extends Partial<Components> {
  readonly kind: PieceKind;
  readonly shape: Shape;
  /** Where its shape started. */
  readonly home: Readonly<Vector>;
}

/** An entity that has these components. */
export type With<Name extends keyof Components> = Entity & Pick<Components, Name>;
