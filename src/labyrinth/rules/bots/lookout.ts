// Chooses the one threat that the careful bot deals with, out of those on its screen and those that it
// hears with no wall between. It takes a person's time to react to a new one.
import { angleBetween, DEGREE, distance, headingTo } from '../../../core/math.ts';
import type { HunterKit, HunterSenses, GuardianNoise, Sighting } from '../agents/hunter-mind.ts';

export type Threat = Sighting | GuardianNoise;

/** Seconds from noticing a threat to acting on it: three thoughts, less a margin for rounding. */
const REACTION = 0.29;
/** Seconds for which it waits for a guardian to reappear, and goes on turning toward a noise. */
const PATIENCE = { seen: 0.6, heard: 1.2 } as const;
/** A noise within this many cells of a guardian is taken to be that guardian's. */
const SAME = 3;
/** A place this far from the crosshair is at the edge of the screen, or beyond. */
const ASIDE = 35 * DEGREE;

export const isSeen = (threat: Threat): threat is Sighting => 'id' in threat;
export const isHostile = (threat: Threat): boolean =>
  isSeen(threat) ? threat.alertness === 'fighting' : threat.cause !== 'step';
const isSame = (a: Threat, b: Threat): boolean =>
  isSeen(a) && isSeen(b) ? a.id === b.id : distance(a, b) < SAME;

export function createLookout(kit: HunterKit): (senses: HunterSenses) => Threat | undefined {
  let watched: Threat | undefined;
  let noticedAt = 0;
  let sensedAt = 0;
  let kills = 0;

  return ({ time, self, seen, heard }) => {
    if (watched && (self.kills > kills || time - sensedAt > PATIENCE[isSeen(watched) ? 'seen' : 'heard']))
      watched = undefined;
    kills = self.kills;
    // The near and the red-eyed come first.
    const urgency = (threat: Threat): number => (isHostile(threat) ? 3 : 1) / (2 + distance(self, threat));
    const unseen = heard.filter(
      (noise) => !seen.some((foe) => isSame(foe, noise)) && kit.isClear(self, noise),
    );
    for (const threat of [...seen, ...unseen]) {
      if (!watched || !isSame(watched, threat)) {
        if (watched && urgency(threat) < 2 * urgency(watched)) continue;
        noticedAt = time;
      }
      watched = threat;
      sensedAt = time;
    }
    if (!watched || time - noticedAt < REACTION) return undefined;
    // It turns after a guardian that has slipped off the edge of the screen, but not after one behind a wall.
    const isAside = Math.abs(angleBetween(self.heading, headingTo(self, watched))) > ASIDE;
    return sensedAt === time || !isSeen(watched) || (isAside && kit.isClear(self, watched))
      ? watched
      : undefined;
  };
}
