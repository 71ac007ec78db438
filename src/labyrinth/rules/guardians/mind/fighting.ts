// What a guardian does in a fight.
import { highest } from '../../../../core/lists.ts';
import { cos, distance, headingTo, lerp, sin, TURN } from '../../../../core/math.ts';
import type { GuardianKit, GuardianSelf } from '../../agents/guardian-mind.ts';
import type { Place } from '../../agents/mind.ts';
import { AT_LEAD, type Behaviour, createLeadTimer, leadOf } from './behaviour.ts';

/** It closes in from the first share of its range to the second. The gap keeps it from dithering. */
const CLOSE_IN = { from: 0.85, to: 0.55 } as const;
/** The length of a sidestep in cells, and the seconds that it stands between two. */
const SIDESTEP = 1.3;
const STEADY = 0.5;

/** It closes to its range and shoots when its turn comes. Between shots it steps aside. */
const attack: Behaviour = {
  label: { en: 'attacks', fr: 'attaque' },
  applies: ({ self, seen }) => self.alertness === 'fighting' && seen.length > 0,
  begin(kit) {
    const { range, runSpeed } = kit.traits;
    let isClosing = false;
    let step: Place | undefined;
    return ({ time, self, seen: [hunter] }) => {
      isClosing =
        self.maskedBy === 'statue' ||
        distance(self, hunter) > range * (isClosing && self.isWalking ? CLOSE_IN.to : CLOSE_IN.from);
      if (isClosing || self.isAiming) step = undefined;
      else if (!self.isWalking)
        step = time - self.stoppedAt > STEADY ? sidestep(kit, self, hunter) : undefined;
      return {
        face: hunter,
        fire: true,
        goTo: isClosing ? hunter : step,
        pace: isClosing ? 'run' : runSpeed / 2,
      };
    };
  },
};

function sidestep(
  { traits, random, canStride, isClear }: GuardianKit,
  self: GuardianSelf,
  hunter: Place,
): Place | undefined {
  // Behind a shield, it moves only to clear its line of fire.
  if (traits.shield > 0 && !self.maskedBy) return undefined;
  const heading = headingTo(self, hunter) + (random() < 0.5 ? TURN : -TURN) / 4 + lerp(-0.4, 0.4, random());
  const place = { x: self.x + cos(heading) * SIDESTEP, y: self.y + sin(heading) * SIDESTEP };
  return canStride(self, place) && isClear(place, hunter) ? place : undefined;
}

/** Seconds without any sign of the hunter after which the fight is over. */
const PERSISTENCE = 6;

/** It runs to where it last saw or heard the hunter. If they are not there, it starts to search. */
const chase: Behaviour = {
  label: { en: 'chases', fr: 'poursuit' },
  applies: ({ self }) => self.alertness === 'fighting',
  begin() {
    const timeAtLead = createLeadTimer();
    return (senses) => {
      const lead = leadOf(senses);
      const there = timeAtLead(senses);
      const run = { goTo: lead, within: AT_LEAD, pace: 'run', face: there < 0 ? lead : undefined } as const;
      const isLost = there > 0.3 || senses.time - lead.time > PERSISTENCE;
      return isLost ? { ...run, relax: 'searching', say: 'lost' } : run;
    };
  },
};

/** The longest run for cover, in cells. */
const FLIGHT = 14;
/** It comes out with this share of its health, or after this many seconds if it heals too slowly. */
const HEALED = 0.8;
const LONGEST_REST = 30;
/** Seconds for which it fights when cornered, before it looks for cover again. */
const LAST_STAND = 4;
/** Seconds in hiding, with no sign of the hunter, after which it no longer counts as fighting. */
const OUT_OF_IT = 5;

/** Badly hurt, it runs out of the hunter's sight and heals there. With nowhere to go, it turns and fights. */
const retreat: Behaviour = {
  label: { en: 'retreats', fr: 'se replie' },
  applies: ({ time, self }, { traits, parameters }, { doing, corneredUntil }) =>
    self.alertness !== 'calm' &&
    !self.isAiming &&
    self.act !== 'throw' &&
    time >= corneredUntil &&
    (doing === 'retreat' || self.health / traits.health < parameters['guardian.retreatBelow']),
  begin(kit, memory) {
    const enough = kit.traits.health * Math.max(HEALED, kit.parameters['guardian.retreatBelow']);
    let startedAt: number | undefined;
    let cover: Place | undefined;
    return (senses) => {
      const { time, self } = senses;
      const lead = leadOf(senses);
      startedAt ??= time;
      memory.errand = undefined;
      if (cover && self.isWalking) return { goTo: cover, pace: 'run' };
      if (self.health >= enough || time - startedAt > LONGEST_REST) {
        memory.corneredUntil = time + (self.health >= enough ? 0.6 : LONGEST_REST);
        return { relax: 'searching', say: 'healed' };
      }
      if (!cover || kit.isClear(self, lead)) {
        cover = findCover(kit, self, lead);
        if (cover) return { goTo: cover, pace: 'run', say: time === startedAt ? 'retreating' : undefined };
        memory.corneredUntil = time + LAST_STAND;
      }
      const isOutOfIt = self.alertness === 'fighting' && time - lead.time > OUT_OF_IT;
      return isOutOfIt ? { face: lead, relax: 'searching', say: 'lost' } : { face: lead };
    };
  },
};

/** A cell out of the hunter's sight and well away from them, that the guardian can reach first. */
function findCover({ around, isClear }: GuardianKit, self: Place, hunter: Place): Place | undefined {
  const hunterWalks = new Map(around(hunter, FLIGHT * 1.5).map(({ cell, walk }) => [cell, walk]));
  const headStart = (cell: number): number => hunterWalks.get(cell) ?? FLIGHT * 1.5;
  const safe = around(self, FLIGHT).filter(
    (spot) => headStart(spot.cell) > spot.walk && !isClear(hunter, spot),
  );
  return highest(safe, ({ cell, walk }) => headStart(cell) - walk / 2).at(0);
}

export const FIGHTING = { attack, chase, retreat };
