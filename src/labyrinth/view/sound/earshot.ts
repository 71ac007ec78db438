// How a sound reaches the listener: from which side, how loudly, and through how much stone.
import { angleBetween, clamp, distance, headingTo, type Vector } from '../../../core/math.ts';
import type { Panning } from '../../../platform/audio/sound.ts';
import type { Thought } from '../../rules/agents/guardian-mind.ts';
import type { Pose } from '../../rules/body.ts';
import { indexOf } from '../../rules/space/grid.ts';
import { walkToHunter } from '../../rules/space/hearing.ts';
import { castRay, type RayHit } from '../../rules/space/sight.ts';
import type { World } from '../../rules/world.ts';

/** Cells at which a kind of sound has faded to nothing. */
export const CARRY = { faint: 9, quiet: 16, plain: 28, loud: 40, far: 80 } as const;

/** The muffling of a sound just round a corner, and the cells of detour that make it complete. */
const WALLS = { corner: 0.4, detour: 20 };
/** A little dullness tells behind from ahead, which panning cannot. */
const BEHIND_MUFFLE = 0.15;
/** Short of 1, since a sound in one ear alone is unpleasant. */
const WIDEST_PAN = 0.85;

const obstacle: RayHit = { cell: -1, normalX: 0, normalY: 0 };

/** Where a sound made at `source` is heard from, or undefined if it is out of earshot. */
export function placeSound(
  world: World,
  source: Readonly<Vector>,
  carry: number,
  listener: Readonly<Pose>,
): Panning | undefined {
  const { hunter, terrain } = world;
  const straight = distance(listener, source);
  if (straight >= carry) return undefined;
  const bearing = angleBetween(listener.heading, headingTo(listener, source));
  // A shut door or a jar does not muffle its own sound.
  const isInView =
    castRay(terrain, listener.x, listener.y, source.x, source.y, obstacle) > 1 ||
    obstacle.cell === indexOf(terrain, source);
  const detour = isInView || listener !== hunter ? 0 : walkToHunter(world, source.x, source.y) - straight;
  const muffle = isInView
    ? BEHIND_MUFFLE * Math.max(0, -Math.cos(bearing))
    : clamp(WALLS.corner + detour / WALLS.detour, WALLS.corner, 1);
  return {
    gain: (1 - straight / carry) ** 1.5,
    pan: Math.sin(bearing) * WIDEST_PAN * Math.min(1, straight),
    muffle,
  };
}

/** A change of role is muttered; any other change of mind is called out. */
export function isMuttered(thought: Thought): boolean {
  return thought === 'defending' || thought === 'hunting';
}

/** How far a change of mind is heard, and so captioned. */
export function carryOfThought(thought: Thought): number {
  return isMuttered(thought) ? CARRY.quiet : CARRY.loud;
}
