// A hound that crosses the hunter's fresh scent follows it, nose down, a little slower than the hunter
// walks. Keeping on the move outlasts it; hiding does not.
import type { Vector } from '../../../../core/math.ts';
import { ticksIn } from '../../../../core/time.ts';
import type { World } from '../../world.ts';
import { alert } from '../alertness.ts';
import type { Guardian } from '../guardian.ts';
import { goTo } from '../orders.ts';
import type { Behaviour } from './behaviour.ts';

export const track: Behaviour = {
  name: 'track',
  applies: (world, guardian) => guardian.kind === 'hound' && sniff(world, guardian) !== undefined,
  act(world, guardian) {
    const onward = sniff(world, guardian) ?? guardian;
    alert(world, guardian, 'scented', onward);
    goTo(world, guardian, onward, guardian.traits.walkSpeed * 1.3);
  },
};

function sniff(world: World, hound: Guardian): Readonly<Vector> | undefined {
  return world.scent.follow(world.terrain, hound, world.tick - ticksIn(world.parameters['hound.scent']));
}
