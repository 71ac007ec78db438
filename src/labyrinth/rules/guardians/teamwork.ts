// A guardian in a fight shouts where the hunter is. Those in earshot come, and one of them comes by a
// second route if there is one.
import { angleBetween, DEGREE, headingTo } from '../../../core/math.ts';
import { ticksIn } from '../../../core/time.ts';
import { indexOf, placeAt } from '../space/grid.ts';
import { listeners } from '../space/hearing.ts';
import { ROUTE_LENGTH } from '../space/route.ts';
import { WAY } from '../space/ways.ts';
import type { World } from '../world.ts';
import { alert } from './alertness.ts';
import type { Guardian } from './guardian.ts';
import { followRoute } from './orders.ts';

/** Seconds between one guardian's shouts. */
const SHOUT_PAUSE = 7;
/** A flanker keeps this many cells' walk from the hunter until it is round. */
const BERTH = 4;
/** Seen from the hunter, a flank lies at least this far from the front. */
export const FLANK_ANGLE = 75 * DEGREE;
/** How many of those who answer look for a second route. */
const CANDIDATES = 2;

export function shoutForHelp(world: World, guardian: Guardian): void {
  const { garrison } = world;
  if (guardian.alertness !== 'fighting' || !guardian.seesHunter || world.tick < guardian.memory.shoutAt)
    return;
  world.events.push({ type: 'guardian-shouted', guardian });
  let tries = CANDIDATES;
  for (const listener of listeners(world, guardian, world.parameters['noise.shout'])) {
    // One shout does for everyone who heard it.
    listener.memory.shoutAt = world.tick + ticksIn(SHOUT_PAUSE);
    if (listener === guardian) continue;
    alert(world, listener, 'answering', guardian.lead);
    if (garrison.flanker || listener.kind === 'warden' || listener.behaviour === 'retreat' || tries-- <= 0)
      continue;
    garrison.front = headingTo(guardian.lead, guardian);
    if (traceFlank(world, listener)) sendRound(world, listener);
  }
  guardian.memory.shoutAt = world.tick + ticksIn(SHOUT_PAUSE);
}

function sendRound(world: World, flanker: Guardian): void {
  world.garrison.flanker = flanker;
  flanker.behaviour = 'flank';
  flanker.memory.startedAt = world.tick;
  followRoute(world, flanker, flanker.traits.runSpeed);
  world.events.push({ type: 'mind-changed', guardian: flanker, thought: 'flanking' });
}

/**
 * Looks for a way to the hunter's side or back. The floor around the hunter is walled off for a moment,
 * so that the shortest walk to the far edge of that patch has to go round.
 */
function traceFlank(world: World, flanker: Guardian): boolean {
  const { paths, garrison } = world;
  const { ways } = paths;
  const start = indexOf(ways, flanker);
  const place = { x: 0, y: 0 };
  const isAside = (cell: number): boolean =>
    Math.abs(angleBetween(garrison.front, headingTo(flanker.lead, placeAt(place, ways, cell)))) > FLANK_ANGLE;
  if (flanker.windUp > 0 || (flanker.seesHunter && isAside(start))) return false;

  const patch: number[] = [];
  const flanks: number[] = [];
  for (const { cell, walk } of paths.to(flanker.lead).within(BERTH + 1.5)) {
    if (walk < BERTH) patch.push(cell);
    else if (isAside(cell)) flanks.push(cell);
  }
  if (patch.includes(start)) return false;

  for (const cell of patch) ways.tiles[cell] = WAY.solid;
  paths.forget();
  const fromFlanker = paths.to(flanker);
  const walks = flanks.map((cell) => fromFlanker.walkFrom(cell, ROUTE_LENGTH));
  const shortest = Math.min(...walks);
  const field =
    shortest > 1 && shortest < Infinity && paths.to(placeAt(place, ways, flanks[walks.indexOf(shortest)]));
  // A walk that ends on a teleporter cannot always be walked back.
  const found = field && field.walkFrom(start) < Infinity;
  if (found) flanker.gait.route.trace(ways, field, start);
  for (const cell of patch) ways.tiles[cell] = WAY.open;
  paths.forget();
  return found;
}
