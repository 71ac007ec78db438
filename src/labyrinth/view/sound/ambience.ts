// The sounds that go on without an event: a heartbeat, the treasure's chime, snores, flames and spikes.
import type { Vector } from '../../../core/math.ts';
import { TICK_SECONDS, ticksIn } from '../../../core/time.ts';
import { isNearDeath } from '../../rules/body.ts';
import { SPIKES, untilSpikes } from '../../rules/pieces/spikes.ts';
import { centreOf } from '../../rules/space/grid.ts';
import type { World } from '../../rules/world.ts';
import { call, type Cue, from, piece } from './cue.ts';
import { GUARDIAN_VOICES } from './guardian-voices.ts';
import { PIECE_VOICES } from './piece-voices.ts';
import { CARRY } from './earshot.ts';
import { VOICES } from './voices.ts';

/** Ticks from one to the next. Sleepers take turns, in so many slots of a breath. */
const EVERY = { heartbeat: ticksIn(0.9), chime: ticksIn(2.6), flames: ticksIn(0.5), snore: ticksIn(0.8) };
const SNORE_SLOTS = 4;

function spikeCues(world: World, listener: Readonly<Vector>): Cue[] {
  const { parameters, tick, things } = world;
  const [before, now] = [untilSpikes({ parameters, tick: tick - 1 }), untilSpikes(world)];
  const hasPassed = (moment: number): boolean => before > moment && now <= moment;
  const sound =
    (now > before + TICK_SECONDS && PIECE_VOICES.spikesSink) ||
    (hasPassed(0) && PIECE_VOICES.spikesRise) ||
    (hasPassed(SPIKES.warning) && PIECE_VOICES.spikesStir);
  return sound
    ? things.near(listener, CARRY.faint).spikes.map((cell) => piece(cell, sound, CARRY.faint))
    : [];
}

export function ambienceOf(world: World, listener: Readonly<Vector>): Cue[] {
  const { hunter, maze, tick, crowd, firePots } = world;
  const cues = maze.spikes.length > 0 ? spikeCues(world, listener) : [];
  if (tick % EVERY.heartbeat === 0 && isNearDeath(hunter)) cues.push({ sound: VOICES.heartbeat });
  if (tick % EVERY.chime === 0 && !hunter.hasTreasure)
    cues.push(from(centreOf(maze.treasure), VOICES.treasureChime, CARRY.quiet));
  if (tick % EVERY.flames === 0)
    for (const pot of firePots)
      if (tick >= pot.landsAt) cues.push(from(pot, GUARDIAN_VOICES.flames, CARRY.quiet));
  if (tick % EVERY.snore === 0) {
    for (const guardian of crowd.near(listener.x, listener.y, CARRY.quiet, [])) {
      const isItsTurn = (tick / EVERY.snore + guardian.id) % SNORE_SLOTS === 0;
      if (guardian.state === 'asleep' && isItsTurn)
        cues.push(call(guardian, GUARDIAN_VOICES.snore, CARRY.quiet));
    }
  }
  return cues;
}
