// What is sampled of each body. Each function offers every field to an exchange and keeps what comes back: a
// recording gives back the same value, and a playback the recorded one. So a field is written down only once.
//
// Names and scales are part of the stored format: add fields freely, but change neither. All that is not here
// follows from the events.
import { type Lock, LOCKS, WEAPONS } from '../../../maze-compiler/maze.ts';
import { clamp, TURN } from '../../core/math.ts';
import type { Place } from '../rules/agents/mind.ts';
import type { Body } from '../rules/body.ts';
import type { Guardian } from '../rules/guardians/guardian.ts';
import type { Hunter } from '../rules/hunter/hunter.ts';
import type { World } from '../rules/world.ts';

/** A number is stored as the whole number nearest to it times its `scale`. */
export interface Exchange {
  /** These two are blended between samples. */
  smooth(name: string, value: number, scale: number): number;
  angle(name: string, value: number, scale: number): number;
  /** The tick at which something last happened. It changes as that tick comes. */
  moment(name: string, tick: number): number;
  /** The rest keep the earlier sample's value. */
  held(name: string, value: number, scale?: number): number;
  flag(name: string, value: boolean): boolean;
  /** Where only some words make sense, a playback ignores any other. */
  word<Word extends string>(name: string, value: Word, known?: readonly Word[]): Word;
  /** A place that a mind may have named, to half a cell. Its two fields are 0 while there is none. */
  named(x: string, y: string, place: Place | undefined): Place | undefined;
  /** A body's health, as thousandths of its stock, rounded up so that the living stay alive. */
  health(body: Body): number;
  /** A task or a gesture comes from its event. A later sample tells whether it was given up. */
  underWay<Act extends { startedAt: number; endsAt: number }>(
    name: string,
    act: Act | undefined,
  ): Act | undefined;
}

export type Fields<Subject> = (subject: Subject, by: Exchange) => void;

export const SCALE = {
  place: 64,
  spot: 8,
  named: 2,
  stride: 16,
  share: 32,
  fraction: 100,
  turn: 256 / TURN,
  aim: 4096 / TURN,
} as const;
const { place, spot, stride, share, fraction, turn, aim } = SCALE;

const KNOWN = {
  paces: ['sneak', 'walk', 'run'],
  outcomes: ['playing', 'won', 'lost'],
  vigilance: ['at-ease', 'wary', 'roused'],
  states: ['awake', 'asleep', 'dormant', 'stopped'],
  alertness: ['calm', 'suspicious', 'searching', 'fighting'],
  roles: ['defend', 'hunt'],
} as const;

const bitsOf = (keys: ReadonlySet<Lock>): number =>
  keys.size === 0 ? 0 : LOCKS.reduce((bits, lock, rank) => bits | (Number(keys.has(lock)) << rank), 0);

/** The hunter's, and with them the few that belong to the whole world. */
export const hunterFields: Fields<World> = (world, by) => {
  hunterBody(world.hunter, by);
  hunterGear(world.hunter, by);
  wholeWorld(world, by);
};

export const guardianFields: Fields<Guardian> = (guardian, by) => {
  guardianBody(guardian, by);
  guardianSenses(guardian, by);
  guardianPlans(guardian, by);
};

function hunterBody(hunter: Hunter, by: Exchange): void {
  const { feet } = hunter;
  hunter.x = by.smooth('x', hunter.x, place);
  hunter.y = by.smooth('y', hunter.y, place);
  hunter.heading = by.angle('heading', hunter.heading, aim);
  hunter.pitch = by.angle('pitch', hunter.pitch, aim);
  hunter.spread = by.angle('spread', hunter.spread, aim);
  hunter.lean = by.smooth('lean', hunter.lean, share);
  const feetX = by.smooth('feetX', feet.x - hunter.x, share);
  const feetY = by.smooth('feetY', feet.y - hunter.y, share);
  if (feetX !== feet.x - hunter.x) feet.x = hunter.x + clamp(feetX, -1, 1);
  if (feetY !== feet.y - hunter.y) feet.y = hunter.y + clamp(feetY, -1, 1);
  hunter.walked = by.smooth('walked', hunter.walked, share);
  hunter.visibility = by.smooth('visibility', hunter.visibility, share);
  hunter.health = by.health(hunter);
  hunter.hurtAt = by.moment('hurtAt', hunter.hurtAt);
  hunter.firedAt = by.moment('firedAt', hunter.firedAt);
}

function hunterGear(hunter: Hunter, by: Exchange): void {
  const { ammunition, keys, orders } = hunter;
  hunter.readyAt = by.held('readyAt', hunter.readyAt);
  hunter.pebbleReadyAt = by.held('pebbleReadyAt', hunter.pebbleReadyAt);
  hunter.pace = by.word('pace', hunter.pace, KNOWN.paces);
  hunter.weapon = by.word('weapon', hunter.weapon, WEAPONS);
  hunter.task = by.underWay('task', hunter.task);
  hunter.smokePots = by.held('smokePots', hunter.smokePots);
  hunter.hasTreasure = by.flag('hasTreasure', hunter.hasTreasure);
  ammunition.crossbow = by.held('crossbow', ammunition.crossbow);
  ammunition.scattergun = by.held('scattergun', ammunition.scattergun);
  ammunition.lance = by.held('lance', ammunition.lance);
  const bits = by.held('keys', bitsOf(keys));
  if (bits !== bitsOf(keys)) LOCKS.forEach((lock, rank) => keys[bits & (1 << rank) ? 'add' : 'delete'](lock));
  const goTo = by.named('goToX', 'goToY', orders.goTo);
  const face = by.named('faceX', 'faceY', orders.face);
  const fire = by.flag('fire', orders.fire === true);
  if (goTo !== orders.goTo || face !== orders.face || fire !== (orders.fire === true))
    hunter.orders = { goTo, face, fire };
}

function wholeWorld(world: World, by: Exchange): void {
  const { tally } = world;
  const { wariness } = world.garrison;
  world.outcome = by.word('outcome', world.outcome, KNOWN.outcomes);
  world.alarmUntil = by.held('alarmUntil', world.alarmUntil);
  wariness.level = by.held('wariness', wariness.level, fraction);
  wariness.state = by.word('vigilance', wariness.state, KNOWN.vigilance);
  tally.ticks = by.held('ticks', tally.ticks);
  tally.kills = by.held('kills', tally.kills);
  tally.timesSeen = by.held('timesSeen', tally.timesSeen);
  tally.secrets = by.held('secrets', tally.secrets);
  tally.loot = by.held('loot', tally.loot);
  tally.pins = by.held('pins', tally.pins);
  tally.resumes = by.held('resumes', tally.resumes);
  tally.shots = by.held('shots', tally.shots);
  tally.hits = by.held('hits', tally.hits);
  tally.guardianShots = by.held('guardianShots', tally.guardianShots);
  tally.guardianHits = by.held('guardianHits', tally.guardianHits);
}

function guardianBody(guardian: Guardian, by: Exchange): void {
  guardian.x = by.smooth('x', guardian.x, place);
  guardian.y = by.smooth('y', guardian.y, place);
  guardian.heading = by.angle('heading', guardian.heading, turn);
  guardian.headTurn = by.angle('headTurn', guardian.headTurn, turn);
  guardian.walked = by.smooth('walked', guardian.walked, stride);
  guardian.health = by.health(guardian);
  guardian.hurtAt = by.moment('hurtAt', guardian.hurtAt);
  guardian.firedAt = by.moment('firedAt', guardian.firedAt);
  guardian.diedAt = by.moment('diedAt', guardian.diedAt);
  guardian.state = by.word('state', guardian.state, KNOWN.states);
  guardian.gesture = by.underWay('gesture', guardian.gesture);
  guardian.hasLamp = by.flag('hasLamp', guardian.hasLamp);
  guardian.windUp = by.held('windUp', guardian.windUp, fraction);
  guardian.isAimFixed = by.flag('isAimFixed', guardian.isAimFixed);
  guardian.aim.x = by.held('aimX', guardian.aim.x, spot);
  guardian.aim.y = by.held('aimY', guardian.aim.y, spot);
  guardian.aim.z = by.held('aimZ', guardian.aim.z, spot);
}

function guardianSenses(guardian: Guardian, by: Exchange): void {
  const { lead, lastNoise } = guardian;
  guardian.alertness = by.word('alertness', guardian.alertness, KNOWN.alertness);
  guardian.suspicion = by.smooth('suspicion', guardian.suspicion, share);
  guardian.seesHunter = by.flag('seesHunter', guardian.seesHunter);
  const x = by.held('leadX', lead.x, spot);
  const y = by.held('leadY', lead.y, spot);
  if (x !== lead.x || y !== lead.y) guardian.lead = { x, y, time: lead.time };
  lastNoise.tick = by.held('heardAt', lastNoise.tick);
  lastNoise.at = by.named('heardX', 'heardY', lastNoise.at);
  lastNoise.clue = by.word('heard', lastNoise.clue);
}

function guardianPlans(guardian: Guardian, by: Exchange): void {
  const { goal, gait } = guardian;
  guardian.role = by.word('role', guardian.role, KNOWN.roles);
  guardian.potential = by.held('potential', guardian.potential, fraction);
  guardian.behaviour = by.word('behaviour', guardian.behaviour);
  goal.x = by.held('goalX', goal.x, spot);
  goal.y = by.held('goalY', goal.y, spot);
  gait.isWalking = by.flag('isWalking', gait.isWalking);
  gait.pace = by.held('pace', gait.pace, spot);
  gait.watched = by.named('faceX', 'faceY', gait.watched);
}
