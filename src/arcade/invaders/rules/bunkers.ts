// The bunkers, each with its own copy of its pixels, to be worn away one by one.
import { createEntity } from './entity.ts';
import { boxesMeet, erode } from './shape.ts';
import type { Entity, State } from './state.ts';
import { BUNKER } from './things.ts';
import { FIELD, type Tuning } from './tuning.ts';

export function createBunkers({ bunkerCount, bunkerY }: Tuning): Entity[] {
  return Array.from({ length: bunkerCount }, (_, i) => {
    const shape = { ...BUNKER, pixels: BUNKER.pixels.slice() };
    return createEntity('neutral', shape, (FIELD.width * (i + 1)) / (bunkerCount + 1), bunkerY);
  });
}

export function rebuildBunkers({ bunkers, events }: State): void {
  for (const bunker of bunkers) bunker.shape.pixels.set(BUNKER.pixels);
  events.push({ kind: 'bunkers-built' });
}

/** Erases the bunkers' pixels that the entity touches, and returns how many there were. */
export function chipBunkers(state: State, entity: Entity): number {
  const before = state.events.length;
  for (const bunker of state.bunkers) if (boxesMeet(bunker, entity)) chip(state, bunker, entity);
  return state.events.length - before;
}

function chip({ events }: State, bunker: Entity, entity: Entity): void {
  erode(bunker, entity, (index) => {
    events.push({ kind: 'chipped', bunker, index, colour: bunker.shape.pixels[index] });
  });
}
