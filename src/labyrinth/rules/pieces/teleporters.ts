// A teleporter carries whoever steps on it to its partner, who must step off before it works again.
import { distance } from '../../../core/math.ts';
import { type Body, putAt } from '../body.ts';
import type { Guardian } from '../guardians/guardian.ts';
import { centreAt, indexOf } from '../space/grid.ts';
import { WAY } from '../space/ways.ts';
import type { World } from '../world.ts';

const PAD_RADIUS = 0.45;
/** On a pad with no room to step off, pushing against its walls for this many seconds does instead. */
const PUSH_TIME = 1;

/** Teleports a guardian, or else the hunter, if it has stepped on a pad. Returns that pad's cell, or -1. */
export function takeTeleporter(world: World, guardian?: Guardian): number {
  if (world.maze.teleporters.length === 0) return -1;
  const body: Body = guardian ?? world.hunter;
  const { ways } = world.paths;
  const cell = indexOf(ways, body);
  if (body.arrivedOn >= 0 && cell !== body.arrivedOn) {
    // The only step off a shut-in pad is onto its partner, which must not send the body back.
    body.arrivedOn = ways.isShutIn(body.arrivedOn) ? cell : -1;
  }
  if (ways.tiles[cell] !== WAY.pad) return -1;

  const from = centreAt(ways, cell);
  const works =
    body.arrivedOn === cell
      ? !guardian && ways.isShutIn(cell) && world.hunter.pushed > PUSH_TIME
      : distance(body, from) < PAD_RADIUS;
  // Guardians know better than to visit a pad that is shut in.
  const exit = guardian ? ways.landing(cell) : ways.partners[cell];
  if (!works || exit === cell) return -1;

  const to = centreAt(ways, exit);
  putAt(body, to);
  body.arrivedOn = exit;
  world.events.push({ type: 'teleported', guardian, from, to });
  return cell;
}
