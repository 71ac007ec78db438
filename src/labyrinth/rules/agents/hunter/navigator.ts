// Finds the hunter's next step toward a place, with the keys that it held when this was made. It reads a
// few cells of route at each new cell, so a tick costs the same in any maze.
import { TILE } from '../../../../../maze-compiler/terrain.ts';
import { distance, MovingVector } from '../../../../core/math.ts';
import { isShut } from '../../barriers.ts';
import type { WorldEvent } from '../../events.ts';
import type { DeedName } from '../../hunter/hands.ts';
import { DistanceField } from '../../space/distance-field.ts';
import { indexOf, moveTo, placeAt } from '../../space/grid.ts';
import { Route } from '../../space/route.ts';
import { WAY, Ways } from '../../space/ways.ts';
import type { World } from '../../world.ts';
import { inside } from '../kit.ts';
import type { Place } from '../mind.ts';
import { cheapestWay } from './cheapest-way.ts';

/** Cells of route read at a time, and how many beyond the waypoint the eyes run ahead of the feet. */
const STEPS = 12;
const GLANCE = 2;
/** A place within this many cells, with nothing in between, needs no route. */
const NEAR = 1.5;

/** By tile: the deed that gets a route past it. A locked door opens by itself. */
const DEEDS: Partial<Record<number, DeedName>> = {
  [TILE.cracked]: 'batter',
  [TILE.cabinet]: 'play',
  [TILE.plainDoor]: 'open',
};

/** The maze with the doors that the hunter can open, and with or without its cracked walls, as barriers. */
function waysOf(world: World, breaksWalls: boolean): Ways {
  const { hunter, maze, terrain } = world;
  const ways = new Ways(terrain, maze.teleporters);
  for (const door of maze.plainDoors) ways.tiles[indexOf(ways, door)] = WAY.barrier;
  for (const door of maze.doors)
    if (hunter.keys.has(door.lock) && isShut(world, door)) ways.tiles[indexOf(ways, door)] = WAY.barrier;
  for (let cell = 0; breaksWalls && (cell = terrain.tiles.indexOf(TILE.cracked, cell + 1)) >= 0;)
    ways.tiles[cell] = WAY.barrier;
  return ways;
}

export class Navigator {
  /** The route ends at the waypoint. */
  isLast = true;
  /** What must be done at the waypoint before the way goes on. */
  deed: DeedName | undefined;
  /** How many of the next few cells have spikes. */
  spikes = 0;
  readonly waypoint = new MovingVector();
  /** Where to look while walking. */
  readonly view = new MovingVector();
  goal: Place;
  private readonly world: World;
  /** Without breaking walls, then with. The goal may be far, so it has a field that no detour disturbs. */
  private readonly layers: { ways: Ways; toGoal: DistanceField; toOther: DistanceField }[] = [];
  private readonly route = new Route();
  /** The cells between which the route was read. */
  private from = -1;
  private to = -1;

  constructor(world: World, goal: Place) {
    this.world = world;
    this.goal = goal;
  }

  /** To be called with each event. */
  notice(event: WorldEvent): void {
    if (event.type !== 'tile-opened' && event.type !== 'tile-shut') return;
    this.from = -1;
    if (event.type === 'tile-shut') {
      if (event.is === 'gate') this.layers.length = 0;
    } else if (event.was !== 'plainDoor') {
      const cell = indexOf(this.world.terrain, event.cell);
      for (const { ways, toGoal, toOther } of this.layers) {
        ways.tiles[cell] = WAY.open;
        toGoal.opened(cell);
        toOther.opened(cell);
      }
    }
  }

  /** `place` is within the outer wall. */
  update(place: Place): void {
    const { hunter, paths } = this.world;
    const { feet } = hunter;
    const from = indexOf(paths.ways, feet);
    const to = indexOf(paths.ways, place);
    const isOnPad = paths.ways.tiles[from] === WAY.pad;
    const isNear = distance(feet, place) < NEAR && paths.ways.openShare(feet.x, feet.y, place.x, place.y) > 1;
    if (isOnPad && hunter.arrivedOn !== from) this.headFor(from, false);
    else if (isNear || from === to) {
      this.headFor(to, true);
      moveTo(this.waypoint, place);
    } else if (from !== this.from || to !== this.to) {
      const found = this.search(from, place);
      if (found) this.follow(found.ways, found.field, from);
      // With no way off a pad, pushing on a wall sends one back.
      else this.headFor(isOnPad ? from + 1 : from, !isOnPad);
      this.from = from;
      this.to = to;
    }
  }

  /** See `HunterKit.route`. */
  plan(to: Place, horizon: number, toll: (cell: Place) => number): Place[] {
    const { hunter, terrain } = this.world;
    const from = indexOf(terrain, hunter.hiding?.from ?? hunter.feet);
    const found = this.search(from, to);
    return found ? cheapestWay(found.ways, found.field, from, horizon, toll) : [];
  }

  /** Breaking a wall is loud, so it comes second. */
  private search(from: number, place: Place): { ways: Ways; field: DistanceField } | undefined {
    const { terrain } = this.world;
    const to = indexOf(terrain, inside(this.world, place));
    for (const breaksWalls of [false, true]) {
      const { ways, toGoal, toOther } = (this.layers[Number(breaksWalls)] ??= layerOf(
        waysOf(this.world, breaksWalls),
      ));
      const field = to === indexOf(ways, this.goal) ? toGoal : toOther;
      if (field.source !== to) field.restart(to);
      if (field.walkFrom(from) < Infinity) return { ways, field };
    }
    return undefined;
  }

  private follow(ways: Ways, field: DistanceField, from: number): void {
    const { route, view, waypoint } = this;
    const { hunter, terrain, things } = this.world;
    route.trace(field, from, STEPS);
    const isSpiky = (cell: number): unknown => things.at('spikes', cell % ways.width, cell / ways.width);
    this.spikes = route.remaining().filter(isSpiky).length;
    route.straighten(ways, hunter.feet);
    const deed = DEEDS[terrain.tiles[route.next]];
    // A hand reaches no tile by its corner, so it steps to the side of that tile first.
    const across = ways.steps.find(({ offset }) => from + offset === route.next)?.across;
    if (deed && across && from + across !== route.next) return this.headFor(from + across, false);
    this.headFor(route.next, false);
    this.deed = deed;
    placeAt(view, ways, route.beyondNext(GLANCE));
    // A teleporter has put the rest of the route elsewhere.
    if (distance(view, waypoint) > 1.5 * GLANCE) moveTo(view, waypoint);
  }

  private headFor(cell: number, isLast: boolean): void {
    this.isLast = isLast;
    this.deed = undefined;
    this.from = -1;
    moveTo(this.view, placeAt(this.waypoint, this.world.terrain, cell));
  }
}

function layerOf(ways: Ways): Navigator['layers'][number] {
  return { ways, toGoal: new DistanceField(ways), toOther: new DistanceField(ways) };
}
