// Every sprite of Asteroids, on two layers: the chart, and all that moves over it.
import { addShapes, type Shapes } from '../../kit/shapes.ts';
import type { Sprite } from '../../kit/sprite.ts';
import type { ArcadeStage } from '../../kit/stage.ts';
import type { Power } from '../rules/state.ts';
import { CHART } from './chart.ts';
import { drawGift, FACET, FLAME, SAUCER, SHIP, SUN, TAIL } from './drawings.ts';

type Name = 'chart' | 'ship' | 'flame' | 'saucer' | 'sun' | 'tail' | 'facet' | Power;
export type Art = Shapes & Readonly<Record<Name, Sprite>>;

export function addArt(stage: ArcadeStage): Art {
  const chart = stage.addLayer({ opaque: true, crisp: true }).add(CHART);
  const layer = stage.addLayer();
  return {
    ...addShapes(layer),
    chart,
    ship: layer.add(SHIP),
    flame: layer.add(FLAME),
    saucer: layer.add(SAUCER),
    sun: layer.add(SUN),
    tail: layer.add(TAIL),
    facet: layer.add(FACET),
    aegis: layer.add(drawGift('aegis')),
    trident: layer.add(drawGift('trident')),
    nova: layer.add(drawGift('nova')),
  };
}
