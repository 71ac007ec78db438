// A bot plays the next few seconds out in its head, to see how suspicious each guardian would grow.
import { distance, headingTo } from '../../../../core/math.ts';
import type { HunterKit, HunterSenses, Patch } from '../../agents/hunter-mind.ts';
import type { Place } from '../../agents/mind.ts';
import { type Course, courseOf, isWalking } from './courses.ts';
import type { Floor } from './floor.ts';
import { isVeiled, stepFrom } from './geometry.ts';
import type { Foe } from './memory.ts';
import { hearsGravel, isBehind, isTracking, noticeRate, type Stance } from './noticing.ts';

/**
 * The risk from some guardians of sneaking through some cells and then standing, over the first so many steps of the
 * future. It is about 0.2 for a guardian made suspicious, and 3 for a fight.
 */
export type Foresight = (foes: readonly Foe[], cells: readonly Place[], steps?: number) => number;

/** Where the hunter will be at one step. */
interface Moment {
  readonly at: Place;
  readonly light: number;
  readonly isLoud: boolean;
  readonly clouds: readonly Patch[];
}

/** It looks so many steps ahead, of so many seconds each. */
const FUTURE = { steps: 14, seconds: 0.4 } as const;
/** The least suspicion of a guardian in each state. At the second, it comes to look. */
const SUSPICION = { calm: 0, suspicious: 0.3, searching: 0.5, fighting: 1 } as const;
/** Seconds for which a guardian makes for a place where it has glimpsed the hunter. */
const PURSUIT = 8;
/** The share of its pace that a guardian keeps while it peers at the hunter. */
const PEERING = 0.4;
/** The suspicion that the footsteps of one step of the future add, where they are heard. */
const CRUNCH = 0.15;
/** The risk of leaving a trail within so many cells of a hound's course. */
const SMELT = { risk: 1.5, cells: 1.9 } as const;
/** The risk of ending within so many cells of a cloud, with a guardian so near it that waits for it to clear. */
const LINGERING = { risk: 0.7, cells: 3, guardian: 6 } as const;

const painOf = (suspicion: number): number =>
  suspicion < 1 ? 0.5 * suspicion + 2.5 * suspicion * suspicion ** 2 : 2 + suspicion;

/** It holds for one thought. */
export function createForesight(kit: HunterKit, floor: Floor, senses: HunterSenses): Foresight {
  const courses = new Map<Foe, Course>();
  return (foes, cells, steps = FUTURE.steps) => {
    if (foes.length === 0) return 0;
    const moments = momentsOf(kit, floor, senses, cells, steps);
    let risk = 0;
    for (const foe of foes) {
      const course = courses.get(foe) ?? courseOf(kit, floor, senses, foe);
      courses.set(foe, course);
      risk += riskFrom(kit, senses, foe, course, moments);
      if (wouldBeSmelt(kit, senses, foe, course, moments)) risk += SMELT.risk;
      if (lingers(senses, foe, moments)) risk += LINGERING.risk;
    }
    return risk;
  };
}

function momentsOf(
  kit: HunterKit,
  floor: Floor,
  senses: HunterSenses,
  cells: readonly Place[],
  steps: number,
): Moment[] {
  const stride = kit.parameters['hunter.sneakSpeed'] * FUTURE.seconds;
  let at: Place = senses.self;
  let next = 0;
  return Array.from({ length: steps }, (_, step) => {
    let left = step === 0 ? stride / 2 : stride;
    while (next < cells.length && distance(at, cells[next]) <= left) {
      left -= distance(at, cells[next]);
      at = cells[next++];
    }
    if (next < cells.length) at = stepFrom(at, headingTo(at, cells[next]), left);
    // It wants to be out of a cloud a little before that clears.
    const clouds = senses.clouds.filter(({ clearsIn }) => clearsIn > (step + 2) * FUTURE.seconds);
    return { at, light: kit.lightAt(at), isLoud: next < cells.length && floor.isGravel(at), clouds };
  });
}

/** Whether a hound would come upon the new trail while it is fresh. Smoke covers any. */
function wouldBeSmelt(
  kit: HunterKit,
  senses: HunterSenses,
  foe: Foe,
  course: Course,
  moments: readonly Moment[],
): boolean {
  if (foe.kind !== 'hound' || senses.clouds.length > 0) return false;
  const { parameters } = kit;
  const pace =
    parameters[course.isRun ? 'guardian.runSpeed' : 'guardian.walkSpeed'] * parameters['hound.speed'];
  return moments.some(({ at }, step) => {
    const isNew = distance(at, senses.self) > 1 && at !== moments[step - 1]?.at;
    const isSmelt = (cell: Place, walk: number): boolean => {
      const age = walk / pace - step * FUTURE.seconds;
      return (
        age > 0 &&
        age < parameters['hound.scent'] &&
        distance(cell, at) < SMELT.cells &&
        kit.isClear(cell, at)
      );
    };
    return isNew && course.cells.some(isSmelt);
  });
}

function lingers({ clouds }: HunterSenses, foe: Foe, moments: readonly Moment[]): boolean {
  const { at } = moments[moments.length - 1];
  return (
    moments.length === FUTURE.steps &&
    clouds.some(
      (cloud) =>
        distance(cloud, at) < cloud.radius + LINGERING.cells && distance(cloud, foe) < LINGERING.guardian,
    )
  );
}

/** A guardian keeps to its course, or goes straight on, until it has seen enough to come and look. */
function riskFrom(
  kit: HunterKit,
  senses: HunterSenses,
  foe: Foe,
  { cells: course, isRun }: Course,
  moments: readonly Moment[],
): number {
  const { parameters } = kit;
  const { suspicion: glimpsed = 0, time = 0, at: place } = foe.glimpse ?? {};
  const alertness = isRun ? 'searching' : (foe.look?.alertness ?? 'calm');
  const first = Math.max(
    SUSPICION[alertness],
    glimpsed - (senses.time - time) / parameters['sight.forgetTime'],
  );
  const pace =
    (isRun ? parameters['guardian.runSpeed'] : parameters['guardian.walkSpeed'] * (1 + first)) *
    (foe.kind === 'hound' ? parameters['hound.speed'] : 1);
  const hasScent = isTracking(foe) && senses.clouds.length === 0 && !isRun;
  let lead = glimpsed >= SUSPICION.suspicious && senses.time - time < PURSUIT ? place : undefined;
  let stance: Stance = foe;
  let suspicion = first;
  let next = 0;
  for (const { at, light, isLoud, clouds } of moments) {
    const rate = isVeiled(clouds, stance, at) ? 0 : noticeRate(kit, senses, foe, stance, at, light);
    const isHeard = isLoud && hearsGravel(kit, stance, at);
    suspicion += rate * FUTURE.seconds + (isHeard ? CRUNCH : 0);
    if (hasScent || isHeard || (rate > 0 && suspicion >= SUSPICION.suspicious && !isBehind(kit, stance, at)))
      lead = at;
    while (next < course.length && distance(stance, course[next]) < 1) next++;
    const isPeering = lead && rate > 0 && alertness !== 'searching';
    const cells = pace * FUTURE.seconds * (isPeering ? PEERING : 1);
    if (lead || isRun || isWalking(foe)) stance = stepOn(kit, stance, lead ?? course.at(next), cells);
  }
  return painOf(suspicion) - painOf(first);
}

/** Toward a place, or else straight on. Once it is there, or at a wall, nobody knows which way it will turn. */
function stepOn(kit: HunterKit, from: Stance, to: Place | undefined, cells: number): Stance {
  const heading = !to ? from.heading : distance(from, to) >= 1 ? headingTo(from, to) : undefined;
  const ahead = heading === undefined ? undefined : stepFrom(from, heading, cells);
  const { x, y } = ahead && kit.isClear(from, ahead) ? ahead : from;
  return { x, y, heading: x === from.x && y === from.y ? undefined : heading };
}
