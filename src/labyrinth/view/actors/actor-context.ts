// What every actor draws with.
import type { ViewContext } from '../context.ts';
import type { Model } from './model.ts';
import type { Sprites } from './sprites.ts';

export interface ActorContext extends ViewContext {
  /** The models that this maze needs, by name. */
  readonly models: Readonly<Record<string, Model>>;
  readonly sprites: Sprites;
}
