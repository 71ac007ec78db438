// The items that hover over the floor. Each has its row in pickup-looks.ts, from which its piece's look is made.
import type { Maze } from '../../../../maze-compiler/maze.ts';
import { meaningsOf, piecesWith } from '../../../../maze-compiler/things.ts';
import type { Pickup, PickupKind } from '../../rules/things.ts';
import type { ActorContext } from '../actors/actor-context.ts';
import { BLACK } from '../actors/colours.ts';
import { Placement } from '../actors/placement.ts';
import { SPRITE } from '../actors/sprite-atlas.ts';
import { lookOf } from '../pickup-looks.ts';
import type { PieceLook } from './look.ts';
import { drawGlints } from './sparkle.ts';

/** The pickups that may be dropped in play. */
const IS_DROPPED: Partial<Record<PickupKind, (maze: Maze) => boolean>> = {
  key: ({ guardians }) => guardians.some(({ key }) => key),
  loot: ({ guardians }) => guardians.some(({ loot }) => loot),
  weapon: () => true,
  bolts: () => true,
};

const root = new Placement();

function draw(context: ActorContext, pickup: Pickup): void {
  const { models, sprites, now } = context;
  const { x, y } = pickup;
  const { model, tint, pose } = lookOf(pickup);
  root.stand(x, y, 0.45 + 0.04 * Math.sin(now.time * 2 + x), now.time * 1.3 + y);
  sprites.ink(SPRITE.shadow, BLACK, 1, 0.4).floor(x, y, 0.5);
  sprites.ink(SPRITE.ring, tint, 0.45).floor(x, y, 0.62);
  sprites.ink(SPRITE.glow, tint, 0.3).halo(root, 1, 0, -0.2);
  drawGlints(context, root, tint, 2, 0.4);
  models[model].rest();
  pose?.(root, models[model]);
  models[model].place(root).draw({ tint, dimmest: 1, litAt: pickup, rim: 0.6 });
}

function lookOfKind(kind: PickupKind): PieceLook<Pickup> {
  return {
    files: meaningsOf(kind).map((meaning) => lookOf({ ...meaning, kind, x: 0, y: 0 } as Pickup).model),
    isImplied: IS_DROPPED[kind],
    near: ({ nearby }) => nearby.things.pickups.filter((pickup) => pickup.kind === kind),
    draw,
  };
}

export const PICKUPS = Object.fromEntries(
  piecesWith('isPickup').map((kind) => [kind, lookOfKind(kind)]),
) as Record<PickupKind, PieceLook<Pickup>>;
