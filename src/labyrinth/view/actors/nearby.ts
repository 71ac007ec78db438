// Short lists of the fixed things within sight of the eye, so that a frame never goes through all
// that a maze holds. They are drawn up again each time the eye has gone a few cells.
import type { Cabinet, Cell } from '../../../../maze-compiler/maze.ts';
import { distance, type Vector } from '../../../core/math.ts';
import type { Guardian } from '../../rules/guardians/guardian.ts';
import type { LightSource } from '../../rules/light/source.ts';
import type { Door, Pickup } from '../../rules/things.ts';
import type { World } from '../../rules/world.ts';
import { VIEW_RANGE } from '../atmosphere.ts';

/** Cells that the eye may go before the lists are out of date. */
const SLACK = 4;
const REACH = VIEW_RANGE + SLACK;

interface Pad extends Cell {
  readonly pair: number;
}

export class Nearby {
  lights: readonly LightSource[] = [];
  pickups: readonly Pickup[] = [];
  doors: readonly Door[] = [];
  cabinets: readonly Cabinet[] = [];
  pads: readonly Pad[] = [];
  fallen: readonly Guardian[] = [];
  private readonly world: World;
  private readonly allPads: readonly Pad[];
  private readonly centre: Vector = { x: Infinity, y: Infinity };

  constructor(world: World) {
    this.world = world;
    this.allPads = world.maze.teleporters.flatMap((ends, pair) => ends.map(({ x, y }) => ({ x, y, pair })));
  }

  /** Makes the next `follow` draw up the lists again. */
  forget(): void {
    this.centre.x = Infinity;
  }

  follow(eye: Readonly<Vector>): void {
    if (distance(eye, this.centre) > SLACK) this.gather(eye);
  }

  private gather({ x, y }: Readonly<Vector>): void {
    const { world, centre } = this;
    Object.assign(centre, { x, y });
    const near = <Thing extends Readonly<Vector>>(things: readonly Thing[]): Thing[] =>
      things
        .filter((thing) => distance(thing, centre) < REACH)
        .sort((a, b) => distance(a, centre) - distance(b, centre));
    this.lights = near(world.lights.within(x - REACH, y - REACH, x + REACH, y + REACH));
    this.pickups = near(world.pickups);
    this.doors = near(world.doors);
    this.cabinets = near(world.maze.cabinets);
    this.pads = near(this.allPads);
    this.fallen = near(world.guardians.filter(({ health }) => health === 0));
  }
}
