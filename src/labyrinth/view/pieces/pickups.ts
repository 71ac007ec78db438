// The items that can be picked up. Each has its row in pickup-looks.ts, from which its piece's look is made.
import type { Maze } from '../../../../maze-compiler/maze.ts';
import { meaningsOf, piecesWith } from '../../../../maze-compiler/things.ts';
import type { Vector } from '../../../core/math.ts';
import type { Pickup, PickupKind } from '../../rules/things.ts';
import type { ActorContext } from '../actors/actor-context.ts';
import { BLACK } from '../actors/colours.ts';
import { scatter, swell } from '../actors/curves.ts';
import { Placement } from '../actors/placement.ts';
import { SPRITE } from '../actors/sprite-atlas.ts';
import { ageOf } from '../context.ts';
import { lookOf, type PickupLook } from '../pickup-looks.ts';
import type { PieceLook } from './look.ts';
import { drawSigned } from './signs.ts';
import { drawGlints } from './sparkle.ts';

/** The pickups that may be dropped in play. */
const IS_DROPPED: Partial<Record<PickupKind, (maze: Maze) => boolean>> = {
  key: ({ guardians }) => guardians.some(({ key }) => key),
  loot: ({ guardians }) => guardians.some(({ loot }) => loot),
  weapon: () => true,
  bolts: () => true,
};

/** What is dropped jumps so many cells, for so many seconds. */
const TOSS = { height: 0.6, seconds: 0.5 } as const;

/** A pickup near the eye, with the look that is made for it once. */
interface Shown extends Readonly<Vector> {
  readonly pickup: Pickup;
  readonly look: PickupLook;
}

const root = new Placement();

function draw(context: ActorContext, { x, y, pickup, look }: Shown): void {
  const { models, sprites, nearby, now } = context;
  const { model, tint, pose, lies, isSlight } = look;
  const toss = TOSS.height * swell(ageOf(context, nearby.droppedAt(pickup)), -TOSS.seconds / 3, TOSS.seconds);
  if (lies) root.stand(x, y, toss, scatter(x + 3 * y) * 7);
  else root.stand(x, y, toss + 0.45 + 0.04 * Math.sin(now.time * 2 + x), now.time * 1.3 + y);
  const heart = { x, y, z: root.z + (lies ? 0.25 : 0) };
  if (!isSlight) {
    sprites.ink(SPRITE.shadow, BLACK, 1, 0.4).floor(x, y, 0.5);
    sprites.ink(SPRITE.glow, tint, 0.3).halo(heart, 1, 0, -0.2);
  }
  sprites.ink(SPRITE.ring, tint, 0.45).floor(x, y, isSlight ? 0.3 : 0.62);
  drawGlints(context, heart, tint, 2, 0.4);
  models[model].rest();
  pose?.(root, models[model]);
  models[model].place(root);
  const shading = { tint, dimmest: 1, litAt: pickup, rim: 0.6 };
  if ('lock' in pickup) drawSigned(context, models[model], pickup.lock, shading);
  else models[model].draw(shading);
}

function lookOfKind(kind: PickupKind): PieceLook<Shown> {
  return {
    files: meaningsOf(kind).flatMap((meaning) => [
      lookOf({ ...meaning, kind, x: 0, y: 0 } as Pickup).model,
      ...('lock' in meaning ? ['signs'] : []),
    ]),
    isImplied: IS_DROPPED[kind],
    near: ({ nearby }) =>
      nearby.things.pickups
        .filter((pickup) => pickup.kind === kind)
        .map((pickup) => ({ x: pickup.x, y: pickup.y, pickup, look: lookOf(pickup) })),
    draw,
  };
}

export const PICKUPS = Object.fromEntries(
  piecesWith('isPickup').map((kind) => [kind, lookOfKind(kind)]),
) as Record<PickupKind, PieceLook<Shown>>;
