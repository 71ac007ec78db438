// The saucer, which weaves across the field and shoots at where the ship is going to be.
import { cos, sin } from '../../../core/math.ts';
import { TICK_SECONDS, ticksIn } from '../../../core/time.ts';
import { dropGift } from './gifts.ts';
import { award } from './score.ts';
import { drift, headingAhead, interceptSeconds, wrap } from './space.ts';
import type { Saucer, State } from './state.ts';
import { FIELD } from './tuning.ts';

const OUTLINE = [
  { x: 32, y: 3 },
  { x: 15, y: 14 },
  { x: -15, y: 14 },
  { x: -32, y: 3 },
  { x: -11, y: -17 },
  { x: 11, y: -17 },
];

/** Radians a second of its weaving. */
const WEAVE = 1.6;

export function moveSaucer(state: State): void {
  const { saucer, tuning } = state;
  if (!saucer) {
    if (++state.saucerTicks >= ticksIn(tuning.saucerSeconds) && state.asteroids.length > 0) launch(state);
    return;
  }
  saucer.vy = sin(saucer.ticksLeft * TICK_SECONDS * WEAVE) * tuning.saucerSpeed * 0.7;
  drift(saucer);
  if (--saucer.reloadTicks <= 0) fire(state, saucer);
  if (--saucer.ticksLeft <= 0) state.saucer = undefined;
}

export function breakSaucer(state: State, saucer: Saucer): void {
  state.saucer = undefined;
  state.tally.saucers++;
  state.events.push({ kind: 'saucer-broke', body: saucer, points: award(state, state.tuning.saucerPoints) });
  dropGift(state, saucer);
}

function launch(state: State): void {
  const { random, tuning, ship } = state;
  state.saucerTicks = 0;
  state.saucer = {
    x: 0,
    // Never on top of the ship.
    y: wrap(ship.y + random.between(tuning.clearing, FIELD - tuning.clearing)),
    vx: random.pick([-1, 1]) * tuning.saucerSpeed,
    vy: 0,
    angle: 0,
    spin: 0,
    size: 33,
    outline: OUTLINE,
    reloadTicks: ticksIn(tuning.saucerReloadSeconds),
    ticksLeft: ticksIn(FIELD / tuning.saucerSpeed),
  };
  state.events.push({ kind: 'saucer-came', body: state.saucer });
}

function fire(state: State, saucer: Saucer): void {
  const { random, tuning, ship } = state;
  const gun = { x: saucer.x, y: saucer.y, vx: 0, vy: 0 };
  const lead = Math.min(interceptSeconds(gun, ship, tuning.saucerShotSpeed), tuning.saucerShotSeconds);
  const heading = headingAhead(gun, ship, lead) + (random.between(-1, 1) * tuning.saucerError) / state.wave;
  state.saucerShots.push({
    x: saucer.x,
    y: saucer.y,
    vx: cos(heading) * tuning.saucerShotSpeed,
    vy: sin(heading) * tuning.saucerShotSpeed,
    ticksLeft: ticksIn(tuning.saucerShotSeconds),
    hit: false,
  });
  saucer.reloadTicks = ticksIn(tuning.saucerReloadSeconds);
  state.events.push({ kind: 'saucer-fired', body: saucer });
}
