// Seeded random streams. Rules, bots and cosmetic effects each draw from their own, so that a spark
// on screen never changes a game.
import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

export const LARGEST_SEED = 2 ** 32 - 1;

const STREAMS = ['rules', 'bot', 'cosmetic', 'aim', 'guardians'] as const;

export class Random {
  private generator: ReturnType<typeof xoroshiro128plus>;

  constructor(seed: number, stream: (typeof STREAMS)[number] = 'rules') {
    this.generator = xoroshiro128plus(seed);
    // Each jump starts a sequence that no other overlaps. The first also parts neighbouring seeds.
    for (let jumps = 0; jumps <= STREAMS.indexOf(stream); jumps++) this.generator.jump();
  }

  /** Splits off a stream that no other overlaps. Only the last of `STREAMS` has room after it for this. */
  split(): Random {
    const part = new Random(0);
    part.generator = this.generator.clone();
    this.generator.jump();
    return part;
  }

  /** From 0 up to, but not including, 1. */
  next(): number {
    return uniformFloat32(this.generator);
  }

  between(min: number, max: number): number {
    return min + (max - min) * this.next();
  }

  /** A whole number from `min` to `max`, both included. */
  integer(min: number, max: number): number {
    return min + Math.floor(this.next() * (max - min + 1));
  }

  chance(probability: number): boolean {
    return this.next() < probability;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.integer(0, items.length - 1)];
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const mixed = [...items];
    for (let last = mixed.length - 1; last > 0; last--) {
      const other = this.integer(0, last);
      [mixed[last], mixed[other]] = [mixed[other], mixed[last]];
    }
    return mixed;
  }
}

/** How many values `scramble` has. */
export const SCRAMBLES = 2 ** 24;

/** A whole number that looks random, but is always the same for the same two, such as a cell's place. */
export function scramble(x: number, y: number): number {
  const mixed = Math.imul(x * 2003 + y, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 8;
}
