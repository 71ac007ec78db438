// How far behind a ghost the player is: the time since it stood where they stand now. Where it passed more than
// once, the pass that follows on from the last match counts. Off its route, it is the time since it first came as
// near to the goal. The way in and the way out with the treasure are matched apart.
import { type Cell, exitsOf, type Maze } from '../../../maze-compiler/maze.ts';
import { buildTerrain, TILE } from '../../../maze-compiler/terrain.ts';
import { clamp, distance, type Vector } from '../../core/math.ts';
import { TICK_SECONDS, ticksIn } from '../../core/time.ts';
import type { Ghost } from '../../platform/ghost.ts';
import { DistanceField } from '../rules/space/distance-field.ts';
import { indexOf } from '../rules/space/grid.ts';
import { Ways } from '../rules/space/ways.ts';
import { BEAT, placeAt } from './ghost.ts';

/** Cells that the ghost must move for its place to count as another. */
const STRIDE = 0.2;
/** The most visits kept of one cell, which bounds the cost of a match. */
const MOST_VISITS = 64;
/**
 * What tells against a match, beside the square of its distance in cells: a leap in time, which costs half of
 * its most at so many ticks, and going the other way.
 */
const COST = { leap: 3, halfLeap: ticksIn(3), opposed: 1.5 } as const;
/** What stands in the way now, but need not later. */
const OPENS: readonly number[] = [TILE.door, TILE.gate, TILE.plainDoor, TILE.cracked];

/** The ghost was here from one tick until another, and came by this step. */
interface Visit extends Vector {
  readonly from: number;
  until: number;
  readonly step: Vector;
}

/** The ghost's way to one goal. */
class Leg {
  readonly start: number;
  readonly end: number;
  private readonly ways: Ways;
  private readonly field: DistanceField;
  private readonly visits = new Map<number, Visit[]>();
  /** By whole cells still to walk: the first tick at which it had no more than that. */
  private readonly firstWithin: number[] = [];

  constructor(ghost: Ghost, ways: Ways, goals: readonly Cell[], start: number, end: number) {
    this.start = start;
    this.end = end;
    this.ways = ways;
    this.field = new DistanceField(ways).restartAround(
      goals.map((goal) => indexOf(ways, goal)),
      [],
    );
    let last: Visit | undefined;
    let nearest = Infinity;
    for (let tick = start; tick <= end; tick += BEAT) {
      const { x, y } = placeAt(ghost, tick);
      if (last && distance(last, { x, y }) < STRIDE) {
        last.until = tick;
        continue;
      }
      last = { x, y, from: tick, until: tick, step: { x: x - (last?.x ?? x), y: y - (last?.y ?? y) } };
      const cell = indexOf(ways, last);
      const visits = this.visits.get(cell) ?? [];
      if (visits.length < MOST_VISITS) this.visits.set(cell, [...visits, last]);
      const walk = Math.floor(this.field.walkFrom(cell));
      if (walk >= nearest) continue;
      if (nearest === Infinity) this.firstWithin.length = nearest = walk + 1;
      this.firstWithin.fill(tick, walk, nearest);
      nearest = walk;
    }
    this.firstWithin.fill(end, 0, nearest);
  }

  /** The tick at which the ghost was here, if it ever was. */
  match(place: Readonly<Vector>, step: Readonly<Vector>, expected: number): number | undefined {
    const { width } = this.ways;
    const centre = indexOf(this.ways, place);
    let [best, least]: [number | undefined, number] = [undefined, Infinity];
    for (const row of [centre - width, centre, centre + width]) {
      for (const visit of [row - 1, row, row + 1].flatMap((cell) => this.visits.get(cell) ?? [])) {
        const tick = clamp(expected, visit.from, visit.until);
        const leap = Math.abs(tick - expected);
        const isOpposed = step.x * visit.step.x + step.y * visit.step.y < 0;
        const cost =
          distance(place, visit) ** 2 +
          (COST.leap * leap) / (leap + COST.halfLeap) +
          (isOpposed ? COST.opposed : 0);
        if (cost < least) [best, least] = [tick, cost];
      }
    }
    return best;
  }

  /** The first tick at which the ghost was as near to the goal as this place is. */
  levelWith(place: Readonly<Vector>): number {
    const walk = this.field.walkFrom(indexOf(this.ways, place), this.firstWithin.length);
    return this.firstWithin[Math.floor(walk)] ?? this.start;
  }
}

export class Pacer {
  private readonly wayIn: Leg;
  private readonly wayOut: Leg;
  /** The latest place and tick asked about, and the ghost's tick at the latest match. */
  private last: Vector & { tick: number };
  private matched = 0;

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

  /** In seconds, and negative for a player who is ahead. To be asked several times a second. */
  behind(hunter: Readonly<Vector & { hasTreasure: boolean }>, tick: number): number {
    const { x, y, hasTreasure } = hunter;
    const { last } = this;
    const leg = hasTreasure ? this.wayOut : this.wayIn;
    // A new start from a shrine may have put the treasure back.
    const before = leg === this.wayIn && this.matched > leg.end ? 0 : Math.max(this.matched, leg.start);
    const match = leg.match(hunter, { x: x - last.x, y: y - last.y }, before + tick - last.tick);
    this.last = { x, y, tick };
    this.matched = match ?? before;
    return (tick - (match ?? Math.max(before, leg.levelWith(hunter)))) * TICK_SECONDS;
  }
}
