// What is left of a cracked wall that has fallen.
import { chanceAt } from './architecture.ts';
import type { CellContext } from './cell-context.ts';
import { NORTH } from './mesh-builder.ts';
import { PATCH } from './texture-atlas.ts';

const RUBBLE_STONES = 9;
/** One block of the wall as it stood. */
const RUBBLE = { ...PATCH.cracked, width: 11, height: 16 };

export function strewRubble({ stone, x, y }: CellContext): void {
  stone.face(x, y, NORTH);
  stone.shade = 1.5;
  for (let piece = 0; piece < RUBBLE_STONES; piece++) {
    const chance = (question: number): number => chanceAt(x * RUBBLE_STONES + piece, y, question);
    const radius = 0.08 + 0.1 * chance(14);
    const profile = [
      [radius, 0, 0],
      [radius * 0.8, radius * 0.7, 0.6],
      [0, radius * 0.8, 1],
    ] as const;
    stone.lathe(RUBBLE, [chance(15), chance(16)], profile, [0, 2 * Math.PI], 4 + (piece & 1));
  }
}
