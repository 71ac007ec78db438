// The quiet bot's guess at how fast it would be noticed in each cell. It allows for guardians that walk
// on or turn their heads, and knows nothing of what they will decide.
import { TILE } from '../../../maze-compiler/terrain.ts';
import { angleBetween, DEGREE, distance, headingTo, lerp, type Vector } from '../../../src/core/math.ts';
import type { Guardian } from '../../../src/labyrinth/rules/guardians/guardian.ts';
import { placeAt } from '../../../src/labyrinth/rules/space/grid.ts';
import { castRay, isClear } from '../../../src/labyrinth/rules/space/sight.ts';
import type { World } from '../../../src/labyrinth/rules/world.ts';

/** Cells and radians added to a guardian's sight, to be safe. */
const MARGIN = { range: 1, allRound: 1, cone: 15 * DEGREE };
/** How much a place behind a guardian counts, since it may turn. */
const BEHIND = 0.12;
/** Seconds for which a guardian is expected to keep to its course. */
const FORESIGHT = 1.5;

export class Exposure {
  /** By cell: the light, and about how much suspicion a second spent there would raise. */
  readonly light: Float32Array;
  readonly rate: Float32Array;
  private readonly world: World;

  constructor(world: World) {
    this.world = world;
    this.light = new Float32Array(world.terrain.tiles.length);
    this.rate = new Float32Array(world.terrain.tiles.length);
    this.measureLight();
  }

  measureLight() {
    const { terrain, lights } = this.world;
    terrain.tiles.forEach((tile, cell) => {
      const { x, y } = placeAt({ x: 0, y: 0 }, terrain, cell);
      if (tile === TILE.floor) this.light[cell] = lights.at(x, y);
    });
  }

  update(guardians: readonly Guardian[]) {
    this.rate.fill(0);
    for (const guardian of guardians) {
      const { x, y, heading, speed } = guardian;
      this.addView(guardian, guardian, 1);
      if (speed < 0.3) continue;
      const along = (cells: number) => ({
        x: x + cells * Math.cos(heading),
        y: y + cells * Math.sin(heading),
      });
      const end = along(speed * FORESIGHT);
      const share = Math.min(1, 0.9 * castRay(this.world.terrain, x, y, end.x, end.y));
      this.addView(guardian, along(speed * FORESIGHT * share), 0.6);
    }
  }

  private addView(guardian: Guardian, eye: Readonly<Vector>, weight: number) {
    const { terrain, parameters } = this.world;
    const { sight } = guardian.traits;
    const halfCone = (parameters['sight.cone'] * DEGREE) / 2 + MARGIN.cone;
    const darkRange = parameters['sight.darkRange'];
    const allRound = parameters['sight.allRound'] + MARGIN.allRound;
    const keenness = (guardian.alertness === 'calm' ? weight : 2 * weight) / parameters['sight.noticeTime'];
    const place = { x: 0, y: 0 };
    const bottom = Math.min(terrain.height, eye.y + sight);
    const right = Math.min(terrain.width, eye.x + sight);
    for (let row = Math.max(0, eye.y - sight) | 0; row < bottom; row++) {
      for (let column = Math.max(0, eye.x - sight) | 0; column < right; column++) {
        const cell = row * terrain.width + column;
        if (terrain.tiles[cell] !== TILE.floor) continue;
        place.x = column + 0.5;
        place.y = row + 0.5;
        const light = this.light[cell];
        const gap = distance(eye, place);
        const farness = gap / (lerp(darkRange, sight, light) + MARGIN.range);
        if (farness > 1 || !isClear(terrain, eye.x, eye.y, place.x, place.y)) continue;
        const inView =
          gap < allRound || Math.abs(angleBetween(guardian.heading, headingTo(eye, place))) < halfCone;
        this.rate[cell] += keenness * (inView ? 1 : BEHIND) * lerp(1, 0.25, farness) * lerp(0.45, 1, light);
      }
    }
  }
}
