// Moves what follows a track, and lets decks carry what stands on them.
import { cos, lerp, TURN } from '../../../../core/math.ts';
import { TOUCH } from '../../../../core/tile-collider.ts';
import { LAYER, MOVABLE, type Shape, SOLID } from '../components.ts';
import { bottomOf, type World } from '../world.ts';

export function followTracks(world: World): void {
  for (const { shape, track } of world.tracked) {
    // It slows toward each end, which gives time to step on and off.
    const share = 0.5 - cos((TURN * world.ticks) / track.period) / 2;
    shape.x = lerp(track.from.x, track.to.x, share);
    shape.y = lerp(track.from.y, track.to.y, share);
    if (shape.layer === LAYER.deck) carryRiders(world, shape);
  }
}

/** A box a little above and below the deck's top, where its riders' feet are. */
const feet = { x: 0, y: 0, halfWidth: 0, halfHeight: 0 };

/** After a deck has moved: brings along what stood on it, and lifts what it has risen into. */
export function carryRiders({ collider, entities }: World, deck: Shape): void {
  const top = deck.y - deck.halfHeight;
  const dy = deck.y - deck.lastY;
  feet.x = deck.lastX;
  feet.y = top;
  feet.halfWidth = deck.halfWidth;
  feet.halfHeight = Math.abs(dy) + 1;
  for (const rider of collider.overlapping(feet, MOVABLE)) {
    const riding = entities[rider.entity].body?.support === deck.entity;
    const scooped = bottomOf(rider) > top && bottomOf(rider) <= top - dy + TOUCH;
    if (riding || scooped)
      collider.move(rider, riding ? deck.x - deck.lastX : 0, top - bottomOf(rider), 1, SOLID & ~LAYER.deck);
  }
}
