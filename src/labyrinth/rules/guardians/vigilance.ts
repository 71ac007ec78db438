// What the garrison as a whole makes of the evidence so far.
import type { Vector } from '../../../core/math.ts';

export type Vigilance = 'at-ease' | 'wary' | 'roused';

export type Evidence =
  | 'dark-torch'
  | 'open-door'
  | 'missing-loot'
  | 'missing-comrade'
  | 'stopped-comrade'
  | 'fallen-comrade'
  | 'gunfire'
  | 'intruder'
  | 'gong'
  | 'treasure';

export class Wariness {
  /** From 0 to 1. */
  level = 0;
  state: Vigilance = 'at-ease';
  /** The latest thing to have raised it, and where. */
  cause: (Readonly<Vector> & { readonly evidence: Evidence }) | undefined;
}
