// Gives each guardian its share of a tick. Those near the hunter move on every tick and think ten
// times a second. Remote ones take longer strides, less often, and think once or twice a second.
import { distance } from '../../../core/math.ts';
import { TICK_SECONDS, TICKS_PER_SECOND } from '../../../core/time.ts';
import { THOUGHT_TICKS } from '../agents/mind.ts';
import { heal, rememberPose, since } from '../body.ts';
import { isSpiked } from '../pieces/spikes.ts';
import type { World } from '../world.ts';
import { keepTrack } from './evidence.ts';
import { burn } from './fire.ts';
import { holdAim } from './firing.ts';
import { finishGesture } from './gestures.ts';
import type { Guardian } from './guardian.ts';
import { moveGuardian } from './legs.ts';
import { missTheDead } from './losses.ts';
import { weighRole } from './protection.ts';
import { wakeToAlarm } from './states.ts';
import { think } from './think.ts';
import { fadeWariness } from './vigilance.ts';
import { strikeGuardian } from './wounds.ts';

/** Cells from the hunter beyond which a guardian can neither see nor be seen. */
const REMOTE = 44;
/** And beyond which no noise or shout can bring it into the game. */
const FARAWAY = 120;
/** Ticks between two moves of a remote guardian, and between two thoughts. */
const REMOTE_MOVE = 10;
const THINK = { near: THOUGHT_TICKS, remote: 30, faraway: 60 } as const;

export function rememberGuardians({ guardians, garrison: { isRemote } }: World): void {
  for (let id = 0; id < isRemote.length; id++) if (!isRemote[id]) rememberPose(guardians[id]);
}

export function updateGuardians(world: World): void {
  const { guardians, garrison } = world;
  garrison.defence.survey();
  garrison.marksmanship.follow(world.hunter.feet);
  for (let id = 0, due = world.tick % REMOTE_MOVE; id < guardians.length; id++) {
    if (id === due) due += REMOTE_MOVE;
    else if (garrison.isRemote[id]) continue;
    const guardian = guardians[id];
    if (guardian.health === 0) continue;
    if (guardian.state === 'awake') update(world, guardian);
    else if (guardian.state === 'asleep') wakeToAlarm(world, guardian);
  }
  if (world.firePots.length > 0) burn(world);
  missTheDead(world);
  fadeWariness(world);
  for (const event of world.events) keepTrack(world, event);
}

function update(world: World, guardian: Guardian): void {
  const { parameters, hunter, tick } = world;
  const { id } = guardian;
  const { isRemote, canBeRemote } = world.garrison;
  const seconds = (isRemote[id] ? REMOTE_MOVE : 1) * TICK_SECONDS;
  if (
    guardian.health < guardian.stock &&
    since(world, guardian.hurtAt) > parameters['guardian.recoveryDelay']
  ) {
    heal(guardian, parameters['guardian.recoveryRate'] * seconds);
  }
  if (tick >= guardian.weighAt) {
    guardian.weighAt += TICKS_PER_SECOND;
    weighRole(world, guardian);
  }
  if (guardian.gesture && tick >= guardian.gesture.endsAt) finishGesture(world, guardian);
  if (tick >= guardian.thinkAt) {
    const gap = canBeRemote ? distance(guardian, hunter) : 0;
    const period = gap > FARAWAY ? THINK.faraway : gap > REMOTE ? THINK.remote : THINK.near;
    isRemote[id] = Number(gap > REMOTE);
    guardian.thinkAt = tick + period;
    think(world, guardian, period * TICK_SECONDS);
    if (guardian.state === 'asleep') return;
  }
  if (guardian.windUp > 0) holdAim(world, guardian, seconds);
  moveGuardian(world, guardian, seconds);
  if (isSpiked(world, guardian)) {
    const at = { x: guardian.x, y: guardian.y, z: 0 };
    strikeGuardian(world, guardian, { at, damage: parameters['spikes.damage'], isMishap: true });
  }
  if (isRemote[id]) rememberPose(guardian);
}
