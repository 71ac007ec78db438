// A calm guardian in the hunting role walks to whatever nearby place has gone longest without a visit,
// looks about, and walks on. Each marks where it has been, so together they spread over the maze.
import { since } from '../../body.ts';
import { goToCell, lookAbout } from '../orders.ts';
import type { Behaviour } from './behaviour.ts';

/** The longest leg of a patrol, and how far around its ends counts as visited, in cells. */
const LEG = 14;
const SWEPT = 8;
/** Seconds spent looking about between legs. */
const PAUSE = 1.2;

export const patrol: Behaviour = {
  name: 'patrol',
  applies: () => true,
  act(world, guardian) {
    const { tick, random } = world;
    const { sweptAt } = world.garrison;
    lookAbout(world, guardian, PAUSE);
    if (since(world, guardian.gait.arrivedAt) < PAUSE) return;
    const stalest = world.paths.to(guardian).best(LEG, (cell, walk) => {
      if (walk < SWEPT) sweptAt[cell] = tick;
      return walk + random.between(0, 6) - sweptAt[cell];
    });
    if (stalest < 0) return;
    goToCell(world, guardian, stalest, guardian.traits.walkSpeed * (tick < world.alarmUntil ? 1.4 : 1));
    // It claims the place now, so that nobody follows it there.
    world.paths.to(guardian.goal).best(SWEPT, (cell) => (sweptAt[cell] = tick));
  },
};
