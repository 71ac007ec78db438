// The viewer's plan: the insight view of the whole maze, with what the chosen mind has heard, faces and noted.
import { signal } from '@preact/signals';
import { TILE } from '../../../maze-compiler/terrain.ts';
import { clamp, distance, nearestFirst, type Vector } from '../../core/math.ts';
import { inside } from '../rules/agents/kit.ts';
import type { Guardian } from '../rules/guardians/guardian.ts';
import { indexOf } from '../rules/space/grid.ts';
import type { World } from '../rules/world.ts';
import { drawFallen } from '../view/map/guardian-marks.ts';
import { INK } from '../view/map/inks.ts';
import { drawLandmarks } from '../view/map/landmarks.ts';
import type { MapCanvas } from '../view/map/map-canvas.ts';
import { drawMinds } from '../view/map/minds.ts';
import { Noises } from '../view/map/noises.ts';
import { drawGoal, drawHazards, drawHunter, goalOf, SHAPES } from '../view/map/symbols.ts';
import { lateNoiseOf, type Notebook } from './notebook.ts';
import { RECALLED } from './picture.ts';
import type { Viewing } from './viewing.ts';

/** Cells along a side of the frame: in the corner, zoomed right in, at first, and zoomed right out. */
const SPAN = { corner: 26, least: 10, first: 130, most: 500 } as const;
/** In the corner, a cell has at least so many pixels. */
const LEAST_CELL = 6;
/** Cells around the maze, zoomed right out. */
const MARGIN = 4;
/** The most guardians drawn. They are those nearest what the plan follows. */
const MOST_DRAWN = 60;
/** The longest walk that is looked for, and the cells of it that are drawn. */
const ROUTE = { sought: 150, drawn: 60 } as const;
/** In symbol sizes: how near a tap must be to choose a body. */
const TAP_REACH = 6;

export class Plan {
  /** It rises whenever the plan must be drawn again though the moment is the same. */
  readonly changes = signal(0);
  /** The page gives it one. */
  map: MapCanvas | undefined;
  private readonly viewing: Viewing;
  private readonly notebook: Notebook;
  private readonly world: World;
  private readonly widest: number;
  /** The cells between which each guardian's route was last found. */
  private readonly routed = new Map<Guardian, string>();
  private noises: Noises;
  private span: number;
  /** Until it is moved, the plan follows the chosen body. */
  private centre: Vector | undefined;

  constructor(viewing: Viewing, notebook: Notebook) {
    const { world } = viewing.playback;
    this.viewing = viewing;
    this.notebook = notebook;
    this.world = world;
    this.noises = new Noises(world);
    this.widest = clamp(Math.max(world.maze.width, world.maze.height) + MARGIN, SPAN.least, SPAN.most);
    this.span = Math.min(this.widest, SPAN.first);
  }

  afterTick(): void {
    for (const event of this.world.events) this.noises.onEvent(event);
  }

  /** After a jump, or a change of mind. */
  cut(): void {
    const { playback } = this.viewing;
    this.noises = new Noises(this.world);
    this.routed.clear();
    playback.retell(playback.latest(RECALLED), () => this.afterTick());
  }

  /** By shares of the frame's width. */
  pan(right: number, down: number): void {
    if (!this.map || !this.viewing.isOnPlan.value) return;
    const { centre, across } = this.map;
    this.centre = { x: centre.x + right * across, y: centre.y + down * across };
    this.frame(this.map);
    this.changes.value++;
  }

  zoom(factor: number): void {
    if (!this.viewing.isOnPlan.value) return;
    this.span = clamp(this.span / factor, SPAN.least, this.widest);
    this.changes.value++;
  }

  follow(): void {
    this.centre = undefined;
  }

  /** Chooses the body at a point, given as shares of the frame's width and height. */
  choose(right: number, down: number): void {
    const { map, viewing, world } = this;
    if (!map) return;
    const at = { x: map.left + right * map.across, y: map.top + down * map.down };
    const gap = (subject?: Guardian): number => distance(at, subject ?? world.hunter);
    const nearest = viewing.subjects.reduce((best, each) => (gap(each) < gap(best) ? each : best));
    if (gap(nearest) < TAP_REACH * map.symbolSize) viewing.subject.value = nearest;
  }

  draw(): void {
    const { map, world } = this;
    if (!map) return;
    const { terrain, crowd } = world;
    const floor = { has: (cell: number) => terrain.tiles[cell] === TILE.floor };
    this.frame(map);
    map.drawTiles(terrain, floor, 1);
    this.noises.draw(map, floor);
    drawLandmarks(map, world);
    drawGoal(map, goalOf(world));
    drawHazards(map, world);
    drawFallen(map, world);
    const { centre } = map;
    const inFrame = crowd
      .near(centre.x, centre.y, map.across + map.down, [])
      .filter((each) => map.shows(each));
    const guardians = nearestFirst(this.centre ?? this.viewing.subject.value ?? world.hunter, inFrame).slice(
      0,
      MOST_DRAWN,
    );
    for (const guardian of guardians) this.findRoute(guardian);
    drawMinds(map, world, guardians);
    drawHunter(map, world);
    this.drawChosen(map);
  }

  private frame(map: MapCanvas): void {
    const { viewing, world } = this;
    const body = viewing.subject.value ?? world.hunter;
    const corner = Math.min(SPAN.corner, map.pen.canvas.width / devicePixelRatio / LEAST_CELL);
    if (viewing.isOnPlan.value) map.frame(world.terrain, this.centre ?? body, this.span, this.span);
    else map.frame(world.terrain, body, corner, corner);
  }

  /** A replay holds where a guardian was going, and not by which way. That is the shortest. */
  private findRoute(guardian: Guardian): void {
    const { paths, terrain } = this.world;
    const { route, isWalking } = guardian.gait;
    const [from, goal] = [indexOf(terrain, guardian), inside(this.world, guardian.goal)];
    const ends = `${from} ${indexOf(terrain, goal)}`;
    if (!isWalking || this.routed.get(guardian) === ends) return;
    this.routed.set(guardian, ends);
    route.clear();
    if (paths.ways.isStraight(guardian, goal, guardian.shape.radius)) return;
    const field = paths.to(goal);
    if (field.walkFrom(from, ROUTE.sought) === Infinity) route.isCut = true;
    else route.trace(field, from, ROUTE.drawn);
    route.straighten(paths.ways, guardian);
  }

  private drawChosen(map: MapCanvas): void {
    const { world, notebook } = this;
    const subject = this.viewing.subject.value;
    const body = subject ?? world.hunter;
    const { goTo, face } = subject ? { goTo: undefined, face: subject.gait.watched } : world.hunter.orders;
    const noise = subject && lateNoiseOf(world, subject)?.at;
    map.ring(body, INK.hunter, 2.7 * map.symbolSize);
    map.pen.setLineDash([0.5 * map.symbolSize, map.symbolSize]);
    if (face && body.health > 0) map.line([body, face], INK.hunter, 0.2);
    map.pen.setLineDash([]);
    if (goTo) map.stamp(SHAPES.cross, goTo.x, goTo.y, INK.hunter, 0.9);
    if (noise) for (const radius of [0.8, 1.6]) map.ring(noise, INK.heard, radius * map.symbolSize);
    if (!this.viewing.isOnPlan.value) return;
    for (const { at, letter } of notebook.notesOf(subject, world.tick).reverse()) {
      if (!at) continue;
      // Above its place, where a body may stand.
      const tag = { x: at.x, y: at.y - 3.2 * map.symbolSize };
      map.line([at, tag], INK.lastBlow, 0.2);
      map.stamp(SHAPES.tile, tag.x, tag.y, INK.lastBlow, 1.6);
      map.write(letter, tag);
    }
  }
}
