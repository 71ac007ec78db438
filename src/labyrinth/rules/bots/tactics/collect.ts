// Going a little out of its way for what it needs.
import type { HunterKit, HunterSelf, HunterSenses } from '../../agents/hunter-mind.ts';
import type { Place } from '../../agents/mind.ts';
import { shareOfHealth } from '../parts/judgement.ts';
import type { Tactic } from '../parts/style.ts';

/** The longest walk to an item in cells, and the longest for a bolt while it is watched. */
const DETOUR = { usual: 10, underFire: 3 } as const;
/** With this many, it goes out of its way for no more. */
const PLENTY = { shots: 30, pots: 3 } as const;

function isUseful(kit: HunterKit, self: HunterSelf, pickup: HunterSenses['pickups'][number]): boolean {
  if (pickup.kind === 'weapon') return self.ammunition[pickup.weapon] < PLENTY.shots;
  if (pickup.kind === 'bolts') return self.ammunition.crossbow < PLENTY.shots;
  if (pickup.kind === 'smoke') return self.smokePots < PLENTY.pots;
  return pickup.kind === 'medkit' && shareOfHealth(kit, self) < 0.7;
}

/** It keeps to the item that it is going for, and looks for a new one twice a second. */
export const collect: Tactic = (kit) => {
  let item: Place | undefined;
  return ({ senses: { time, self, pickups, isHunted, watchers } }) => {
    if (!item && !Number.isInteger(2 * time)) return undefined;
    const useful = pickups.filter((pickup) => isUseful(kit, self, pickup));
    const limitFor = (kind: string): number =>
      kind === 'bolts' && watchers.length > 0 ? DETOUR.underFire : DETOUR.usual;
    item =
      useful.find(({ x, y }) => x === item?.x && y === item.y) ??
      useful.find((pickup) => kit.path(pickup, self, limitFor(pickup.kind)));
    return item && { goTo: item, pace: isHunted ? 'run' : 'walk' };
  };
};
