// A badly wounded guardian breaks off, runs to somewhere out of the hunter's sight, and heals there.
// With nowhere to go, it turns and fights.
import { ticksIn } from '../../../../core/time.ts';
import { since, wounds } from '../../body.ts';
import { placeAt } from '../../space/grid.ts';
import { isClear } from '../../space/sight.ts';
import type { World } from '../../world.ts';
import { relax } from '../alertness.ts';
import type { Guardian } from '../guardian.ts';
import { goToCell, hasArrived } from '../orders.ts';
import type { Behaviour } from './behaviour.ts';

/** The longest run for cover, in cells. */
const FLIGHT = 14;
/** It comes out with this share of its health, or after this many seconds if it heals too slowly. */
const HEALED = 0.8;
const LONGEST_REST = 30;
/** Seconds for which it fights when cornered, before it looks for cover again. */
const LAST_STAND = 4;
/** Seconds in hiding, with no sign of the hunter, after which it no longer counts as fighting. */
const OUT_OF_IT = 5;

export const retreat: Behaviour = {
  name: 'retreat',
  applies(world, guardian) {
    if (guardian.alertness === 'calm' || world.tick < guardian.memory.corneredUntil) return false;
    return (
      guardian.behaviour === 'retreat' || 1 - wounds(guardian) < world.parameters['guardian.retreatBelow']
    );
  },
  act(world, guardian) {
    const { memory, lead } = guardian;
    const justHurt = memory.startedAt === world.tick;
    if (world.garrison.flanker === guardian) world.garrison.flanker = undefined;
    guardian.gait.watching = hasArrived(guardian);
    if (!hasArrived(guardian)) return;
    if (guardian.alertness === 'fighting' && since(world, memory.leadAt) > OUT_OF_IT)
      relax(world, guardian, 'searching', 'lost');

    const healed = 1 - wounds(guardian) >= Math.max(HEALED, world.parameters['guardian.retreatBelow']);
    if (healed || since(world, memory.startedAt) > LONGEST_REST) {
      memory.corneredUntil = world.tick + ticksIn(healed ? 0.6 : LONGEST_REST);
      relax(world, guardian, 'searching', 'healed');
    } else if (justHurt || isClear(world.terrain, guardian.x, guardian.y, lead.x, lead.y)) {
      const cover = findCover(world, guardian);
      if (cover < 0) memory.corneredUntil = world.tick + ticksIn(LAST_STAND);
      else goToCell(world, guardian, cover, guardian.traits.runSpeed);
      if (cover >= 0 && justHurt)
        world.events.push({ type: 'mind-changed', guardian, thought: 'retreating' });
    }
  },
};

/** A cell out of the hunter's sight and well away from them, that the guardian can reach first. */
function findCover(world: World, guardian: Guardian): number {
  const { terrain, paths } = world;
  const { lead } = guardian;
  const place = { x: 0, y: 0 };
  const fromHunter = paths.to(lead);
  return paths.to(guardian).best(FLIGHT, (cell, walk) => {
    placeAt(place, terrain, cell);
    const headStart = Math.min(FLIGHT * 1.5, fromHunter.walkFrom(cell, FLIGHT * 1.5));
    if (headStart <= walk || isClear(terrain, lead.x, lead.y, place.x, place.y)) return -Infinity;
    return headStart - walk / 2;
  });
}
