// A pilot that sees only the state and holds only a player's keys. It leads its shots, deals first
// with whatever is about to hit it, sidesteps what it cannot shoot, and goes after gifts.
import { angleBetween, cos, length, sin, TURN } from '../../../core/math.ts';
import { TICK_SECONDS, ticksIn } from '../../../core/time.ts';
import { gap, headingAhead, interceptSeconds, separation } from './space.ts';
import type { Body, Command, Mover, Ship, State } from './state.ts';

/** How far ahead it looks for a collision. */
const FORESIGHT_SECONDS = 1.6;
/** Pixels of room that it likes between itself and anything else. */
const MARGIN = 16;
/** Pixels a second. Any faster, and it brakes when it happens to face the right way. */
const CRUISE = 70;
/** Fuel that it keeps for turning. */
const RESERVE = 1;

export function bot(state: State): Command {
  const { ship, tuning } = state;
  const target = chooseTarget(state);
  const seconds = target ? Math.min(interceptSeconds(ship, target, tuning.shotSpeed), tuning.shotSeconds) : 0;
  const gift = state.gifts.find((each) => separation(ship, each) > tuning.giftPullReach);
  const errand = target && secondsToHit(ship, target, target.size) < Infinity ? undefined : gift;
  const goal = errand && speedToward(ship, errand) < CRUISE ? errand : target;
  const error = goal ? angleBetween(ship.angle, headingAhead(ship, goal, seconds)) : 0;
  const turning = Math.abs(error) > tuning.turnsPerSecond * TURN * TICK_SECONDS * 0.6;

  const forward = ship.vx * cos(ship.angle) + ship.vy * sin(ship.angle);
  const wantsCloser = goal && Math.abs(error) < 0.4 && separation(ship, goal) > tuning.giftPullReach;
  let thrust = dodge(state);
  if (thrust === 0 && Math.abs(forward) > CRUISE * 1.4) thrust = -Math.sign(forward);
  if (thrust === 0 && wantsCloser && forward < CRUISE) thrust = 1;
  if (ship.fuel < RESERVE) thrust = 0;

  const aimed = target && goal === target && Math.abs(error) * separation(ship, target) < target.size * 1.3;
  // It never lets go between shots, which would fire faster than a finger can.
  const reloading = ship.repeatTicks > 1;
  return {
    main: thrust > 0,
    reverse: thrust < 0,
    left: turning && error < 0,
    right: turning && error > 0,
    fire: reloading || aimed === true,
  };
}

/** What it can hit soonest, counting the turn. What is about to hit it comes first. */
function chooseTarget({ ship, tuning, asteroids, saucer }: State): Body | undefined {
  let best: Body | undefined;
  let lowest = Infinity;
  for (const body of saucer ? [saucer, ...asteroids] : asteroids) {
    const flight = Math.min(interceptSeconds(ship, body, tuning.shotSpeed), tuning.shotSeconds * 2);
    const turn = Math.abs(angleBetween(ship.angle, headingAhead(ship, body, flight))) / TURN;
    const danger = Math.max(0, FORESIGHT_SECONDS - secondsToHit(ship, body, body.size));
    const cost = flight + turn / tuning.turnsPerSecond - danger * 3 - (body === saucer ? 0.3 : 0);
    if (cost < lowest) [best, lowest] = [body, cost];
  }
  return best;
}

/** Which engine takes the ship away from the nearest collision: 1 main, -1 reverse, 0 neither. */
function dodge({ ship, asteroids, saucerShots }: State): number {
  let thrust = 0;
  let soonest = FORESIGHT_SECONDS;
  const consider = (mover: Mover, size: number): void => {
    const seconds = secondsToHit(ship, mover, size);
    if (seconds >= soonest || ticksIn(seconds) + 30 < ship.safeTicks) return;
    soonest = seconds;
    thrust = cos(headingAhead(ship, mover, seconds) - ship.angle) > 0 ? -1 : 1;
  };
  for (const asteroid of asteroids) consider(asteroid, asteroid.size);
  for (const shot of saucerShots) consider(shot, 0);
  return thrust;
}

/** When a disc of this radius will come within the ship's margin, if neither changes course. */
function secondsToHit(ship: Ship, mover: Mover, size: number): number {
  const x = gap(ship.x, mover.x);
  const y = gap(ship.y, mover.y);
  const vx = mover.vx - ship.vx;
  const vy = mover.vy - ship.vy;
  const speed = length(vx, vy);
  const ahead = -(x * vx + y * vy) / speed;
  const aside = (x * vy - y * vx) / speed;
  const depth = Math.sqrt((size + ship.size + MARGIN) ** 2 - aside ** 2);
  return ahead > 0 && depth > 0 ? Math.max(0, ahead - depth) / speed : Infinity;
}

function speedToward(ship: Ship, goal: Mover): number {
  return (ship.vx * gap(ship.x, goal.x) + ship.vy * gap(ship.y, goal.y)) / separation(ship, goal);
}
