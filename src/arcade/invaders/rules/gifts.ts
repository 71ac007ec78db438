// Power-ups, which sink in bubbles for the galley to catch.
import { removeWhere } from '../../../core/lists.ts';
import type { Vector } from '../../../core/math.ts';
import { ticksIn } from '../../../core/time.ts';
import { rebuildBunkers } from './bunkers.ts';
import { createEntity, isDead, travel } from './entity.ts';
import { boxesMeet } from './shape.ts';
import type { Power, State } from './state.ts';
import { EMBLEMS } from './things.ts';

/** What a gift may be. A name that stands twice is twice as likely. */
const COMMON: readonly Power[] = ['trident', 'trident', 'wind', 'wind', 'walls'];
export const RARE: readonly Power[] = ['life', 'trident', 'trident', 'walls'];

export function dropGift({ gifts, random, tuning }: State, { x, y }: Vector, powers = COMMON): void {
  const power = random.pick(powers);
  gifts.push(Object.assign(createEntity('neutral', EMBLEMS[power], x, y), { vy: tuning.giftSpeed, power }));
}

export function moveGifts(state: State): void {
  const { gifts, powers, ship, tuning } = state;
  if (powers.trident > 0) powers.trident--;
  if (powers.wind > 0) powers.wind--;
  for (const gift of gifts) {
    travel(gift);
    if (!boxesMeet(gift, ship)) continue;
    gift.lives = 0;
    if (gift.power === 'life') ship.lives++;
    else if (gift.power === 'walls') rebuildBunkers(state);
    else powers[gift.power] = ticksIn(tuning.giftSeconds);
    state.events.push({ kind: 'gift-taken', power: gift.power });
  }
  removeWhere(gifts, isDead);
}
