// Gives each guardian its share of a tick. Those near the hunter move on every tick and think ten
// times a second. Those far away take longer strides, less often, and think twice a second.
import { TICK_SECONDS, TICKS_PER_SECOND } from '../../../core/time.ts';
import { heal, rememberPose, since } from '../body.ts';
import type { World } from '../world.ts';
import { holdAim } from './firing.ts';
import type { Guardian } from './guardian.ts';
import { moveGuardian } from './legs.ts';
import { think } from './mind.ts';
import { weighRole } from './protection.ts';

/** Cells from the hunter beyond which a guardian can neither see nor be seen. */
const REMOTE = 48;
/** Ticks between two moves of a remote guardian, and between two thoughts. */
const REMOTE_MOVE = 8;
const THINK = { near: 6, remote: 30 } as const;

export function rememberGuardians(world: World): void {
  for (const guardian of world.guardians) if (!guardian.memory.remote) rememberPose(guardian);
}

export function updateGuardians(world: World): void {
  for (const guardian of world.guardians) {
    if (guardian.memory.remote && (world.tick + guardian.id) % REMOTE_MOVE !== 0) continue;
    if (guardian.health > 0) update(world, guardian);
  }
}

function update(world: World, guardian: Guardian): void {
  const { parameters, hunter, tick } = world;
  const { memory } = guardian;
  const seconds = (memory.remote ? REMOTE_MOVE : 1) * TICK_SECONDS;
  if (since(world, guardian.hurtAt) > parameters['guardian.recoveryDelay']) {
    heal(guardian, parameters['guardian.recoveryRate'] * seconds);
  }
  if (tick >= memory.weighAt) {
    memory.weighAt += TICKS_PER_SECOND;
    weighRole(world, guardian);
  }
  if (tick >= memory.thinkAt) {
    memory.remote = (guardian.x - hunter.x) ** 2 + (guardian.y - hunter.y) ** 2 > REMOTE ** 2;
    const period = memory.remote ? THINK.remote : THINK.near;
    memory.thinkAt = tick + period;
    think(world, guardian, period * TICK_SECONDS);
    world.history.guardians[guardian.id].extend(guardian);
  }
  if (guardian.windUp > 0) holdAim(world, guardian, seconds);
  moveGuardian(world, guardian, seconds);
  if (memory.remote) rememberPose(guardian);
}
