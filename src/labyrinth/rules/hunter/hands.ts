// The Use key. It chooses one deed out of those within reach, and sees it through if the hunter stays near.
import { angleBetween, DEGREE, distance, headingTo, type Vector } from '../../../core/math.ts';
import { ticksIn } from '../../../core/time.ts';
import { play } from '../pieces/cabinets.ts';
import { batter } from '../pieces/cracks.ts';
import { open, shut } from '../pieces/doors.ts';
import { pull } from '../pieces/gates.ts';
import { unhook } from '../pieces/gongs.ts';
import { emerge, hide } from '../pieces/jars.ts';
import { snuff } from '../pieces/torches.ts';
import type { World } from '../world.ts';
import type { Deed } from './deed.ts';
import { isWithin, neighboursOf } from './reach.ts';
import { pin, rob } from './thievery.ts';

const DEEDS = { rob, pin, open, shut, pull, play, hide, emerge, unhook, snuff, batter };
export type DeedName = keyof typeof DEEDS;
export const DEED_NAMES = Object.keys(DEEDS) as readonly DeedName[];

/** A deed, and what it would be done to. */
export type Usable = {
  [Name in DeedName]: {
    readonly deed: Name;
    readonly target: (typeof DEEDS)[Name] extends Deed<infer Target> ? Target : never;
    /** It follows a guardian. */
    readonly place: Readonly<Vector>;
  };
}[DeedName];

/** What the hands are busy with, between two ticks. */
export type Task = Usable & { readonly startedAt: number; readonly endsAt: number };

/** How squarely the hunter must face a thing, unless standing within so many cells of it. */
const FACING = { angle: 50 * DEGREE, unlessWithin: 0.45 } as const;
/** Cells beyond its reach at which a deed that has begun is given up. */
const SLACK = 0.7;

const deedOf = (name: DeedName): Deed<Usable['target']> => DEEDS[name];

const FITTINGS = ['open', 'shut', 'pull', 'play', 'hide', 'unhook', 'batter'] as const;
/** Groups of deeds. The first that has anything in reach wins, so that no torch gets in the way of a pin or a door. */
const CHOICES: Readonly<Record<'level' | 'lookingUp' | 'hidden', readonly (readonly DeedName[])[]>> = {
  level: [['rob'], ['pin'], FITTINGS, ['snuff']],
  lookingUp: [['rob'], ['pin'], ['snuff'], FITTINGS],
  hidden: [['emerge']],
};
/** Radians of pitch. */
const LOOKING_UP = 0.2;

/** What Use would do now: of the things in reach, the one nearest the crosshair. It changes nothing. */
export function findUsable(world: World): Usable | undefined {
  const { hunter } = world;
  if (world.outcome !== 'playing') return undefined;
  const near = neighboursOf(world);
  let best: Usable | undefined;
  let least: number = FACING.angle;
  for (const names of CHOICES[hunter.hiding ? 'hidden' : hunter.pitch > LOOKING_UP ? 'lookingUp' : 'level']) {
    for (const name of names) {
      const deed = deedOf(name);
      for (const target of deed.targets(world, near)) {
        const place = deed.placeOf(target);
        if (!isWithin(world, place, deed.reach)) continue;
        const aside = Math.abs(angleBetween(hunter.heading, headingTo(hunter, place)));
        const angle =
          distance(hunter, place) < FACING.unlessWithin ? Math.min(aside, FACING.angle / 2) : aside;
        if (angle >= least) continue;
        best = { deed: name, target, place } as Usable;
        least = angle;
      }
    }
    if (best) break;
  }
  return best;
}

/** Held, the key starts the first deed that comes within reach, and then must be let go. */
export function useHands(world: World, isHeld: boolean): void {
  const { hunter, tick } = world;
  const usable = isHeld && !hunter.isUseSpent && !hunter.task && findUsable(world);
  if (usable) {
    const deed = deedOf(usable.deed);
    hunter.isUseSpent = !deed.repeats;
    hunter.task = { startedAt: tick, endsAt: tick + ticksIn(deed.seconds(world, usable.target)), ...usable };
    world.events.push({ type: 'task-begun', task: hunter.task });
  }
  const { task } = hunter;
  if (!task) return;
  const deed = deedOf(task.deed);
  const isInReach = isWithin(world, task.place, deed.reach + SLACK);
  const isPossible =
    isInReach &&
    deed.targets(world, neighboursOf(world)).some((each) => distance(deed.placeOf(each), task.place) === 0);
  if (isPossible && tick < task.endsAt) return;
  hunter.task = undefined;
  if (isPossible) deed.perform(world, task.target);
  else if (task.deed === 'pin' || task.deed === 'rob')
    world.events.push({ type: 'hunter-foiled', by: isInReach ? 'turning' : 'distance' });
}
