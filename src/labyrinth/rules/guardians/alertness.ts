// The ladder of alertness: calm, suspicious, searching, fighting. Senses move a guardian up it, and
// behaviours bring it back down when they find nothing.
import type { Vector } from '../../../core/math.ts';
import { ticksIn } from '../../../core/time.ts';
import { moveTo } from '../space/grid.ts';
import { listeners } from '../space/hearing.ts';
import type { World } from '../world.ts';
import { type Alertness, type Guardian, type Thought, UNDER_WAY } from './guardian.ts';

/** Suspicion never drains below this while a guardian is in each state. It also ranks them. */
export const LEAST_SUSPICION: Readonly<Record<Alertness, number>> = {
  calm: 0,
  suspicious: 0.3,
  searching: 0.5,
  fighting: 1,
};

/** How far up the ladder each kind of clue takes a guardian. */
const RAISES_TO = {
  glimpsed: 'suspicious',
  heard: 'suspicious',
  startled: 'searching',
  ambushed: 'searching',
  answering: 'searching',
  'found-fallen': 'searching',
  scented: 'searching',
  robbed: 'searching',
  spotted: 'fighting',
} as const satisfies Partial<Record<Thought, Alertness>>;

type Clue = keyof typeof RAISES_TO;

/** Seconds from spotting the hunter to shouting: a quick kill keeps it quiet. */
const SHOUT_DELAY = 0.9;

/** The suspicion that each noise adds, and the most that noises alone can raise it to. */
const PER_NOISE = 0.2;
const ON_EDGE = 0.9;

/** Gives a guardian a clue that the hunter is at `place`. */
export function alert(world: World, guardian: Guardian, clue: Clue, place: Readonly<Vector>): void {
  // It believes its own eyes before any other clue.
  if (!guardian.seesHunter) setLead(world, guardian, place);
  const alertness = RAISES_TO[clue];
  if (LEAST_SUSPICION[alertness] <= LEAST_SUSPICION[guardian.alertness]) return;
  if (alertness === 'fighting') {
    if (world.alertCounts.fighting === 0) world.tally.timesSeen++;
    guardian.memory.shoutAt = Math.max(guardian.memory.shoutAt, world.tick + ticksIn(SHOUT_DELAY));
  }
  guardian.suspicion = Math.max(guardian.suspicion, LEAST_SUSPICION[alertness]);
  changeMind(world, guardian, alertness, clue);
}

/** Brings a guardian down the ladder. */
export function relax(
  world: World,
  guardian: Guardian,
  alertness: 'calm' | 'searching',
  thought: Thought,
): void {
  guardian.suspicion = LEAST_SUSPICION[alertness];
  changeMind(world, guardian, alertness, thought);
}

export function setLead(world: World, guardian: Guardian, place: Readonly<Vector>): void {
  moveTo(guardian.lead, place);
  guardian.memory.leadAt = world.tick;
  guardian.memory.leadReachedAt = UNDER_WAY;
}

/** Draws every guardian within `range` cells' walk to `place`. */
export function makeNoise(world: World, place: Readonly<Vector>, range: number, clue: Clue): void {
  for (const guardian of listeners(world, place, range)) {
    // Noise after noise puts it on edge, but it takes a sight of the hunter to start a fight.
    if (guardian.suspicion < ON_EDGE) guardian.suspicion = Math.min(ON_EDGE, guardian.suspicion + PER_NOISE);
    alert(world, guardian, clue, place);
  }
}

function changeMind(world: World, guardian: Guardian, alertness: Alertness, thought: Thought): void {
  world.alertCounts[guardian.alertness]--;
  world.alertCounts[alertness]++;
  guardian.alertness = alertness;
  world.events.push({ type: 'mind-changed', guardian, thought });
}
