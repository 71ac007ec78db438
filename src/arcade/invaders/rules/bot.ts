// A helmsman that sees only the state and holds only a player's keys. It makes for the point below
// where an enemy will be, keeps out from under what is falling, and spares its own bunkers.
import { clamp } from '../../../core/math.ts';
import { TICK_SECONDS } from '../../../core/time.ts';
import { halfHeight, halfWidth } from './shape.ts';
import { windFactor } from './ship.ts';
import type { Command, Entity, State } from './state.ts';
import { FIELD } from './tuning.ts';

/** How far ahead it looks for a hit. */
const FORESIGHT_SECONDS = 0.7;
/** Pixels of room that it likes beside a falling thing. */
const MARGIN = 8;
/** Pixels of sailing that it thinks worth it: for a lower enemy, per pixel; to keep off a bunker. */
const DEPTH_WORTH = 0.9;
const BUNKER_WORTH = 170;

export function bot(state: State): Command {
  const { ship, tuning } = state;
  const offset = chooseStation(state) - ship.x;
  const wanted =
    Math.abs(offset) > tuning.shipSpeed * windFactor(state) * TICK_SECONDS ? Math.sign(offset) : 0;
  let way = wanted;
  for (const other of [0, -1, 1]) if (peril(state, other) < peril(state, way)) way = other;
  const inLine = (target: Entity): boolean =>
    Math.abs(lead(state, target) - ship.x) < halfWidth(target) * 0.6;
  const fire = targets(state).some(inLine) && (!underBunker(state, ship.x) || Math.abs(offset) < 20);
  return { left: way < 0, right: way > 0, fire };
}

function targets({ enemies, mystery }: State): readonly Entity[] {
  return mystery ? [mystery, ...enemies] : enemies;
}

/** Where the target will be when a missile fired now gets to its height. */
function lead(state: State, target: Entity): number {
  const closing = state.tuning.missileSpeed * windFactor(state) + target.vy;
  return target.x + (target.vx * (state.ship.y - target.y)) / closing;
}

function underBunker({ bunkers }: State, x: number): boolean {
  return bunkers.some((bunker) => Math.abs(bunker.x - x) < halfWidth(bunker) + MARGIN);
}

/** Where it would like to be: under a gift that is about to land, or else under the best target. */
function chooseStation(state: State): number {
  const { ship } = state;
  const gift = state.gifts.find((each) => ship.y - each.y < 60 + Math.abs(each.x - ship.x) * 0.6);
  if (gift) return gift.x;
  let station = ship.x;
  let lowest = Infinity;
  for (const target of targets(state)) {
    const x = lead(state, target);
    const cost = Math.abs(x - ship.x) - target.y * DEPTH_WORTH + (underBunker(state, x) ? BUNKER_WORTH : 0);
    if (cost < lowest && target.y < state.tuning.bunkerY + 50) [station, lowest] = [x, cost];
  }
  return station;
}

/** How squarely it would be hit if it held this way: -1, 0 or 1. */
function peril(state: State, way: number): number {
  const { ship, tuning } = state;
  let total = 0;
  for (const threat of [...state.missiles, ...state.enemies]) {
    if (threat.side === ship.side || threat.vy <= 0) continue;
    const reach = halfHeight(ship) + halfHeight(threat);
    const arrives = Math.max(0, (ship.y - reach - threat.y) / threat.vy);
    const leaves = (ship.y + reach - threat.y) / threat.vy;
    if (arrives > FORESIGHT_SECONDS) continue;
    for (let seconds = arrives; seconds < leaves; seconds += 0.1) {
      const sailed = ship.x + way * tuning.shipSpeed * windFactor(state) * (seconds + TICK_SECONDS);
      const x = clamp(sailed, halfWidth(ship), FIELD.width - halfWidth(ship));
      const gap = Math.abs(threat.x + threat.vx * seconds - x);
      total += Math.max(0, halfWidth(ship) + halfWidth(threat) + MARGIN - gap);
    }
  }
  return total;
}
