// Takes a bot along the shortest way through its errands. It plans only once an errand is done,
// and reads a few cells of route at each new cell, so a tick costs the same in any maze.
import type { Cabinet } from '../../../../maze-compiler/maze.ts';
import { TILE } from '../../../../maze-compiler/terrain.ts';
import { cos, distance, sin, type Vector } from '../../../core/math.ts';
import type { WorldEvent } from '../events.ts';
import { milestonesOf } from '../progress.ts';
import { DistanceField } from '../space/distance-field.ts';
import { indexOf, moveTo, placeAt } from '../space/grid.ts';
import { Route } from '../space/route.ts';
import { castRay } from '../space/sight.ts';
import { WAY, Ways } from '../space/ways.ts';
import type { World } from '../world.ts';
import { chooseErrand, type Errand } from './errand.ts';

/** Cells of route read at a time, and how many beyond the waypoint the eyes run ahead of the feet. */
const STEPS = 12;
const GLANCE = 2;
/** The room that it likes on each side, and the most radians that it veers to get it. */
const BERTH = { cells: 1.5, turn: 0.8 } as const;

export class Navigator {
  /** What to do now: walk to the waypoint, shoot the wall there, or play the cabinet there. */
  task: 'walk' | 'break' | 'play' = 'walk';
  readonly waypoint: Vector = { x: 0.5, y: 0.5 };
  /** Where to look while walking. */
  readonly view: Vector = { x: 0.5, y: 0.5 };
  private readonly ways: Ways;
  private readonly field: DistanceField;
  private readonly route = new Route();
  private errand: Errand | undefined;
  /** The milestones that had been passed when the errand was chosen. */
  private milestones = 0;
  private detour: Readonly<Vector> | undefined;
  /** The cell that the route was read from, or -1. */
  private from = -1;

  constructor(world: World) {
    this.ways = new Ways(world.terrain, world.maze.teleporters);
    this.field = new DistanceField(this.ways);
  }

  get cabinet(): Cabinet | undefined {
    return this.errand?.cabinet;
  }

  /** Whether the game is won within `cells` of walking. */
  isNearTheEnd({ maze, hunter }: World, cells: number): boolean {
    const end = maze.goal === 'take' ? maze.treasure : hunter.hasTreasure ? maze.hunter : undefined;
    return (
      end !== undefined &&
      this.field.source === indexOf(maze, end) &&
      this.field.walkFrom(this.from, cells) <= cells
    );
  }

  /** Radians to add to `course` to keep clear of the walls on each side, as a person does. */
  berth({ x, y }: Readonly<Vector>, course: number): number {
    const rightX = -sin(course) * BERTH.cells;
    const rightY = cos(course) * BERTH.cells;
    const right = Math.min(1, castRay(this.ways, x, y, x + rightX, y + rightY));
    const left = Math.min(1, castRay(this.ways, x, y, x - rightX, y - rightY));
    return (right - left) * BERTH.turn;
  }

  /** To be called on every tick. A `detour` is a place nearby to visit before going on. */
  update(world: World, detour?: Readonly<Vector>): void {
    for (const event of world.events) this.notice(event);
    if (milestonesOf(world) !== this.milestones) {
      this.milestones = milestonesOf(world);
      this.errand = undefined;
      this.from = -1;
    }
    const cell = indexOf(this.ways, world.hunter);
    if (cell === this.from && detour === this.detour) return;
    this.from = cell;
    this.detour = detour;
    this.task = 'walk';
    if (this.ways.tiles[cell] === WAY.pad && world.hunter.arrivedOn !== cell) this.headFor(cell);
    else if (!detour || !this.follow(world, world.paths.ways, world.paths.to(detour))) this.runErrand(world);
  }

  private notice(event: WorldEvent): void {
    if (event.type !== 'tile-opened') return;
    const cell = indexOf(this.ways, event.cell);
    this.ways.tiles[cell] = WAY.open;
    this.field.opened(cell);
    this.from = -1;
  }

  private runErrand(world: World): void {
    const { ways, field } = this;
    if (!this.errand || field.walkFrom(this.from) === Infinity)
      this.errand = chooseErrand(world, ways, field);
    const { errand } = this;
    if (errand && field.source !== errand.cell) field.restart(errand.cell);
    if (errand?.cabinet && errand.cell === this.from) {
      this.task = 'play';
      this.headFor(indexOf(ways, errand.cabinet));
    } else if (!errand || !this.follow(world, ways, field)) {
      // It is on a shut-in teleporter, and walking into the wall takes it back.
      this.headFor(this.from + 1);
    }
  }

  /** Reads the route from a field. Returns false if the field does not reach here. */
  private follow({ hunter, terrain }: World, ways: Ways, field: DistanceField): boolean {
    const { route } = this;
    if (field.walkFrom(this.from) === Infinity) return false;
    route.trace(ways, field, this.from, STEPS);
    route.straighten(ways, hunter);
    this.headFor(route.next < 0 ? this.from : route.next);
    if (terrain.tiles[route.next] === TILE.cracked) this.task = 'break';
    else if (route.next >= 0) placeAt(this.view, ways, route.beyondNext(GLANCE));
    // A teleporter has put the rest of the route elsewhere.
    if (distance(this.view, this.waypoint) > 1.5 * GLANCE) moveTo(this.view, this.waypoint);
    return true;
  }

  private headFor(cell: number): void {
    moveTo(this.view, placeAt(this.waypoint, this.ways, cell));
  }
}
