// The ladder of alertness: calm, suspicious, searching, fighting. Senses move a guardian up it, and
// its mind brings it back down when it finds nothing.
import { distance, type Vector } from '../../../core/math.ts';
import { TICK_SECONDS, TICKS_PER_SECOND, ticksIn } from '../../../core/time.ts';
import type { Alertness, Call, Clue, Inkling, Noise, Remark, Thought } from '../agents/guardian-mind.ts';
import { since } from '../body.ts';
import { listeners } from '../space/hearing.ts';
import type { World } from '../world.ts';
import type { Guardian, GuardianState } from './guardian.ts';
import { judgePebble } from './tricks.ts';
import { weighEvidence } from './vigilance.ts';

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
  missed: 'searching',
  tampered: 'searching',
  tricked: 'searching',
  summoned: 'searching',
  scented: 'searching',
  robbed: 'searching',
  spotted: 'fighting',
};

/** Seconds from spotting the hunter to shouting, so that a quick kill keeps it quiet, and between shouts. */
const SHOUT_DELAY = 0.9;

/** The suspicion that each noise adds, and the most that noises alone can raise it to. */
const PER_NOISE = 0.2;
export const ON_EDGE = 0.9;

/** Cells from a sure lead within which any sign is sure too, and within which hearsay is no better than it. */
const SURE = { sign: 3, hearsay: 24 } as const;
const HEARSAY: ReadonlySet<Clue> = new Set(['answering', 'found-fallen', 'missed', 'tampered']);

/** Gives a guardian a clue that the hunter is at `place`. Any clue wakes a sleeper. */
export function alert(world: World, guardian: Guardian, clue: Clue, place: Inkling): void {
  if (guardian.isStatue) return;
  if (guardian.state === 'asleep') setState(world, guardian, 'awake');
  // It believes its own eyes before any other clue.
  if (!guardian.seesHunter) weighLead(world, guardian, clue, place);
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

function weighLead({ tick }: World, guardian: Guardian, clue: Clue, place: Inkling): void {
  const { lead, alertness } = guardian;
  const time = tick * TICK_SECONDS;
  const fromSure = alertness !== 'calm' && lead.isSure ? distance(lead, place) : Infinity;
  if (fromSure < SURE.hearsay && HEARSAY.has(clue) && !place.isSure) return;
  const isSure = place.isSure === true || fromSure < SURE.sign;
  guardian.lead = {
    x: place.x,
    y: place.y,
    time,
    isSure,
    heading: clue === 'heard' ? place.heading : undefined,
  };
}

/** Draws every guardian within `range` cells' walk to `place`. A pebble gives the `heading` of its flight. */
export function makeNoise(
  world: World,
  { x, y }: Readonly<Vector>,
  range: number,
  clue: Clue,
  heading?: number,
): void {
  const hearers = listeners(world, { x, y }, range);
  const noise = { x, y, clue, isSure: clue === 'startled' || clue === 'robbed' };
  world.events.push({ type: 'noise', at: { x, y }, range, clue, hearers: hearers.length });
  if (clue === 'startled' && hearers.length > 0) weighEvidence(world, 'gunfire', noise);
  for (const guardian of hearers) {
    // Noise after noise puts it on edge, but it takes a sight of the hunter to start a fight.
    if (guardian.suspicion < ON_EDGE) guardian.suspicion = Math.min(ON_EDGE, guardian.suspicion + PER_NOISE);
    hear(world, guardian, heading === undefined ? noise : judgePebble(world, guardian, noise, heading));
  }
}

/** Gives a guardian's lead, and a copy of what it has to say, to those in earshot. */
export function shout(world: World, guardian: Guardian, said?: string | Call): void {
  if (world.tick < guardian.shoutAt) return;
  guardian.shoutAt = world.tick + ticksIn(SHOUT_DELAY);
  world.events.push({ type: 'guardian-shouted', guardian });
  const message =
    typeof said === 'object'
      ? { call: { ...said, via: said.via.map(({ x, y }) => ({ x, y })) } }
      : { words: said };
  spreadLead(world, guardian, world.parameters['noise.shout'], message);
  if (guardian.alertness === 'fighting') weighEvidence(world, 'intruder', guardian.lead);
  else if (guardian.lead.isSure && since(world, guardian.hurtAt) < SHOUT_DELAY)
    weighEvidence(world, 'gunfire', guardian.lead);
}

export function spreadLead(
  world: World,
  guardian: Guardian,
  range: number,
  message?: Pick<Noise, 'call' | 'words'>,
): void {
  const { x, y, isSure }: Inkling = guardian.alertness === 'calm' ? guardian : guardian.lead;
  for (const listener of listeners(world, guardian, range))
    if (listener !== guardian) hear(world, listener, { x, y, isSure, clue: 'answering', ...message });
}

export function hear(world: World, guardian: Guardian, noise: Noise): void {
  guardian.heard.push(noise);
  alert(world, guardian, noise.clue, noise);
}

function changeMind(world: World, guardian: Guardian, alertness: Alertness, thought: Thought): void {
  setAlertness(world, guardian, alertness);
  world.events.push({ type: 'mind-changed', guardian, thought });
}

export function setAlertness({ alertCounts }: World, guardian: Guardian, alertness: Alertness): void {
  alertCounts[guardian.alertness]--;
  alertCounts[alertness]++;
  guardian.alertness = alertness;
}

/** The stopped and the dormant hear nothing, and are in none of the counts. */
export function setState(world: World, guardian: Guardian, state: GuardianState): void {
  const was = guardian.state;
  if (!guardian.isStatue) world.alertCounts[guardian.alertness]--;
  guardian.state = state;
  guardian.weighAt = Math.max(guardian.weighAt, world.tick + (guardian.id % TICKS_PER_SECOND));
  if (!guardian.isStatue) world.alertCounts[guardian.alertness]++;
  world.events.push({ type: 'guardian-changed', guardian, was });
}
