// When the HUD and the sound start to warn that the next hit or two will kill.
import type { Hunter } from '../../rules/hunter/hunter.ts';

export function isNearDeath({ health, stock }: Hunter): boolean {
  return health <= stock * 0.3;
}
