// What can happen during a tick. The view and the sound each turn these into effects.
import type { Cabinet, Cell, GuardianKind, Lock, Weapon } from '../../../maze-compiler/maze.ts';
import type { PieceWith } from '../../../maze-compiler/things.ts';
import type { Vector } from '../../core/math.ts';
import type { Barrier } from './barriers.ts';
import type { Pace } from './command.ts';
import type { Clue, Thought, Vigilance } from './agents/guardian-mind.ts';
import type { FirePot } from './guardians/fire.ts';
import type { Gesture, Guardian, GuardianState } from './guardians/guardian.ts';
import type { Evidence } from './guardians/vigilance.ts';
import type { Task } from './hunter/hands.ts';
import type { Cloud } from './hunter/smoke.ts';
import type { LightSource } from './light/source.ts';
import type { Footing } from './pieces/floors.ts';
import type { Hiding } from './pieces/jars.ts';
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

/** What has hurt the hunter, and from where. */
export interface Harm {
  readonly by: GuardianKind | 'spikes' | 'fire';
  readonly from: Readonly<Vector>;
  readonly damage: number;
}

export type WorldEvent =
  /** One pull of the trigger. Only the scattergun has several traces. */
  | { readonly type: 'hunter-fired'; readonly weapon: Weapon; readonly traces: readonly Trace[] }
  | { readonly type: 'hunter-stepped'; readonly pace: Pace; readonly footing: Footing }
  | ({ readonly type: 'hunter-hit' } & Harm)
  /** The trigger was pulled with nothing to fire. */
  | { readonly type: 'hunter-misfired' }
  | { readonly type: 'task-begun'; readonly task: Task }
  /** A guardian has turned, or is out of reach, before the hands were done with it. */
  | { readonly type: 'hunter-foiled'; readonly by: 'turning' | 'distance' }
  /** Something that the hunter caused, which carried `range` cells' walk and reached so many guardians. */
  | {
      readonly type: 'noise';
      readonly at: Vector;
      readonly range: number;
      readonly clue: Clue;
      readonly hearers: number;
    }
  | { readonly type: 'weapon-changed'; readonly weapon: Weapon }
  | { readonly type: 'guardian-stepped'; readonly guardian: Guardian }
  | { readonly type: 'guardian-wound-up'; readonly guardian: Guardian; readonly seconds: number }
  | { readonly type: 'guardian-fixed-aim'; readonly guardian: Guardian }
  /** A hound's bite is a very short shot. */
  | { readonly type: 'guardian-fired'; readonly guardian: Guardian; readonly trace: Trace }
  /** One per guardian and shot. `damage` is 0 when a shield took it all. */
  | {
      readonly type: 'guardian-hit';
      readonly guardian: Guardian;
      readonly at: Point;
      readonly damage: number;
      /** It was worth more: in the heel, or from close by on a calm guardian. */
      readonly surprised: boolean;
      readonly killed: boolean;
    }
  | { readonly type: 'guardian-shouted'; readonly guardian: Guardian }
  /** It has woken, dozed off, been stopped or been started again. */
  | { readonly type: 'guardian-changed'; readonly guardian: Guardian; readonly was: GuardianState }
  | { readonly type: 'guardian-gestured'; readonly guardian: Guardian; readonly gesture: Gesture }
  | { readonly type: 'guardian-robbed'; readonly guardian: Guardian }
  /** The garrison has new evidence, or with none has eased to a lower state. */
  | {
      readonly type: 'garrison-stirred';
      readonly was: Vigilance;
      readonly evidence: Evidence | undefined;
      readonly at: Vector | undefined;
    }
  | { readonly type: 'fire-thrown' | 'fire-landed'; readonly pot: FirePot }
  | { readonly type: 'gong-rung' | 'gong-unhooked'; readonly gong: Cell }
  /** Its alertness, role or plan has changed, for the reason that `thought` names. */
  | { readonly type: 'mind-changed'; readonly guardian: Guardian; readonly thought: Thought }
  /** An agent has given new orders. `guardian` is undefined for the hunter's. */
  | { readonly type: 'ordered'; readonly guardian: Guardian | undefined; readonly orders: object }
  /** A mind's remark for whoever studies the game. `guardian` is undefined for the hunter's. */
  | {
      readonly type: 'noted';
      readonly guardian: Guardian | undefined;
      readonly text: string;
      readonly at: Vector | undefined;
    }
  | { readonly type: 'pebble-thrown'; readonly from: Point; readonly velocity: Point }
  | { readonly type: 'pebble-landed'; readonly at: Point }
  | { readonly type: 'smoke-burst'; readonly cloud: Cloud }
  /** The tile has become floor, or is so no longer. `by` is undefined unless a guardian did it. */
  | { readonly type: 'tile-opened'; readonly cell: Cell; readonly was: Barrier; readonly by?: Guardian }
  | {
      readonly type: 'tile-shut';
      readonly cell: Cell;
      readonly is: Barrier;
      readonly by?: Guardian;
    }
  /** A blow of the hands on a cracked wall. */
  | { readonly type: 'battered'; readonly cell: Cell }
  | { readonly type: 'tripped'; readonly piece: 'lever' | 'plate'; readonly cell: Cell; readonly lock: Lock }
  | ({ readonly type: 'hid' } & Hiding)
  | { readonly type: 'came-out'; readonly jar: Cell; readonly by: Guardian | undefined }
  | { readonly type: 'shrine-touched' | 'resumed'; readonly shrine: Cell }
  /** The hunter has come up to a door without its key. */
  | { readonly type: 'door-locked'; readonly door: Door }
  /** A torch, or the glow that leaves and comes back with the treasure. */
  | { readonly type: 'light-out' | 'light-on'; readonly source: LightSource }
  /** One that is `displaced` has left the floor, to be dropped again out of a gate's way. */
  | { readonly type: 'picked-up' | 'dropped' | 'displaced'; readonly pickup: Pickup }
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

export type EventOf<Type extends WorldEvent['type']> = WorldEvent & { readonly type: Type };
