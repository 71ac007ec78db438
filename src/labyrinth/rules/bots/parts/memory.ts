// Where a bot believes the guardians to be, from what it has seen and heard and from the marks round its crosshair.
import type { GuardianKind } from '../../../../../maze-compiler/maze.ts';
import { removeWhere } from '../../../../core/lists.ts';
import { DEGREE, distance, lerp } from '../../../../core/math.ts';
import type { GuardianNoise, HunterKit, HunterSenses, Sighting } from '../../agents/hunter-mind.ts';
import type { Place } from '../../agents/mind.ts';
import { offHeading, stepFrom } from './geometry.ts';
import { REACTION } from './reaction.ts';

export interface Foe {
  x: number;
  y: number;
  /** How it looked when last seen. One that was only heard has none. */
  look: Sighting | undefined;
  isInView: boolean;
  isHostile: boolean;
  /** The times at which it was last seen, sensed in any way, and on the move, and at which its shot is due. */
  seenAt: number;
  sensedAt: number;
  movedAt: number;
  firesAt: number;
  /** Since when its place has been on the screen, and empty. */
  missedAt: number;
}

/** Seconds for which a guardian is remembered if it was last on the move, and if it stood. */
const KEPT = { walking: 6, standing: 90 } as const;
/** A noise within this many cells of a known guardian is that guardian's. */
const SAME = 3.5;
/** Well within the screen. */
const IN_VIEW = 40 * DEGREE;
/** Within this many cells, a guardian whose steps have ceased is standing. */
const EARSHOT = 9;

export function createMemory(kit: HunterKit): (senses: HunterSenses) => readonly Foe[] {
  const foes: Foe[] = [];
  const windUps: Partial<Record<string, number>> = kit.parameters;
  const windUpOf = (kind?: GuardianKind): number =>
    kit.parameters['guardian.windUp'] * (windUps[`${kind}.windUp`] ?? 1);

  /** The nearest that could be meant, or else a new one. */
  function foeAt(place: Place, time: number, couldBe: (foe: Foe) => boolean): Foe {
    let found: Foe | undefined;
    for (const foe of foes)
      if (couldBe(foe) && distance(foe, place) < (found ? distance(found, place) : SAME)) found = foe;
    if (found) return found;
    const { x, y } = place;
    const times = { seenAt: -9, sensedAt: time, movedAt: time, firesAt: -9, missedAt: time };
    foes.push({ x, y, look: undefined, isInView: false, isHostile: false, ...times });
    return foes[foes.length - 1];
  }

  function see(look: Sighting, time: number): void {
    const foe = foes.find((each) => each.look?.id === look.id) ?? foeAt(look, time, (each) => !each.look);
    if (distance(foe, look) > 0.05) foe.movedAt = time;
    if (look.aiming && time > foe.firesAt + REACTION) foe.firesAt = time - REACTION + windUpOf(look.kind);
    foe.x = look.x;
    foe.y = look.y;
    foe.look = look;
    foe.isHostile = look.alertness === 'fighting';
    foe.seenAt = foe.sensedAt = time;
  }

  function hear(noise: GuardianNoise, { time, self }: HunterSenses): void {
    const isShot = noise.cause !== 'step' && noise.cause !== 'shout';
    const slack = 0.2 * distance(self, noise);
    if (foes.some((foe) => foe.seenAt === time && distance(foe, noise) < 1.2 + slack)) return;
    const foe = foeAt(noise, time, (each) => each.seenAt !== time);
    foe.x = lerp(foe.x, noise.x, 0.7);
    foe.y = lerp(foe.y, noise.y, 0.7);
    foe.sensedAt = time;
    foe.isHostile ||= isShot;
    if (noise.cause === 'step') foe.movedAt = time;
    if (noise.cause === 'wind-up') foe.firesAt = time - REACTION + windUpOf(foe.look?.kind);
  }

  /** A mark gives a direction alone, so it takes the watcher to be some way along it. */
  function feel(bearing: number, { time, self }: HunterSenses): void {
    const known = foes.find((foe) => offHeading(self, bearing, foe) < 0.25 && kit.isClear(self, foe));
    const guess = [9, 6, 4, 2, 1]
      .map((gap) => stepFrom(self, bearing, gap))
      .find((at) => kit.isClear(self, at));
    const foe =
      known ??
      (guess &&
        Object.assign(
          foeAt(guess, time, (each) => each.seenAt !== time),
          guess,
        ));
    if (foe) foe.sensedAt = time;
  }

  function isGone(foe: Foe, { time, self, clouds, isHunted }: HunterSenses): boolean {
    foe.isHostile &&= isHunted;
    foe.isInView = foe.seenAt === time;
    const isShown =
      offHeading(self, self.heading, foe) < IN_VIEW && clouds.length === 0 && kit.isClear(self, foe);
    if (!isShown || foe.sensedAt === time) foe.missedAt = time;
    const wasWalking = foe.sensedAt - foe.movedAt < 1 && distance(self, foe) > EARSHOT;
    return (
      time - foe.missedAt > 2 * REACTION || time - foe.sensedAt > KEPT[wasWalking ? 'walking' : 'standing']
    );
  }

  return (senses) => {
    for (const look of senses.seen) see(look, senses.time);
    for (const noise of senses.heard) hear(noise, senses);
    for (const { bearing } of senses.watchers) feel(bearing, senses);
    removeWhere(foes, (foe) => isGone(foe, senses) || senses.statues.some(({ id }) => id === foe.look?.id));
    return foes;
  };
}
