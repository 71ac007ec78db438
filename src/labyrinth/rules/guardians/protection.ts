// The two instincts. About once a second a guardian weighs how well the treasure would be protected
// without it: well enough, and it goes hunting; too poorly, and it comes back to defend.
//
//   potential = Σ over the other defenders of (1 + nearness) ÷ 2 ÷ guardians at the start
//               − 0.1 × its own nearness + a random amount
//
// Only defenders count. If hunters counted too, the whole garrison would swing together.
import type { Role } from '../agents/guardian-mind.ts';
import { indexOf } from '../space/grid.ts';
import type { World } from '../world.ts';
import type { Guardian } from './guardian.ts';
import { isUnderOrders, postOf } from './standing-orders.ts';

/** How much being near the treasure inclines a guardian to stay. The farthest leave first. */
const ATTACHMENT = 0.1;

export function weighRole(world: World, guardian: Guardian): void {
  const { role } = guardian;
  weigh(world, guardian);
  if (guardian.role === role || isUnderOrders(world, guardian)) return;
  world.events.push({
    type: 'mind-changed',
    guardian,
    thought: guardian.role === 'hunt' ? 'hunting' : 'defending',
  });
}

/** A role that its mind orders is taken up at once, and kept for as long as the order is. */
export function orderRole(world: World, guardian: Guardian, role: Role | undefined): void {
  guardian.orderedRole = role;
  if (role && role !== guardian.role) weighRole(world, guardian);
}

/** Gives out the first roles. All start as defenders, and weigh up in turn from the farthest in. */
export function assignRoles(world: World): void {
  const ranked = world.guardians
    .filter(({ state }) => state === 'awake')
    .map((guardian) => ({ guardian, nearness: nearnessOf(world, guardian) }))
    .sort((a, b) => a.nearness - b.nearness || 0);
  for (const { guardian, nearness } of ranked) give(world, guardian, protectionAt(world, nearness));
  for (const { guardian } of ranked) weigh(world, guardian);
  for (const { guardian } of ranked.reverse()) postOf(world, guardian);
}

/** Takes a guardian out of the defence. */
export function standDown(world: World, guardian: Guardian): void {
  give(world, guardian, 0);
  world.garrison.defence.release(guardian);
}

function weigh(world: World, guardian: Guardian): void {
  const { parameters, garrison } = world;
  const nearness = nearnessOf(world, guardian);
  if (nearness === -Infinity) {
    guardian.role = 'hunt';
  } else {
    const noise = parameters['protection.noise'];
    const others = garrison.protection - guardian.protection;
    guardian.potential = others - ATTACHMENT * nearness + guardian.dice.between(-noise, noise);
    if (guardian.potential > parameters['protection.high']) guardian.role = 'hunt';
    else if (guardian.potential < parameters['protection.low']) guardian.role = 'defend';
  }
  guardian.role = guardian.orderedRole ?? guardian.role;
  if (guardian.role === 'defend') give(world, guardian, protectionAt(world, nearness));
  else standDown(world, guardian);
}

/** `-Infinity` for a guardian with no way to the treasure, which stays out of the count. */
function nearnessOf({ garrison: { defence }, terrain }: World, guardian: Guardian): number {
  return defence.nearness(defence.walkFrom(indexOf(terrain, guardian)));
}

function protectionAt(world: World, nearness: number): number {
  return Math.max(0, 1 + nearness) / 2 / world.garrison.strength;
}

function give({ garrison }: World, guardian: Guardian, protection: number): void {
  garrison.protection += protection - guardian.protection;
  guardian.protection = protection;
}
