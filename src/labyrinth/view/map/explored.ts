// The cells that the hunter has laid eyes on. A few rays a tick sweep the view, so that the cost is the
// same in any maze.
import { TILE } from '../../../../maze-compiler/terrain.ts';
import { TURN } from '../../../core/math.ts';
import { castRay } from '../../rules/space/sight.ts';
import type { World } from '../../rules/world.ts';

/** Radians of view that are swept, and cells that are seen ahead and all round. */
const SWEEP = { angle: 1.8, ahead: 24, around: 4 };
const RAYS_AHEAD = 5;
/** Stepping by the golden ratio spreads the rays evenly, however few have been cast. */
const GOLDEN = 0.618034;

const STATE = { unknown: 0, glimpsed: 1, surveyed: 2 } as const;

export class Explored {
  /** How many cells are known. It only rises. */
  count = 0;
  private readonly world: World;
  private readonly cells: Uint8Array;
  private phase = 0;

  constructor(world: World) {
    this.world = world;
    this.cells = new Uint8Array(world.terrain.tiles.length);
    // A second's look, so that the map is not blank on the first frame.
    for (let sweeps = 0; sweeps < 60; sweeps++) this.lookAround();
  }

  has(cell: number): boolean {
    return this.cells[cell] !== STATE.unknown;
  }

  lookAround(): void {
    const { heading } = this.world.hunter;
    this.phase = (this.phase + GOLDEN) % 1;
    for (let ray = 0; ray < RAYS_AHEAD; ray++) {
      this.follow(heading + ((ray + this.phase) / RAYS_AHEAD - 0.5) * SWEEP.angle, SWEEP.ahead);
    }
    this.follow(this.phase * TURN, SWEEP.around);
  }

  private follow(heading: number, range: number): void {
    const { terrain, hunter } = this.world;
    const stepX = Math.cos(heading);
    const stepY = Math.sin(heading);
    const share = castRay(terrain, hunter.x, hunter.y, hunter.x + stepX * range, hunter.y + stepY * range);
    const reach = Math.min(share, 1) * range;
    // Backward from just short of the wall, so that the cell at its foot is never skipped.
    for (let along = reach - 0.01; along > 0; along--) {
      const cell = ((hunter.y + stepY * along) | 0) * terrain.width + ((hunter.x + stepX * along) | 0);
      if (this.cells[cell] !== STATE.surveyed && terrain.tiles[cell] === TILE.floor) this.survey(cell);
    }
  }

  /** Learns a floor cell and whatever is solid around it. */
  private survey(cell: number): void {
    const { tiles, width } = this.world.terrain;
    this.cells[cell] = STATE.surveyed;
    this.count++;
    for (let row = cell - width; row <= cell + width; row += width) {
      for (let beside = row - 1; beside <= row + 1; beside++) {
        if (tiles[beside] !== TILE.floor) this.cells[beside] = STATE.glimpsed;
      }
    }
  }
}
