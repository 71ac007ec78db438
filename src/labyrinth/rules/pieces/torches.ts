// A torch goes out with a hiss when it is shot, and in silence by hand. A guardian can light it again.
import type { Deed } from '../hunter/deed.ts';
import type { LightSource } from '../light/source.ts';
import type { World } from '../world.ts';

export const isTorch = ({ kind }: LightSource): boolean => kind === 'wall-torch' || kind === 'hanging-torch';

export function setLight(world: World, source: LightSource, lit: boolean): void {
  if (source.lit === lit) return;
  source.lit = lit;
  world.events.push({ type: lit ? 'light-on' : 'light-out', source });
}

export const snuff: Deed<LightSource> = {
  reach: 1.3,
  seconds: () => 0.4,
  targets: ({ lights, hunter: { x, y } }) =>
    lights.within(x - 2, y - 2, x + 2, y + 2).filter((source) => source.lit && isTorch(source)),
  placeOf: (torch) => torch,
  perform: (world, torch) => setLight(world, torch, false),
};
