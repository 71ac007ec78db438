// What everything among the actors draws with.
import { TICK_SECONDS } from '../../../core/time.ts';
import type { World } from '../../rules/world.ts';
import type { ViewContext } from '../context.ts';
import type { Models } from './load-models.ts';
import type { Look } from './look.ts';
import type { Nearby } from './nearby.ts';
import type { Solids } from './solids.ts';
import type { Sprites } from './sprites.ts';

export interface Studio {
  readonly context: ViewContext;
  readonly world: World;
  readonly models: Models;
  readonly nearby: Nearby;
  readonly look: Look;
  readonly solids: Solids;
  readonly sprites: Sprites;
  /** The moment that this frame shows. */
  readonly now: {
    /** How far it lies between the previous tick and the latest, from 0 to 1. */
    blend: number;
    /** Seconds since the previous frame, and since the start. */
    step: number;
    time: number;
  };
}

/** Seconds from the tick `then` to the moment shown. */
export function ageOf({ world, now }: Studio, then: number): number {
  return (world.tick - then + now.blend) * TICK_SECONDS;
}
