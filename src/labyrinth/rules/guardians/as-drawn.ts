// A guardian may ask about any part of the maze, but must not learn from that where the hunter has been. So a door,
// a cracked wall or a torch that is out of its sight counts as it was drawn: shut, whole or burning.
import { buildTerrain, type Terrain, TILE } from '../../../../maze-compiler/terrain.ts';
import { distance, lerp } from '../../../core/math.ts';
import type { Place } from '../agents/mind.ts';
import { Lights } from '../light/lights.ts';
import { castRay, isClear } from '../space/sight.ts';
import { Things } from '../things.ts';
import type { World } from '../world.ts';

/** Cells past the face of a door at which a line is taken up again. */
const INSIDE = 1e-6;

export class AsDrawn {
  private readonly world: World;
  /** None where nothing that blocks sight can open. */
  private readonly terrain: Terrain | undefined;
  private lights: Lights | undefined;

  constructor(world: World) {
    const { maze, terrain } = world;
    const canOpen = [TILE.door, TILE.plainDoor, TILE.cracked].some((tile) => terrain.tiles.includes(tile));
    this.world = world;
    this.terrain = canOpen ? buildTerrain(maze) : undefined;
  }

  /** Whether a line is clear, and all that has opened on it can be seen from `eye`. */
  isClear(eye: Place, from: Place, to: Place): boolean {
    if (!this.sees(from, to)) return false;
    for (let at = from; this.terrain;) {
      const share = castRay(this.terrain, at.x, at.y, to.x, to.y) + INSIDE / distance(at, to);
      if (share > 1) break;
      at = { x: lerp(at.x, to.x, share), y: lerp(at.y, to.y, share) };
      if (!this.sees(eye, at)) return false;
    }
    return true;
  }

  lightAt(eye: Place, place: Place): number {
    const { maze, terrain, lights } = this.world;
    if (this.sees(eye, place)) return lights.at(place.x, place.y);
    this.lights ??= new Lights(maze, this.terrain ?? terrain, new Things(maze));
    return this.lights.at(place.x, place.y);
  }

  private sees(a: Place, b: Place): boolean {
    return isClear(this.world.terrain, a.x, a.y, b.x, b.y);
  }
}
