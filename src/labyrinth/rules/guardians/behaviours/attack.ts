// A fighting guardian that sees the hunter closes to its range and shoots when its turn comes. Between
// shots, and when a comrade is in the way, it steps aside.
import { cos, distance, headingTo, sin, TURN } from '../../../../core/math.ts';
import { since } from '../../body.ts';
import { isClear } from '../../space/sight.ts';
import type { World } from '../../world.ts';
import { isComradeInTheWay, tryToAim } from '../firing.ts';
import type { Guardian } from '../guardian.ts';
import { goTo, hasArrived, stand } from '../orders.ts';
import type { Behaviour } from './behaviour.ts';

/** It closes in from the first share of its range to the second. The gap keeps it from dithering. */
const CLOSE_IN = { from: 0.85, to: 0.55 } as const;
/** The length of a sidestep in cells, and the seconds that it stands between two. */
const SIDESTEP = 1.3;
const STEADY = 0.5;

export const attack: Behaviour = {
  name: 'attack',
  applies: (_, guardian) => guardian.alertness === 'fighting' && guardian.seesHunter,
  act(world, guardian) {
    const { traits, gait, lead } = guardian;
    gait.watching = true;
    tryToAim(world, guardian);
    const closing = !hasArrived(guardian) && gait.pace === traits.runSpeed;
    const tooFar = distance(guardian, lead) > traits.range * (closing ? CLOSE_IN.to : CLOSE_IN.from);
    // A hound winds up on the run. The others plant their feet.
    if (guardian.windUp > 0 && !(guardian.kind === 'hound' && tooFar)) stand(world, guardian);
    else if (tooFar) goTo(world, guardian, lead, traits.runSpeed);
    else if (closing) stand(world, guardian);
    else if (since(world, gait.arrivedAt) > STEADY) sidestep(world, guardian);
  },
};

function sidestep(world: World, guardian: Guardian): void {
  const { random, terrain } = world;
  const { lead, traits } = guardian;
  if (guardian.kind === 'warden' && !isComradeInTheWay(world, guardian)) return;
  const heading =
    headingTo(guardian, lead) + (random.chance(0.5) ? TURN : -TURN) / 4 + random.between(-0.4, 0.4);
  const place = {
    x: guardian.x + cos(heading) * SIDESTEP,
    y: guardian.y + sin(heading) * SIDESTEP,
  };
  if (!world.paths.ways.isStraight(guardian, place, guardian.shape.radius)) return;
  if (isClear(terrain, place.x, place.y, lead.x, lead.y)) goTo(world, guardian, place, traits.runSpeed / 2);
}
