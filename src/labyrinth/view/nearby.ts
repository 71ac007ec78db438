// Short lists of the fixed things within sight of the eye, so that a frame never goes through all
// that a maze holds. They are drawn up again each time the eye has gone a few cells.
import type { Cell } from '../../../maze-compiler/maze.ts';
import { distance, nearestFirst, type Vector } from '../../core/math.ts';
import { NEVER } from '../rules/body.ts';
import type { WorldEvent } from '../rules/events.ts';
import type { Guardian } from '../rules/guardians/guardian.ts';
import type { LightSource } from '../rules/light/source.ts';
import { indexOf } from '../rules/space/grid.ts';
import type { Neighbours, Pickup } from '../rules/things.ts';
import type { World } from '../rules/world.ts';
import { VIEW_RANGE } from './atmosphere.ts';

/** Cells that the eye may go before the lists are out of date. */
const SLACK = 4;
const REACH = VIEW_RANGE + SLACK;

function cellOf(event: WorldEvent): Cell | undefined {
  if ('cell' in event) return event.cell;
  if ('gong' in event) return event.gong;
  return 'shrine' in event ? event.shrine : undefined;
}

export class Nearby {
  lights: LightSource[] = [];
  things: Neighbours;
  fallen: Guardian[] = [];
  /** By cell: the latest tick at which a piece near the eye was opened, shut or worked. */
  private readonly changes = new Map<number, number>();
  private drops = new WeakMap<Pickup, number>();
  private readonly world: World;
  private readonly centre: Vector = { x: Infinity, y: Infinity };
  private isStale = false;
  private pickupChanges = 0;

  constructor(world: World) {
    this.world = world;
    this.things = world.things.near(world.hunter, 0);
  }

  afterTick(): void {
    for (const event of this.world.events) {
      if (event.type === 'guardian-hit' && event.killed) this.isStale = true;
      if (event.type === 'dropped') this.drops.set(event.pickup, this.world.tick);
      const cell = cellOf(event);
      if (cell && distance(cell, this.centre) < REACH)
        this.changes.set(indexOf(this.world.maze, cell), this.world.tick);
    }
  }

  /** After a jump in time. */
  forget(): void {
    this.changes.clear();
    this.drops = new WeakMap();
    this.isStale = true;
  }

  /** The tick from which the piece in a cell should be shown moving. */
  changedAt(cell: Cell): number {
    return this.changes.get(indexOf(this.world.maze, cell)) ?? NEVER;
  }

  droppedAt(pickup: Pickup): number {
    return this.drops.get(pickup) ?? NEVER;
  }

  follow(eye: Readonly<Vector>): void {
    this.isStale ||= this.pickupChanges !== this.world.things.changes;
    if (this.isStale || distance(eye, this.centre) > SLACK) this.gather(eye);
  }

  private gather({ x, y }: Readonly<Vector>): void {
    const { world, centre } = this;
    Object.assign(centre, { x, y });
    this.isStale = false;
    this.pickupChanges = world.things.changes;
    this.lights = world.lights.within(x - REACH, y - REACH, x + REACH, y + REACH);
    this.things = world.things.near(centre, REACH);
    this.fallen = world.guardians.filter((each) => each.health === 0 && distance(each, centre) < REACH);
    nearestFirst(centre, this.fallen);
  }
}
