// Finds the hunter's next step toward a place, with the keys that it held when this was made. It reads a
// few cells of route at each new cell, so a tick costs the same in any maze.
import { TILE } from '../../../../../maze-compiler/terrain.ts';
import { distance, type Vector } from '../../../../core/math.ts';
import { isShut } from '../../barriers.ts';
import type { WorldEvent } from '../../events.ts';
import { DistanceField } from '../../space/distance-field.ts';
import { indexOf, moveTo, placeAt } from '../../space/grid.ts';
import { Route } from '../../space/route.ts';
import { isClear } from '../../space/sight.ts';
import { WAY, Ways } from '../../space/ways.ts';
import type { World } from '../../world.ts';
import type { Place } from '../mind.ts';

/** Cells of route read at a time, and how many beyond the waypoint the eyes run ahead of the feet. */
const STEPS = 12;
const GLANCE = 2;
/** A place within this many cells, with nothing in between, needs no route. */
const NEAR = 1.5;

/** The maze with the doors that the hunter can unlock, and with or without its cracked walls, as barriers. */
export function waysOf(world: World, breaksWalls: boolean): Ways {
  const { hunter, maze, terrain } = world;
  const ways = new Ways(terrain, maze.teleporters);
  for (const door of maze.doors)
    if (hunter.keys.has(door.lock) && isShut(world, door)) ways.tiles[indexOf(ways, door)] = WAY.barrier;
  for (let cell = 0; breaksWalls && (cell = terrain.tiles.indexOf(TILE.cracked, cell + 1)) >= 0;)
    ways.tiles[cell] = WAY.barrier;
  return ways;
}

export class Navigator {
  /** What to do now: come to a stop at the waypoint, walk on past it, or break or play what is there. */
  task: 'stop' | 'walk' | 'break' | 'play' = 'stop';
  readonly waypoint: Vector = { x: 0.5, y: 0.5 };
  /** Where to look while walking. */
  readonly view: Vector = { x: 0.5, y: 0.5 };
  private readonly world: World;
  private readonly goal: number;
  /** Without breaking walls, then with. The goal may be far, so it has a field that no detour disturbs. */
  private readonly layers: { ways: Ways; toGoal: DistanceField; toOther: DistanceField }[] = [];
  private readonly route = new Route();
  /** The cells between which the route was read. */
  private from = -1;
  private to = -1;

  constructor(world: World, goal: Place) {
    this.world = world;
    this.goal = indexOf(world.terrain, goal);
  }

  /** To be called with each event. */
  notice(event: WorldEvent): void {
    if (event.type !== 'tile-opened') return;
    const cell = indexOf(this.world.terrain, event.cell);
    for (const { ways, toGoal, toOther } of this.layers) {
      ways.tiles[cell] = WAY.open;
      toGoal.opened(cell);
      toOther.opened(cell);
    }
    this.from = -1;
  }

  update(place: Place): void {
    const { hunter, paths } = this.world;
    const [from, to] = [indexOf(paths.ways, hunter), indexOf(paths.ways, place)];
    const isOnPad = paths.ways.tiles[from] === WAY.pad;
    const isNear =
      distance(hunter, place) < NEAR && isClear(paths.ways, hunter.x, hunter.y, place.x, place.y);
    if (isOnPad && hunter.arrivedOn !== from) this.headFor('walk', from);
    else if (isNear || from === to) {
      this.headFor('stop', to);
      moveTo(this.waypoint, place);
    } else if (from !== this.from || to !== this.to) {
      // Breaking a wall is loud, so it comes second. With no way off a pad, pushing on a wall sends one back.
      if (!this.follow(from, to, false) && !this.follow(from, to, true))
        this.headFor(isOnPad ? 'walk' : 'stop', isOnPad ? from + 1 : from);
      this.from = from;
      this.to = to;
    }
  }

  /** Reads the route, and returns false if there is none. */
  private follow(from: number, to: number, breaksWalls: boolean): boolean {
    const { world, route, view, waypoint } = this;
    const { ways, toGoal, toOther } = (this.layers[Number(breaksWalls)] ??= layerOf(
      waysOf(world, breaksWalls),
    ));
    const field = to === this.goal ? toGoal : toOther;
    if (field.source !== to) field.restart(to);
    if (field.walkFrom(from) === Infinity) return false;
    route.trace(field, from, STEPS);
    route.straighten(ways, world.hunter);
    const tile = world.terrain.tiles[route.next];
    this.headFor(tile === TILE.cracked ? 'break' : tile === TILE.cabinet ? 'play' : 'walk', route.next);
    placeAt(view, ways, route.beyondNext(GLANCE));
    // A teleporter has put the rest of the route elsewhere.
    if (distance(view, waypoint) > 1.5 * GLANCE) moveTo(view, waypoint);
    return true;
  }

  private headFor(task: Navigator['task'], cell: number): void {
    this.task = task;
    this.from = -1;
    moveTo(this.view, placeAt(this.waypoint, this.world.terrain, cell));
  }
}

function layerOf(ways: Ways): Navigator['layers'][number] {
  return { ways, toGoal: new DistanceField(ways), toOther: new DistanceField(ways) };
}
