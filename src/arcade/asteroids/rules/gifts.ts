// Power-ups: where they come from, how they come to the ship, and what each does.
import { removeWhere } from '../../../core/lists.ts';
import { TURN } from '../../../core/math.ts';
import { ticksIn } from '../../../core/time.ts';
import { protect } from './ship.ts';
import { hasExpired, shoot } from './shots.ts';
import { drift, gap, separation } from './space.ts';
import { POWERS, type Mover, type Power, type State } from './state.ts';

/** The share of its source's velocity that a gift keeps. */
const MOMENTUM = 0.3;

export function dropGift({ gifts, random, tuning }: State, { x, y, vx, vy }: Mover): void {
  const ticksLeft = ticksIn(tuning.giftSeconds);
  gifts.push({ x, y, vx: vx * MOMENTUM, vy: vy * MOMENTUM, power: random.pick(POWERS), ticksLeft });
}

export function moveGifts(state: State): void {
  const { ship, tuning } = state;
  for (const gift of state.gifts) {
    drift(gift);
    gift.ticksLeft--;
    const distance = separation(gift, ship);
    if (distance <= tuning.giftReach) {
      gift.ticksLeft = 0;
      grant(state, gift.power);
    } else if (distance <= tuning.giftPullReach) {
      gift.vx = (gap(gift.x, ship.x) / distance) * tuning.giftPull;
      gift.vy = (gap(gift.y, ship.y) / distance) * tuning.giftPull;
    }
  }
  removeWhere(state.gifts, hasExpired);
}

/** Any gift also fills the tank. */
function grant(state: State, power: Power): void {
  const { ship, tuning } = state;
  ship.fuel = tuning.tank;
  if (power === 'aegis') protect(ship, tuning.aegisSeconds);
  else if (power === 'trident') ship.tridentTicks = ticksIn(tuning.tridentSeconds);
  else for (let i = 0; i < tuning.novaShots; i++) shoot(state, (i * TURN) / tuning.novaShots);
  state.events.push({ kind: 'gift-taken', power });
}
