// Every sprite of Invaders, on three layers: the floor, the bunkers, which are repainted as they wear
// away, and all that moves.
import { addShapes, type Shapes } from '../../kit/shapes.ts';
import type { Sprite } from '../../kit/sprite.ts';
import type { ArcadeStage } from '../../kit/stage.ts';
import { CREATURES, SWORDFISH } from '../rules/creatures.ts';
import type { Shape } from '../rules/shape.ts';
import type { Power, State } from '../rules/state.ts';
import { AMPHORA, GALLEY, HARPOON, TRIDENT, VENOM } from '../rules/things.ts';
import { mosaic } from './mosaic.ts';
import { POWER_COLOURS } from './palette.ts';
import { SEABED } from './seabed.ts';

/** A shell's colour, by lives left: bare, bronze, and whole. */
const SHELLS = [0xb03830, 0xf0c890, 0xe4f0ff];

export interface Art extends Shapes {
  readonly seabed: Sprite;
  /** In the order of the state's. */
  readonly bunkers: readonly Sprite[];
  readonly gifts: Readonly<Record<Power, Sprite>>;
  spriteOf(shape: Shape, lives: number): Sprite;
}

export function addArt(stage: ArcadeStage, state: State): Art {
  const seabed = stage.addLayer({ opaque: true, crisp: true }).add(SEABED);
  const bunkerLayer = stage.addLayer();
  const layer = stage.addLayer();
  const sprites = new Map<Shape, Sprite[]>();
  for (const shape of [GALLEY, HARPOON, TRIDENT, VENOM, ...SWORDFISH])
    sprites.set(shape, [layer.add(mosaic(shape))]);
  for (const shape of Object.values(CREATURES).flatMap((creature) => creature.poses)) {
    sprites.set(
      shape,
      SHELLS.map((shell) => layer.add(mosaic(shape, shell))),
    );
  }
  const gift = (power: Power): Sprite => layer.add(mosaic(AMPHORA, POWER_COLOURS[power]));
  return {
    ...addShapes(layer),
    seabed,
    bunkers: state.bunkers.map((bunker) => bunkerLayer.add(mosaic(bunker.shape))),
    gifts: { trident: gift('trident'), wind: gift('wind'), walls: gift('walls'), life: gift('life') },
    spriteOf(shape, lives) {
      const variants = sprites.get(shape) ?? [];
      return variants[Math.min(lives, variants.length) - 1];
    },
  };
}
