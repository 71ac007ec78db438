// Every sprite of Invaders, on three layers: the floor, the bunkers, which are repainted as they wear
// away, and all that moves.
import { addShapes, type Shapes } from '../../kit/shapes.ts';
import type { Sprite } from '../../kit/sprite.ts';
import type { ArcadeStage } from '../../kit/stage.ts';
import { CREATURES, SWORDFISH } from '../rules/creatures.ts';
import type { Shape } from '../rules/shape.ts';
import type { State } from '../rules/state.ts';
import { EMBLEMS, GALLEY, HARPOON, KRAKEN_VENOM, TRIDENT, VENOM } from '../rules/things.ts';
import { mosaic } from './mosaic.ts';
import { drawSeabeds } from './seabed.ts';

/** A shell's colour, by lives left: bare, bone and pearl. */
const SHELLS = [0x984830, 0xf4d8a8, 0xe4f0ff];

export interface Art extends Shapes {
  /** From the shallows to the abyss. */
  readonly seabeds: readonly Sprite[];
  /** In the order of the state's. */
  readonly bunkers: readonly Sprite[];
  spriteOf(shape: Shape, lives: number): Sprite;
}

export function addArt(stage: ArcadeStage, state: State): Art {
  const floor = stage.addLayer({ opaque: true, crisp: true });
  const bunkerLayer = stage.addLayer();
  const layer = stage.addLayer();
  const sprites = new Map<Shape, Sprite[]>();
  for (const shape of [
    GALLEY,
    HARPOON,
    TRIDENT,
    VENOM,
    KRAKEN_VENOM,
    ...SWORDFISH,
    ...Object.values(EMBLEMS),
  ])
    sprites.set(shape, [layer.add(mosaic(shape))]);
  for (const shape of Object.values(CREATURES).flatMap((creature) => creature.poses)) {
    sprites.set(
      shape,
      SHELLS.map((shell) => layer.add(mosaic(shape, shell))),
    );
  }
  return {
    ...addShapes(layer),
    seabeds: drawSeabeds(state.tuning.waves.length).map((seabed) => floor.add(seabed)),
    bunkers: state.bunkers.map((bunker) => bunkerLayer.add(mosaic(bunker.shape))),
    spriteOf(shape, lives) {
      const variants = sprites.get(shape) ?? [];
      return variants[Math.min(lives, variants.length) - 1];
    },
  };
}
