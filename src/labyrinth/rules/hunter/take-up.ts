// Changing the weapon in hand.
import type { Weapon } from '../../../../maze-compiler/maze.ts';
import { ticksIn } from '../../../core/time.ts';
import type { World } from '../world.ts';

export const CHANGE_TICKS = ticksIn(0.3);

/** The crossbow can be taken up empty, and no other. */
export function takeUp(world: World, weapon: Weapon): void {
  const { hunter } = world;
  if (weapon === hunter.weapon || (hunter.ammunition[weapon] === 0 && weapon !== 'crossbow')) return;
  hunter.weapon = weapon;
  hunter.readyAt = Math.max(hunter.readyAt, world.tick + CHANGE_TICKS);
  world.events.push({ type: 'weapon-changed', weapon });
}
