// What a hit does to a guardian.
import { rememberPose, wound } from '../body.ts';
import type { Point } from '../events.ts';
import type { World } from '../world.ts';
import { alert, makeNoise } from './alertness.ts';
import { lowerAim } from './firing.ts';
import type { Guardian } from './guardian.ts';
import { standDown } from './protection.ts';

/** How far the clatter of a falling guardian is heard, in cells. */
const CLATTER = 5;

export interface Blow {
  readonly at: Point;
  /** 0 when a shield took it. */
  readonly damage: number;
}

export function strikeGuardian(world: World, guardian: Guardian, blow: Blow): void {
  const surprised = guardian.alertness === 'calm' && blow.damage > 0;
  const damage = blow.damage * (surprised ? world.parameters['guardian.surprise'] : 1);
  if (damage > 0) wound(guardian, damage, world.tick);
  const killed = guardian.health === 0;
  world.events.push({ type: 'guardian-hit', guardian, at: blow.at, damage, surprised, killed });
  if (killed) fall(world, guardian);
  else alert(world, guardian, 'ambushed', world.hunter);
}

function fall(world: World, guardian: Guardian): void {
  guardian.diedAt = world.tick;
  guardian.speed = guardian.suspicion = 0;
  guardian.seesHunter = false;
  rememberPose(guardian);
  lowerAim(world, guardian);
  standDown(world, guardian);
  world.garrison.unfound.push({ x: guardian.x, y: guardian.y });
  world.crowd.remove(guardian);
  world.alertCounts[guardian.alertness]--;
  world.tally.kills++;
  makeNoise(world, guardian, CLATTER, 'heard');
}
