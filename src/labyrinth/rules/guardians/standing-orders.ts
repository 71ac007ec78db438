// A post, a beat or a bed that the maze's author gave a guardian. They hold until the garrison is roused.
import type { Post } from '../agents/guardian-mind.ts';
import type { World } from '../world.ts';
import type { Guardian } from './guardian.ts';

export function isUnderOrders({ garrison }: World, { ownPost, round }: Guardian): boolean {
  return (ownPost ?? round) !== undefined && garrison.wariness.state !== 'roused';
}

/** Its own post, or else the one that it holds as a defender. */
export function postOf(world: World, guardian: Guardian): Post | undefined {
  const { defence } = world.garrison;
  if (!isUnderOrders(world, guardian)) return defence.postOf(guardian);
  defence.release(guardian);
  return guardian.ownPost;
}
