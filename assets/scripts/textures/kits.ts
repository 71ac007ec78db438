// What each theme makes its pieces of. `pieces.ts` paints the same things from each kit, so that a player knows them anywhere.
import type { Theme } from '../../../maze-compiler/maze.ts';
import * as cistern from './cistern/pigments.ts';
import * as forge from './forge/pigments.ts';
import { GOLD, IVORY, SOOT } from './materials.ts';
import { gear, rosette } from './motifs.ts';
import * as palace from './palace/pigments.ts';
import { type Pigment, pigment } from './plate.ts';
import { placed, type Shape } from './shapes.ts';

export interface Kit {
  readonly stone: Pigment;
  readonly pebbles: readonly Pigment[];
  /** The floor where feet have worn it. */
  readonly worn: Pigment;
  readonly metal: Pigment;
  readonly clay: Pigment;
  readonly glaze: Pigment;
  /** A carpet's field, its border, and the thread of its ornaments. */
  readonly wool: readonly [Pigment, Pigment, Pigment];
  /** About 40 texels across. */
  readonly emblem: Shape;
}

const CHALK = pigment(0xd8d0c0);

export const KITS: Readonly<Record<Theme, Kit>> = {
  palace: {
    stone: palace.LIMESTONE,
    pebbles: [CHALK, pigment(0xa8b4c8), pigment(0x6c7488), palace.SCHIST],
    worn: pigment(0xf4e4bc),
    metal: GOLD,
    clay: pigment(0xc87844),
    glaze: SOOT,
    wool: [palace.RED, palace.LAPIS, GOLD],
    emblem: rosette(20),
  },
  cistern: {
    stone: cistern.TUFA,
    pebbles: [CHALK, CHALK, cistern.SLATE, cistern.TUFA],
    worn: pigment(0xe0d4b0),
    metal: pigment(0x78c8a8),
    clay: pigment(0xd89060),
    glaze: cistern.WATER,
    wool: [pigment(0xb8445c), cistern.WATER, IVORY],
    emblem: placed(cistern.FISH, 4, 0),
  },
  forge: {
    stone: forge.BASALT,
    pebbles: [CHALK, pigment(0x9c98a0), forge.SCORIA, forge.CHARRED],
    worn: pigment(0xb4acac),
    metal: forge.BRONZE,
    clay: pigment(0xb06c48),
    glaze: SOOT,
    wool: [pigment(0x8c2c48), SOOT, GOLD],
    emblem: gear(19, 10),
  },
};
