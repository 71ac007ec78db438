// After a defeat, a hunter who has touched a shrine may go on from it. What was opened, taken or felled
// stays so, but a treasure stolen since goes back: the shrine may be on the wrong side of the alarm's gates.
import type { Cell } from '../../../../maze-compiler/maze.ts';
import { returnTreasure } from '../goal.ts';
import { sendHome } from '../guardians/states.ts';
import { centreOf } from '../space/grid.ts';
import type { World } from '../world.ts';

export interface Refuge {
  readonly shrine: Cell;
  readonly hadTreasure: boolean;
}

export function touchShrine(world: World, shrine: Cell): void {
  const { refuge, hunter } = world;
  if (refuge?.shrine === shrine && refuge.hadTreasure === hunter.hasTreasure) return;
  world.refuge = { shrine, hadTreasure: hunter.hasTreasure };
  world.events.push({ type: 'shrine-touched', shrine });
}

export const canResume = ({ outcome, refuge }: World): boolean => outcome === 'lost' && refuge !== undefined;

export function resume(world: World): void {
  const { hunter, refuge } = world;
  if (!refuge || !canResume(world)) return;
  world.outcome = 'playing';
  world.tally.resumes++;
  if (hunter.hasTreasure && !refuge.hadTreasure) returnTreasure(world);
  hunter.health = hunter.stock;
  hunter.hiding = hunter.task = undefined;
  hunter.standAt(centreOf(refuge.shrine));
  sendHome(world);
  world.events.push({ type: 'resumed', shrine: refuge.shrine });
}
