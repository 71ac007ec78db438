// Short lists of the fixed things within sight of the eye, so that a frame never goes through all
// that a maze holds. They are drawn up again each time the eye has gone a few cells.
import type { Cell } from '../../../maze-compiler/maze.ts';
import { distance, nearestFirst, type Vector } from '../../core/math.ts';
import type { Guardian } from '../rules/guardians/guardian.ts';
import type { LightSource } from '../rules/light/source.ts';
import type { Neighbours } from '../rules/things.ts';
import type { World } from '../rules/world.ts';
import { VIEW_RANGE } from './atmosphere.ts';

/** Cells that the eye may go before the lists are out of date. */
const SLACK = 4;
const REACH = VIEW_RANGE + SLACK;

export class Nearby {
  lights: LightSource[] = [];
  things: Neighbours;
  fallen: Guardian[] = [];
  /** The tick at which each door that opened near the eye did so. */
  readonly openedAt = new Map<Cell, number>();
  private readonly world: World;
  private readonly centre: Vector = { x: Infinity, y: Infinity };
  private isStale = false;

  constructor(world: World) {
    this.world = world;
    this.things = world.things.near(world.hunter, 0);
  }

  afterTick(): void {
    for (const event of this.world.events) {
      if (event.type === 'guardian-hit' && event.killed) this.isStale = true;
      if (event.type === 'tile-opened' && event.was === 'door' && distance(event.cell, this.centre) < REACH)
        this.openedAt.set(event.cell, this.world.tick);
    }
  }

  follow(eye: Readonly<Vector>): void {
    if (this.isStale || distance(eye, this.centre) > SLACK) this.gather(eye);
  }

  private gather({ x, y }: Readonly<Vector>): void {
    const { world, centre } = this;
    Object.assign(centre, { x, y });
    this.isStale = false;
    this.lights = world.lights.within(x - REACH, y - REACH, x + REACH, y + REACH);
    this.things = world.things.near(centre, REACH);
    this.fallen = world.guardians.filter((each) => each.health === 0 && distance(each, centre) < REACH);
    const { pickups, door, cabinet, teleporter } = this.things;
    for (const drawn of [this.lights, this.fallen, pickups, door, cabinet, teleporter])
      nearestFirst<Vector>(centre, drawn);
  }
}
