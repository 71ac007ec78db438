// What follows from where the hunter stands and how hurt: healing, visibility and the spread of shots.
import { TICK_SECONDS } from '../../../core/time.ts';
import { heal, since } from '../body.ts';
import { lightAt } from '../guardians/lamps.ts';
import type { World } from '../world.ts';
import { spreadOf } from './weapons.ts';

/** Seconds for which the flash of a loud weapon lights the hunter. */
const FLASH = 0.4;

export function updateCondition(world: World): void {
  const { hunter, parameters } = world;
  if (since(world, hunter.hurtAt) > parameters['hunter.recoveryDelay']) {
    const healable = hunter.stock * parameters['hunter.recoveryLimit'] - hunter.health;
    if (healable > 0) heal(hunter, Math.min(healable, parameters['hunter.recoveryRate'] * TICK_SECONDS));
  }
  const flashing = hunter.weapon !== 'crossbow' && since(world, hunter.firedAt) < FLASH;
  hunter.visibility = hunter.hiding ? 0 : flashing ? 1 : lightAt(world, hunter);
  hunter.spread = spreadOf(world);
}
