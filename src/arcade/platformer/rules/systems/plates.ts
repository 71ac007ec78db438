// A plate that bears enough mass holds its gate open.
import { LAYER, MOVABLE } from '../components.ts';
import { emit, type World } from '../world.ts';

export function pressPlates(world: World): void {
  const { collider, entities, tuning } = world;
  for (const { shape, plate } of world.plates) {
    let load = 0;
    for (const { entity } of collider.overlapping(shape, MOVABLE)) load += entities[entity].body?.mass ?? 0;
    const gate = entities[plate.gate].shape;
    // A gate never closes on a body.
    const pressed =
      load >= tuning.plateMass || (plate.pressed && collider.overlapping(gate, MOVABLE).length > 0);
    if (pressed === plate.pressed) continue;
    plate.pressed = pressed;
    gate.layer = pressed ? LAYER.none : LAYER.fixture;
    emit(world, 'gate', gate.x, gate.y);
  }
}
