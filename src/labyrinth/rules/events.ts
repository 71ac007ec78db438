// What can happen during a tick. The view and the sound each turn these into effects.
import type { Cabinet, Cell, Weapon } from '../../../maze-compiler/maze.ts';
import type { PieceWith } from '../../../maze-compiler/things.ts';
import type { Vector } from '../../core/math.ts';
import type { Pace } from './command.ts';
import type { Thought } from './agents/guardian-mind.ts';
import type { Guardian } from './guardians/guardian.ts';
import type { LightSource } from './light/source.ts';
import type { Door, Pickup } from './things.ts';

/** A place or a direction in space; `z` is the height above the floor. */
export interface Point extends Vector {
  z: number;
}

export type Surface =
  | PieceWith<'blocks'>
  | 'ceiling'
  | 'guardian'
  | 'shield'
  | 'hunter'
  /** The shot ran out of range and struck nothing. */
  | 'air';

/** The path of one bolt, pellet or beam. */
export interface Trace {
  readonly from: Point;
  readonly to: Point;
  readonly surface: Surface;
  /** A unit vector out of the surface struck. */
  readonly normal: Point;
}

export type WorldEvent =
  /** One pull of the trigger. Only the scattergun has several traces. */
  | { readonly type: 'hunter-fired'; readonly weapon: Weapon; readonly traces: readonly Trace[] }
  | { readonly type: 'hunter-stepped'; readonly pace: Pace }
  | { readonly type: 'hunter-hit'; readonly by: Guardian; readonly damage: number }
  | { readonly type: 'weapon-changed'; readonly weapon: Weapon }
  | { readonly type: 'guardian-stepped'; readonly guardian: Guardian }
  | { readonly type: 'guardian-wound-up'; readonly guardian: Guardian; readonly seconds: number }
  /** A hound's bite is a very short shot. */
  | { readonly type: 'guardian-fired'; readonly guardian: Guardian; readonly trace: Trace }
  /** One per guardian and shot. `damage` is 0 when a shield took it all. */
  | {
      readonly type: 'guardian-hit';
      readonly guardian: Guardian;
      readonly at: Point;
      readonly damage: number;
      readonly surprised: boolean;
      readonly killed: boolean;
    }
  | { readonly type: 'guardian-shouted'; readonly guardian: Guardian }
  /** Its alertness, role or plan has changed, for the reason that `thought` names. */
  | { readonly type: 'mind-changed'; readonly guardian: Guardian; readonly thought: Thought }
  | { readonly type: 'pebble-thrown' }
  | { readonly type: 'pebble-landed'; readonly at: Point }
  /** The tile has become floor: a cracked wall fell or a door opened. Light now passes through it. */
  | { readonly type: 'tile-opened'; readonly cell: Cell; readonly was: 'cracked' | 'door' }
  /** The hunter has come up to a door without its key. */
  | { readonly type: 'door-locked'; readonly door: Door }
  /** A torch was shot, or the treasure's glow left with it. */
  | { readonly type: 'light-out'; readonly source: LightSource }
  | { readonly type: 'picked-up'; readonly pickup: Pickup }
  /** `guardian` is undefined for the hunter. */
  | {
      readonly type: 'teleported';
      readonly guardian: Guardian | undefined;
      readonly from: Vector;
      readonly to: Vector;
    }
  | { readonly type: 'cabinet-entered'; readonly cabinet: Cabinet }
  | { readonly type: 'cabinet-left'; readonly cabinet: Cabinet; readonly won: boolean }
  | { readonly type: 'treasure-taken' }
  | { readonly type: 'alarm'; readonly cause: 'fallen' | 'treasure' }
  | { readonly type: 'ended'; readonly outcome: 'won' | 'lost' };
