// All the light of a maze. Sources are placed region by region, the first time that anyone asks, so a
// huge maze starts as fast as a small one. No light level is stored: a torch that goes out or a wall
// that falls changes the light at once, and only within reach of it.
import type { Maze, Theme } from '../../../../maze-compiler/maze.ts';
import type { Terrain } from '../../../../maze-compiler/terrain.ts';
import { distance } from '../../../core/math.ts';
import type { Things } from '../things.ts';
import { emberLight } from './embers.ts';
import { LightPlacer, REGION } from './placement.ts';
import { lightFrom, type LightSource, MAX_LIGHT_RADIUS } from './source.ts';

/** The side of the squares whose points share a list of the sources in reach, in cells. */
const PATCH = 4;

export class Lights {
  readonly treasure: LightSource;
  private readonly terrain: Terrain;
  private readonly theme: Theme;
  private readonly placer: LightPlacer;
  private readonly columns: number;
  private readonly placed = new Map<number, readonly LightSource[]>();
  private readonly reaching = new Map<number, readonly LightSource[]>();

  constructor(maze: Maze, terrain: Terrain, things: Things) {
    this.terrain = terrain;
    this.theme = maze.theme;
    this.placer = new LightPlacer(maze, things);
    this.treasure = this.placer.treasure;
    this.columns = Math.ceil(maze.width / REGION);
  }

  /** The sources, lit or not, that stand in a rectangle of the plan, its right and bottom edges apart. */
  within(left: number, top: number, right: number, bottom: number): LightSource[] {
    const found: LightSource[] = [];
    const lastX = Math.min(right, this.terrain.width - 1);
    const lastY = Math.min(bottom, this.terrain.height - 1);
    for (let row = Math.floor(Math.max(0, top) / REGION); row * REGION <= lastY; row++) {
      for (let column = Math.floor(Math.max(0, left) / REGION); column * REGION <= lastX; column++) {
        for (const source of this.region(column, row)) {
          if (source.x >= left && source.x < right && source.y >= top && source.y < bottom)
            found.push(source);
        }
      }
    }
    return found;
  }

  /** The sources whose light may fall in a rectangle of the plan. */
  around(left: number, top: number, right: number, bottom: number): LightSource[] {
    const margin = MAX_LIGHT_RADIUS;
    return this.within(left - margin, top - margin, right + margin, bottom + margin);
  }

  /** The light at a point of the floor, from 0 (dark) to 1 (full light). */
  at(x: number, y: number): number {
    let light = emberLight(this.terrain, this.theme, x, y);
    for (const source of this.reachingPatch(x, y)) light += lightFrom(this.terrain, source, x, y);
    return Math.min(1, light);
  }

  /** The few sources that are near enough to light the patch that holds a point. */
  private reachingPatch(x: number, y: number): readonly LightSource[] {
    const left = Math.floor(x / PATCH) * PATCH;
    const top = Math.floor(y / PATCH) * PATCH;
    const corner = top * this.terrain.width + left;
    let sources = this.reaching.get(corner);
    if (!sources) {
      const centre = { x: left + PATCH / 2, y: top + PATCH / 2 };
      sources = this.around(left, top, left + PATCH, top + PATCH).filter(
        (source) => distance(source, centre) <= source.radius + PATCH * Math.SQRT1_2,
      );
      this.reaching.set(corner, sources);
    }
    return sources;
  }

  private region(column: number, row: number): readonly LightSource[] {
    let sources = this.placed.get(row * this.columns + column);
    if (!sources) this.placed.set(row * this.columns + column, (sources = this.placer.place(column, row)));
    return sources;
  }
}
