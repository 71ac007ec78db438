// Where a bot believes the guardians to be, from what it has seen and heard and from the marks round its crosshair.
import type { GuardianKind } from '../../../../../maze-compiler/maze.ts';
import { removeWhere } from '../../../../core/lists.ts';
import { DEGREE, distance, headingTo, lerp } from '../../../../core/math.ts';
import type { GuardianNoise, HunterKit, HunterSenses, Sighting } from '../../agents/hunter-mind.ts';
import type { Place } from '../../agents/mind.ts';
import { offHeading, placeOf, stepFrom } from './geometry.ts';
import { REACTION } from './reaction.ts';

export class Foe implements Place {
  x = 0;
  y = 0;
  kind: GuardianKind = 'sentinel';
  /** How it looked when last seen. One that was only heard has none. */
  look: Sighting | undefined;
  heading: number | undefined;
  isInView = false;
  isHostile = false;
  /** How sure it was of the hunter, and where the hunter then stood. */
  glimpse: { readonly suspicion: number; readonly at: Place; readonly time: number } | undefined;
  /** The latest times at which it was sensed in any way, and on the move, and that at which its shot is due. */
  sensedAt = 0;
  movedAt = 0;
  firesAt = -1;
  /** Since when its place has been on the screen, and empty. */
  missedAt = 0;
  /** Where its steps were heard a little way back. */
  trail: Place | undefined;
  /** Its way to the plinth, while it is taken to be answering the chime of the theft. */
  summons: readonly Place[] | undefined;
}

/** Seconds for which a guardian is remembered: out of earshot on the move, only heard or alert, and seen standing calm. */
const KEPT = { walking: 6, heard: 12, standing: 90 } as const;
/** A noise within this many cells of a known guardian is that guardian's. */
const SAME = 3.5;
/** Well within the screen. */
const IN_VIEW = 40 * DEGREE;
/** Within this many cells, a guardian whose steps have ceased is standing. */
const EARSHOT = 9;
/** Cells along a mark at which its guardian may be. */
const GUESSES = [9, 6, 4, 2];

export function createMemory(kit: HunterKit): (senses: HunterSenses) => readonly Foe[] {
  const foes: Foe[] = [];
  let theftAt = Infinity;
  /** The dormant that it has passed, by id. It expects the theft to wake them. */
  const dormant = new Map<number, Sighting>();
  const parameters: Partial<Record<string, number>> = kit.parameters;
  const dueFrom = (time: number, kind: GuardianKind): number =>
    time - REACTION + kit.parameters['guardian.windUp'] * (parameters[`${kind}.windUp`] ?? 1);

  /** The nearest that could be meant, or else a new one. */
  function foeAt(place: Place, couldBe: (foe: Foe) => boolean): Foe {
    let found: Foe | undefined;
    for (const foe of foes)
      if (couldBe(foe) && distance(foe, place) < (found ? distance(found, place) : SAME)) found = foe;
    if (!found) foes.push((found = Object.assign(new Foe(), placeOf(place))));
    return found;
  }

  function see(look: Sighting, time: number): void {
    const foe = foes.find((each) => each.look?.id === look.id) ?? foeAt(look, (each) => !each.look);
    if (foe.look && time - foe.sensedAt < 0.15 && distance(foe, look) > 0.05) foe.movedAt = time;
    if (look.aiming && time > foe.firesAt + REACTION) foe.firesAt = dueFrom(time, look.kind);
    foe.x = look.x;
    foe.y = look.y;
    foe.kind = look.kind;
    foe.look = foe.trail = look;
    foe.heading = look.heading;
    foe.isInView = true;
    foe.isHostile = look.alertness === 'fighting';
    foe.sensedAt = time;
  }

  function hear(noise: GuardianNoise, { time, self }: HunterSenses): void {
    const slack = 1.2 + 0.2 * distance(self, noise);
    if (foes.some((foe) => foe.isInView && foe.kind === noise.kind && distance(foe, noise) < slack)) return;
    const foe = foeAt(noise, (each) => !each.isInView && each.kind === noise.kind);
    foe.x = lerp(foe.x, noise.x, 0.7);
    foe.y = lerp(foe.y, noise.y, 0.7);
    foe.sensedAt = time;
    foe.kind = noise.kind;
    foe.isHostile ||= noise.cause !== 'step' && noise.cause !== 'shout';
    if (noise.cause === 'wind-up') foe.firesAt = dueFrom(time, noise.kind);
    if (noise.cause !== 'step') return;
    if (time - foe.movedAt > 1.5) foe.heading = undefined;
    foe.movedAt = time;
    foe.trail ??= placeOf(foe);
    if (distance(foe.trail, foe) > slack)
      [foe.heading, foe.trail] = [headingTo(foe.trail, foe), placeOf(foe)];
  }

  /** A mark gives a direction alone, so a watcher that is news is taken to be some way along it. */
  function feel(
    { bearing, suspicion }: HunterSenses['watchers'][number],
    { time, self, isHunted }: HunterSenses,
  ): void {
    const isThatWay = (foe: Foe): boolean => offHeading(self, bearing, foe) < 0.2 + 2 / distance(self, foe);
    // Once it is hunted, the dark no longer means that they are near.
    const light = isHunted ? 1 : self.visibility;
    const range = lerp(kit.parameters['sight.darkRange'] + 1, kit.parameters['sight.range'], light);
    const along = (gaps: readonly number[]): Place | undefined =>
      gaps.map((cells) => stepFrom(self, bearing, cells)).find((at) => kit.isClear(self, at));
    const guess = along(GUESSES.map((cells) => Math.min(cells, range)));
    let foe =
      foes.find((each) => each.isInView && isThatWay(each)) ??
      foes.find((each) => isThatWay(each) && (kit.isClear(self, each) || time - each.sensedAt < 1));
    if (!foe && guess)
      foe = Object.assign(
        foeAt(guess, (each) => !each.isInView),
        guess,
      );
    if (!foe) return;
    // A mark is truer than an ear. It comes late, though, and the hunter may have ducked since.
    const gap = distance(self, foe);
    if (!foe.isInView) Object.assign(foe, along([gap, 0.8 * gap]));
    if (!foe.isInView || time - foe.sensedAt > 1) foe.heading = headingTo(foe, self);
    foe.sensedAt = time;
    foe.glimpse = { suspicion, at: placeOf(self), time };
  }

  /** One that is out of sight and hearing is taken to have run on. */
  function summon(foe: Foe, { time, self }: HunterSenses): void {
    const { treasure } = kit.maze;
    const earshot = kit.parameters['noise.shout'];
    const isOver = time - theftAt > 1 + earshot / kit.parameters['guardian.runSpeed'];
    const isCalm = foe.isInView && foe.look?.alertness === 'calm' && time - theftAt > 2 * REACTION;
    const way =
      isOver || isCalm ? undefined : kit.path(foe, { x: treasure.x + 0.5, y: treasure.y + 0.5 }, earshot);
    foe.summons = way?.length ? way : undefined;
    if (foe.summons && time - foe.sensedAt > 0.5 && distance(self, foe) > EARSHOT)
      Object.assign(
        foe,
        stepFrom(foe, headingTo(foe, foe.summons[0]), kit.parameters['guardian.runSpeed'] / 10),
      );
  }

  function isGone(foe: Foe, { time, self, clouds, statues }: HunterSenses): boolean {
    const isShown =
      foe.sensedAt < time &&
      clouds.length === 0 &&
      kit.isClear(self, foe) &&
      offHeading(self, self.heading, foe) < IN_VIEW;
    if (!isShown) foe.missedAt = time;
    const isOnTheMove = foe.sensedAt - foe.movedAt < 1;
    const kept =
      isOnTheMove && distance(self, foe) > EARSHOT
        ? 'walking'
        : isOnTheMove || foe.look?.alertness !== 'calm'
          ? 'heard'
          : 'standing';
    return (
      time - foe.missedAt > 2 * REACTION ||
      time - foe.sensedAt > KEPT[kept] ||
      statues.some(({ id }) => id === foe.look?.id)
    );
  }

  return (senses) => {
    for (const foe of foes) foe.isInView = false;
    for (const look of senses.statues) if (look.state === 'dormant') dormant.set(look.id, look);
    for (const look of senses.seen) dormant.delete(look.id);
    if (senses.self.hasTreasure && theftAt === Infinity)
      for (const look of dormant.values())
        foes.push(
          Object.assign(new Foe(), placeOf(look), {
            kind: look.kind,
            look,
            sensedAt: senses.time,
            movedAt: senses.time,
          }),
        );
    for (const look of senses.seen) see(look, senses.time);
    for (const noise of senses.heard) hear(noise, senses);
    for (const watcher of senses.watchers) feel(watcher, senses);
    for (const foe of foes) foe.isHostile &&= senses.isHunted;
    theftAt = senses.self.hasTreasure ? Math.min(theftAt, senses.time) : Infinity;
    if (senses.self.hasTreasure) for (const foe of foes) summon(foe, senses);
    removeWhere(foes, (foe) => isGone(foe, senses));
    return foes;
  };
}
