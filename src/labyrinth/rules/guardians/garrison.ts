// What the guardians know and decide together.
import type { Vector } from '../../../core/math.ts';
import type { Ways } from '../space/ways.ts';
import { Defence } from './defence.ts';
import type { Guardian } from './guardian.ts';

export interface Garrison {
  readonly defence: Defence;
  /** The protection that all the defenders give, kept as a running sum. */
  protection: number;
  /** How many are taking aim. */
  aiming: number;
  /** The one that is going round by a second route, and the heading from the hunter to the first. */
  flanker: Guardian | undefined;
  front: number;
  /** The dead that nobody has come upon yet. */
  readonly unfound: Readonly<Vector>[];
  /** By cell: the tick at which a guardian last looked round there, or set out to. */
  readonly sweptAt: Int32Array;
  /** By id: 1 for a guardian so far from the hunter that it is updated less often. */
  readonly isRemote: Uint8Array;
}

export function createGarrison(ways: Ways, treasure: number, size: number): Garrison {
  return {
    defence: new Defence(ways, treasure),
    protection: 0,
    aiming: 0,
    flanker: undefined,
    front: 0,
    unfound: [],
    sweptAt: new Int32Array(ways.tiles.length),
    isRemote: new Uint8Array(size),
  };
}
