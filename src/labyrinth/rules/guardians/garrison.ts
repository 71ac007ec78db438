// What the rules keep for all the guardians together.
import type { Comrade, GuardianMind, Moment } from '../agents/guardian-mind.ts';
import { NEVER } from '../body.ts';
import type { Ways } from '../space/ways.ts';
import { Defence } from './defence.ts';
import { Disturbances } from './disturbances.ts';
import type { Guardian } from './guardian.ts';
import type { Loss } from './losses.ts';
import { Marksmanship } from './marksmanship.ts';
import { Wariness } from './vigilance.ts';

export class Garrison {
  readonly defence: Defence;
  readonly wariness = new Wariness();
  /** By id: the minds, and 1 for a guardian so far from the hunter that it is updated less often. */
  minds: ReturnType<GuardianMind>[] = [];
  readonly isRemote: Uint8Array;
  /** Only the built-in mind is ever remote: any other could tell from that how far the hunter is. */
  canBeRemote = false;
  /** How many guardians there are, dead or alive, but for the dormant. */
  strength: number;
  /** The protection that all the defenders give, kept as a running sum. */
  protection = 0;
  /** How many are taking aim. */
  aiming = 0;
  readonly marksmanship = new Marksmanship();
  /** How many carry a lamp. */
  lamps = 0;
  /** The latest fire pot, and the tick from which another can be thrown. */
  fire: Moment | undefined;
  throwAt = 0;
  readonly disturbances = new Disturbances();
  /** The dead that have not yet been missed, and where the latest fell. */
  readonly losses: Loss[] = [];
  fallen: readonly Moment[] = [];
  /** No trail that was left before this tick can be smelt. */
  scentFrom = NEVER;
  /** The last to have set out for a gong, and the tick at which one was last rung. */
  ringer: Guardian | undefined;
  rungAt = NEVER;
  /** A route that was found before this tick is found again. */
  gatesMovedAt = NEVER;
  /** By cell: the tick at which a guardian on its rounds last stopped near it, or set out for there. */
  readonly visitedAt: Int32Array;
  /** The living, as every mind is told of them, and the tick at which they were listed. */
  roll: readonly Comrade[] = [];
  rollAt = NEVER;

  constructor(ways: Ways, treasure: number, guardians: readonly Guardian[]) {
    this.defence = new Defence(ways, treasure);
    this.visitedAt = new Int32Array(ways.tiles.length);
    this.isRemote = new Uint8Array(guardians.length);
    this.strength = guardians.filter(({ isStatue }) => !isStatue).length;
  }
}
