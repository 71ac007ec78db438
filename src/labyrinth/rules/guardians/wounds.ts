// What a hit does to a guardian.
import { type Kind, KINDS } from '../../../../maze-compiler/kinds.ts';
import { wound } from '../body.ts';
import type { Point } from '../events.ts';
import { drop } from '../pickups.ts';
import type { World } from '../world.ts';
import { alert, makeNoise } from './alertness.ts';
import type { Guardian } from './guardian.ts';
import { noteLoss } from './losses.ts';
import { standDown } from './protection.ts';
import { dropEverything } from './states.ts';

export interface Blow {
  readonly at: Point;
  /** 0 when a shield took it. */
  readonly damage: number;
  /** It is worth `guardian.surprise` times as much. */
  readonly isTelling?: boolean;
  /** It is no shot of the hunter's, so it gives nobody away and is no kill. */
  readonly isMishap?: boolean;
}

export function strikeGuardian(world: World, guardian: Guardian, blow: Blow): void {
  const surprised = blow.isTelling === true && blow.damage > 0;
  const damage = blow.damage * (surprised ? world.parameters['guardian.surprise'] : 1);
  if (damage > 0) wound(guardian, damage, world.tick);
  const killed = guardian.health === 0;
  world.events.push({ type: 'guardian-hit', guardian, at: blow.at, damage, surprised, killed });
  if (killed) fall(world, guardian);
  if (blow.isMishap) return;
  if (killed) world.tally.kills++;
  else alert(world, guardian, 'ambushed', { x: world.hunter.x, y: world.hunter.y, isSure: true });
}

function fall(world: World, guardian: Guardian): void {
  guardian.diedAt = world.tick;
  dropEverything(world, guardian);
  standDown(world, guardian);
  noteLoss(world, guardian);
  world.crowd.remove(guardian);
  if (!guardian.isStatue) world.alertCounts[guardian.alertness]--;
  const { arm }: Kind = KINDS[guardian.kind];
  const shots = arm ? world.parameters[`${arm}.spoils`] : 0;
  if (arm && shots > 0) drop(world, { kind: 'weapon', weapon: arm }, guardian, shots);
  for (const item of guardian.carries.splice(0)) drop(world, item, guardian);
  makeNoise(world, guardian, world.parameters['noise.fall'], 'found-fallen');
}
