// A searching guardian hurries to its lead, then tries the places nearby where someone could hide from
// there. After a while it gives up.
import { since } from '../../body.ts';
import { placeAt } from '../../space/grid.ts';
import { isClear } from '../../space/sight.ts';
import type { World } from '../../world.ts';
import { relax } from '../alertness.ts';
import type { Guardian } from '../guardian.ts';
import { goToCell, goToLead, lookAbout } from '../orders.ts';
import type { Behaviour } from './behaviour.ts';

/** The walk from the lead within which it searches, in cells. */
const RADIUS = 9;
/** Seconds spent at each place. */
const PEER = 0.8;

export const search: Behaviour = {
  name: 'search',
  applies: (_, guardian) => guardian.alertness === 'searching',
  act(world, guardian) {
    const { walkSpeed, runSpeed } = guardian.traits;
    const there = goToLead(world, guardian, runSpeed);
    guardian.gait.watching = guardian.seesHunter;
    if (there < 0) return;
    if (there > world.parameters['guardian.searchTime']) {
      relax(world, guardian, 'calm', 'gave-up');
      return;
    }
    lookAbout(world, guardian, PEER);
    if (since(world, guardian.gait.arrivedAt) < PEER) return;
    const place = hidingPlace(world, guardian);
    if (place >= 0) goToCell(world, guardian, place, (walkSpeed + runSpeed) / 2);
  },
};

/** A cell near the lead, for choice one that is out of sight and that no searcher has just tried. */
function hidingPlace(world: World, guardian: Guardian): number {
  const { terrain, random } = world;
  const { sweptAt } = world.garrison;
  const place = { x: 0, y: 0 };
  const chosen = world.paths.to(guardian.lead).best(RADIUS, (cell) => {
    placeAt(place, terrain, cell);
    const hidden = !isClear(terrain, guardian.x, guardian.y, place.x, place.y);
    const tried = sweptAt[cell] > guardian.memory.leadAt;
    if (!hidden) sweptAt[cell] = world.tick;
    return (hidden ? 1 : 0) + (tried ? 0 : 1) + random.next();
  });
  if (chosen >= 0) sweptAt[chosen] = world.tick;
  return chosen;
}
