// Badly hurt, it runs out of the hunter's sight and heals there. With nowhere to go, it turns and fights.
import { highest } from '../../../../core/lists.ts';
import type { GuardianKit } from '../../agents/guardian-mind.ts';
import type { Place } from '../../agents/mind.ts';
import { type Behaviour, leadOf } from './behaviour.ts';

/** The longest run for cover, in cells. */
const FLIGHT = 14;
/** It comes out with this share of its health, or after this many seconds if it heals too slowly. */
const HEALED = 0.8;
const LONGEST_REST = 30;
/** Seconds for which it fights when cornered, before it looks for cover again. */
const LAST_STAND = 4;
/** Seconds in hiding, with no sign of the hunter, after which it no longer counts as fighting. */
const OUT_OF_IT = 5;

export const retreat: Behaviour = {
  label: { en: 'retreats', fr: 'se replie' },
  applies: ({ time, self }, { traits, parameters }, { doing, corneredUntil }) =>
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
