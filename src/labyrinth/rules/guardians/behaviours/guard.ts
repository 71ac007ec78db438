// A calm defender takes a post by the treasure and watches the way in. Once the posts are all taken,
// the rest stand farther out, each on its own approach.
import { distance } from '../../../../core/math.ts';
import { indexOf } from '../../space/grid.ts';
import { ROUTE_LENGTH } from '../../space/route.ts';
import { followRoute, goTo, hasArrived, keepWatch, lookAbout, planRoute } from '../orders.ts';
import type { Behaviour } from './behaviour.ts';

/** The walk from the treasure within which a defender makes straight for its post, in cells. */
const INNER_RING = 20;
/** Seconds for which it watches the way in before it glances elsewhere: the hunter's chance. */
const WATCH = 7;

export const guard: Behaviour = {
  name: 'guard',
  applies: (_, guardian) => guardian.role === 'defend',
  act(world, guardian) {
    const { defence } = world.garrison;
    const { walkSpeed, runSpeed } = guardian.traits;
    const cell = indexOf(world.terrain, guardian);
    const walk = defence.walkFrom(cell);
    const post = defence.postOf(guardian);
    const surplus = walk - INNER_RING - (post ? 0 : guardian.id);
    if (surplus > 1 && surplus < Infinity) {
      if (!hasArrived(guardian)) return;
      guardian.gait.route.trace(world.paths.ways, defence.field, cell, Math.min(ROUTE_LENGTH, surplus));
      followRoute(world, guardian, runSpeed);
      return;
    }
    if (!post) {
      lookAbout(world, guardian, WATCH);
      return;
    }
    goTo(world, guardian, post, walkSpeed);
    // It has been jostled off its post.
    if (hasArrived(guardian) && distance(guardian, post) > 1) planRoute(world, guardian);
    keepWatch(world, guardian, WATCH, post.heading);
  },
};
