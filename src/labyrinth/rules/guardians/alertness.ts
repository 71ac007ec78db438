// The ladder of alertness: calm, suspicious, searching, fighting. Senses move a guardian up it, and
// its mind brings it back down when it finds nothing.
import type { Vector } from '../../../core/math.ts';
import { TICK_SECONDS, ticksIn } from '../../../core/time.ts';
import type { Alertness, Call, Clue, Noise, Remark, Thought } from '../agents/guardian-mind.ts';
import { listeners } from '../space/hearing.ts';
import type { World } from '../world.ts';
import type { Guardian } from './guardian.ts';

/** Suspicion never drains below this while a guardian is in each state. It also ranks them. */
export const LEAST_SUSPICION: Readonly<Record<Alertness, number>> = {
  calm: 0,
  suspicious: 0.3,
  searching: 0.5,
  fighting: 1,
};

/** How far up the ladder each kind of clue takes a guardian. */
const RAISES_TO: Readonly<Record<Clue, Alertness>> = {
  glimpsed: 'suspicious',
  heard: 'suspicious',
  startled: 'searching',
  ambushed: 'searching',
  answering: 'searching',
  'found-fallen': 'searching',
  scented: 'searching',
  robbed: 'searching',
  spotted: 'fighting',
};

/** Seconds from spotting the hunter to shouting, so that a quick kill keeps it quiet, and between shouts. */
const SHOUT_DELAY = 0.9;

/** The suspicion that each noise adds, and the most that noises alone can raise it to. */
const PER_NOISE = 0.2;
const ON_EDGE = 0.9;

/** Gives a guardian a clue that the hunter is at `place`. */
export function alert(world: World, guardian: Guardian, clue: Clue, place: Readonly<Vector>): void {
  if (guardian.state !== 'awake') return;
  // It believes its own eyes before any other clue.
  if (!guardian.seesHunter) setLead(world, guardian, place);
  const alertness = RAISES_TO[clue];
  if (LEAST_SUSPICION[alertness] <= LEAST_SUSPICION[guardian.alertness]) return;
  if (alertness === 'fighting') {
    if (world.alertCounts.fighting === 0) world.tally.timesSeen++;
    guardian.shoutAt = world.tick + ticksIn(SHOUT_DELAY);
  }
  guardian.suspicion = Math.max(guardian.suspicion, LEAST_SUSPICION[alertness]);
  changeMind(world, guardian, alertness, clue);
}

/** Brings a guardian down the ladder. */
export function relax(world: World, guardian: Guardian, to: 'calm' | 'searching', remark?: Remark): void {
  if (guardian.alertness === 'calm' || (guardian.alertness === to && !remark)) return;
  guardian.suspicion = LEAST_SUSPICION[to];
  changeMind(world, guardian, to, remark ?? (to === 'calm' ? 'gave-up' : 'lost'));
}

export function setLead({ tick }: World, guardian: Guardian, { x, y }: Readonly<Vector>): void {
  guardian.lead = { x, y, time: tick * TICK_SECONDS };
}

/** Draws every guardian within `range` cells' walk to `place`. */
export function makeNoise(world: World, place: Readonly<Vector>, range: number, clue: Clue): void {
  const hearers = listeners(world, place, range);
  world.events.push({ type: 'noise', at: { x: place.x, y: place.y }, range, clue, hearers: hearers.length });
  for (const guardian of hearers) {
    // Noise after noise puts it on edge, but it takes a sight of the hunter to start a fight.
    if (guardian.suspicion < ON_EDGE) guardian.suspicion = Math.min(ON_EDGE, guardian.suspicion + PER_NOISE);
    hear(world, guardian, { x: place.x, y: place.y, clue });
  }
}

/** Gives a guardian's lead, and a copy of its words, to those in earshot. */
export function shout(world: World, guardian: Guardian, words?: Call): void {
  if (world.tick < guardian.shoutAt) return;
  guardian.shoutAt = world.tick + ticksIn(SHOUT_DELAY);
  world.events.push({ type: 'guardian-shouted', guardian });
  const { x, y } = guardian.alertness === 'calm' ? guardian : guardian.lead;
  const call = words && { ...words, via: words.via.map((place) => ({ x: place.x, y: place.y })) };
  for (const listener of listeners(world, guardian, world.parameters['noise.shout']))
    if (listener !== guardian) hear(world, listener, { x, y, clue: 'answering', call });
}

export function hear(world: World, guardian: Guardian, noise: Noise): void {
  guardian.heard.push(noise);
  alert(world, guardian, noise.clue, noise);
}

function changeMind(world: World, guardian: Guardian, alertness: Alertness, thought: Thought): void {
  world.alertCounts[guardian.alertness]--;
  world.alertCounts[alertness]++;
  guardian.alertness = alertness;
  world.events.push({ type: 'mind-changed', guardian, thought });
}
