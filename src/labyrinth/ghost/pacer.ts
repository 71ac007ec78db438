// How far behind a ghost the player is: the time since it stood where they stand now. It may have stood there
// more than once, so a few guesses are followed at a time, and the one that has fitted the player's steps best is
// believed. Off its route, it is the time since it first came as near to the goal. The way in and the way out
// with the treasure are matched apart.
import { exitsOf, type Maze } from '../../../maze-compiler/maze.ts';
import { buildTerrain, TILE } from '../../../maze-compiler/terrain.ts';
import { clamp, distance, type Vector } from '../../core/math.ts';
import { TICK_SECONDS, ticksIn } from '../../core/time.ts';
import { WAYPOINT_TICKS, type Ghost } from '../../platform/ghost.ts';
import { Ways } from '../rules/space/ways.ts';
import { Leg, type Visit } from './leg.ts';

/**
 * What tells against a guess at each step, beside the square of its distance in cells: being off the route, going
 * the other way, and a leap in time. A long leap takes about a second to pay off, so crossing the route is no match.
 */
const COST = { astray: 1.5, opposed: 1.5, leap: 15 } as const;
/** A leap of this many ticks costs half the most. Of guesses that close together, one is followed. */
const HALF_LEAP = ticksIn(2);
const MOST_GUESSES = 12;
/** What stands in the way now, but need not later. */
const OPENS: readonly number[] = [TILE.door, TILE.gate, TILE.plainDoor, TILE.cracked];

interface Guess {
  /** The ghost's, at the latest place that it shared with the player. */
  readonly tick: number;
  readonly cost: number;
  readonly isAstray: boolean;
}

const cheapestFirst = (a: Guess, b: Guess): number => a.cost - b.cost;

/** The best way in which any of the guesses leads to a visit, so many ticks later. */
function follow(guesses: readonly Guess[], visit: Visit, elapsed: number, misfit: number): Guess {
  let best = { tick: 0, cost: Infinity, isAstray: false };
  for (const guess of guesses) {
    const tick = clamp(guess.tick + elapsed, visit.from, visit.until);
    const leap = Math.max(0, Math.abs(tick - guess.tick - elapsed) - WAYPOINT_TICKS / 2);
    const cost = guess.cost + misfit + (COST.leap * leap) / (leap + HALF_LEAP);
    if (cost < best.cost) best = { tick, cost, isAstray: false };
  }
  return best;
}

function shortlist(guesses: Guess[]): Guess[] {
  const kept: Guess[] = [];
  for (const guess of guesses.sort(cheapestFirst)) {
    const isAlike = ({ tick, isAstray }: Guess): boolean =>
      isAstray === guess.isAstray && Math.abs(tick - guess.tick) < HALF_LEAP / 2;
    if (!kept.some(isAlike) && kept.push(guess) === MOST_GUESSES) break;
  }
  return kept;
}

export class Pacer {
  private readonly wayIn: Leg;
  private readonly wayOut: Leg;
  /** What was last asked about. */
  private last: Vector & { tick: number; leg?: Leg };
  private guesses: Guess[] = [];

  /** The ghost's route must lie within the maze. */
  constructor(ghost: Ghost, maze: Maze) {
    const terrain = buildTerrain(maze);
    const tiles = terrain.tiles.map((tile) => (OPENS.includes(tile) ? TILE.floor : tile));
    const ways = new Ways({ ...terrain, tiles }, maze.teleporters);
    this.wayIn = new Leg(ghost, ways, [maze.treasure], 0, ghost.treasureAt);
    this.wayOut =
      maze.goal === 'carry' ? new Leg(ghost, ways, exitsOf(maze), ghost.treasureAt, ghost.ticks) : this.wayIn;
    this.last = ghost.route[0];
  }

  /** In seconds, and negative for a player who is ahead. To be asked about ten times a second. */
  behind(hunter: Readonly<Vector & { hasTreasure: boolean }>, tick: number): number {
    const { x, y, hasTreasure } = hunter;
    const { last } = this;
    const leg = hasTreasure ? this.wayOut : this.wayIn;
    const before = leg === last.leg ? this.guesses : [{ tick: leg.start, cost: 0, isAstray: false }];
    const onRoute = leg.visitsNear(hunter).map((visit) => {
      const isOpposed = (x - last.x) * visit.step.x + (y - last.y) * visit.step.y < 0;
      return follow(
        before,
        visit,
        tick - last.tick,
        distance(hunter, visit) ** 2 + (isOpposed ? COST.opposed : 0),
      );
    });
    const astray = before.map((guess) => ({ ...guess, cost: guess.cost + COST.astray, isAstray: true }));
    this.guesses = shortlist([...onRoute, ...astray]);
    this.last = { x, y, tick, leg };
    const [best] = this.guesses;
    return (tick - (best.isAstray ? Math.max(best.tick, leg.levelWith(hunter)) : best.tick)) * TICK_SECONDS;
  }
}
