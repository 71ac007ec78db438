// Going a little out of its way for what it needs.
import type { HunterKit, HunterSelf, HunterSenses } from '../../agents/hunter-mind.ts';
import type { Place } from '../../agents/mind.ts';
import { shareOfHealth } from '../parts/judgement.ts';
import type { Tactic } from '../parts/style.ts';

/** The longest walk to an item in cells, the longest for a bolt while it is watched, and that at which a gate has shut one off. */
const DETOUR = { usual: 10, underFire: 3, lost: 40 } as const;
/** With this many, it goes out of its way for no more. */
const PLENTY = { shots: 30, pots: 3 } as const;
/** The risk that a smoke pot is worth, and the most seconds spent on those in one place. */
const SAFE = 0.05;
const LONGEST = 10;

function isUseful(kit: HunterKit, self: HunterSelf, pickup: HunterSenses['pickups'][number]): boolean {
  if (pickup.kind === 'weapon') return self.ammunition[pickup.weapon] < PLENTY.shots;
  if (pickup.kind === 'bolts') return self.ammunition.crossbow < PLENTY.shots;
  if (pickup.kind === 'smoke') return self.smokePots < PLENTY.pots;
  return pickup.kind === 'medkit' && shareOfHealth(kit, self) < 0.7;
}

/** A thief wants only smoke, and only where it can be had unnoticed. */
export const restock: Tactic = (kit) => {
  let step: Place | undefined;
  let spent = 0;
  return ({ senses: { time, self, pickups, watchers }, way }) => {
    if (self.smokePots >= PLENTY.pots || self.hasTreasure || watchers.length > 0) return undefined;
    if (!pickups.some(({ kind }) => kind === 'smoke')) spent = 0;
    if (spent > LONGEST) return undefined;
    if (!step && !Number.isInteger(2 * time)) return undefined;
    const ways = pickups.map((pot) => pot.kind === 'smoke' && kit.path(self, pot, DETOUR.usual));
    step = ways
      .filter((cells) => Array.isArray(cells))
      .find((cells) => way().riskOf(cells) < SAFE)
      ?.at(0);
    if (step) spent += 0.1;
    return step && { goTo: step, pace: 'sneak' };
  };
};

/** It keeps to the item that it is going for, and looks for a new one twice a second. */
export const collect: Tactic = (kit) => {
  let item: Place | undefined;
  return ({ senses: { time, self, pickups, isHunted, watchers } }) => {
    if (!item && !Number.isInteger(2 * time)) return undefined;
    const useful = pickups.filter((pickup) => isUseful(kit, self, pickup));
    const limitFor = (kind: string): number =>
      kind === 'bolts' && watchers.length > 0 ? DETOUR.underFire : DETOUR.usual;
    item =
      useful.find(({ x, y }) => x === item?.x && y === item.y && kit.path(item, self, DETOUR.lost)) ??
      useful.find((pickup) => kit.path(pickup, self, limitFor(pickup.kind)));
    return item && { goTo: item, pace: isHunted ? 'run' : 'walk' };
  };
};
