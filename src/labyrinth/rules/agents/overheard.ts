// Makes an event of each change in an agent's orders, so that a replay can show them as they were given.
import type { Guardian } from '../guardians/guardian.ts';
import type { World } from '../world.ts';
import type { Kit, Mind, Senses } from './mind.ts';

/** With no `guardian`, the mind is the hunter's. An agent that repeats itself gives the same object. */
export function overheard<OwnKit extends Kit<unknown>, OwnSenses extends Senses, Orders extends object>(
  mind: Mind<OwnKit, OwnSenses, Orders>,
  world: World,
  guardian?: Guardian,
): Mind<OwnKit, OwnSenses, Orders> {
  return (kit) => {
    const think = mind(kit);
    let latest: Orders | undefined;
    return (senses) => {
      const orders = think(senses);
      if (orders !== latest) world.said.push({ type: 'ordered', guardian, orders: orders ?? {} });
      return (latest = orders);
    };
  };
}
