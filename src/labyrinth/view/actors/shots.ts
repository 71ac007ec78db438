// What shots leave behind: a tracer for a moment, and a mark on the wall until newer ones replace it.
import { TILE } from '../../../../maze-compiler/terrain.ts';
import { removeWhere } from '../../../core/lists.ts';
import { clamp, lerp } from '../../../core/math.ts';
import type { Point, Trace } from '../../rules/events.ts';
import { indexOf } from '../../rules/space/grid.ts';
import type { ActorContext } from './actor-context.ts';
import { ALERT_TINTS, BLACK, FIRE, SUN, type Tint } from './colours.ts';
import { jolt } from './curves.ts';
import { Placement } from './placement.ts';
import { SPRITE } from './sprite-atlas.ts';

export interface ShotStyle {
  readonly tint: Tint;
  /** In cells. */
  readonly width: number;
  readonly mark: number;
  readonly seconds: number;
}

export const SHOT_STYLES = {
  crossbow: { tint: [0.75, 0.7, 0.55], width: 0.014, mark: 0.13, seconds: 0.16 },
  scattergun: { tint: FIRE, width: 0.016, mark: 0.11, seconds: 0.13 },
  lance: { tint: SUN, width: 0.13, mark: 0.34, seconds: 0.4 },
  guardian: { tint: ALERT_TINTS.fighting, width: 0.07, mark: 0.2, seconds: 0.22 },
} as const satisfies Record<string, ShotStyle>;

export const MAX_MARKS = 48;

interface Tracer {
  from: Point;
  readonly to: Point;
  readonly style: ShotStyle;
  age: number;
}

interface Mark {
  readonly place: Placement;
  readonly size: number;
  /** When it was made, in seconds of play. */
  readonly madeAt: number;
  /** The index of the wall's cell, or -1 on the floor. */
  readonly wall: number;
}

export class Shots {
  private readonly context: ActorContext;
  private readonly tracers: Tracer[] = [];
  private readonly marks: Mark[] = [];

  constructor(context: ActorContext) {
    this.context = context;
  }

  /** `muzzle` is read when the tracer is first drawn, by when the weapon has moved to that frame's place. */
  addTracer(muzzle: Point, to: Point, style: ShotStyle): void {
    this.tracers.push({ from: muzzle, to, style, age: 0 });
  }

  addMark({ to, normal, surface }: Trace, { mark: size }: ShotStyle): void {
    const { world, now } = this.context;
    const onFloor = surface === 'floor';
    if (!onFloor && surface !== 'wall' && surface !== 'cracked') return;
    // It is kept within its cell, or it could hang in the air past a corner.
    const within = (value: number, out: number): number =>
      out === 0 ? Math.floor(value) + clamp(value % 1, size / 3, 1 - size / 3) : value + out * 0.012;
    const x = within(to.x, normal.x);
    const y = within(to.y, normal.y);
    const place = new Placement().stand(x, y, Math.max(to.z, 0.012), Math.atan2(normal.y, normal.x));
    place.turn(0, onFloor ? Math.PI / 2 : 0, to.x * 50 + to.y * 70);
    const wall = onFloor ? -1 : indexOf(world.terrain, { x: x - normal.x / 2, y: y - normal.y / 2 });
    if (this.marks.push({ place, size, madeAt: now.time, wall }) > MAX_MARKS) this.marks.shift();
  }

  drawMarks(): void {
    const { inView, world, sprites, now } = this.context;
    for (const { place, size, madeAt, wall } of this.marks) {
      if (world.terrain.tiles[wall] === TILE.floor || !inView(place.x, place.y)) continue;
      sprites.ink(SPRITE.scorch, BLACK, 1, 0.9).panel(place, 0, 0, size, size);
      const heat = jolt(now.time - madeAt, 1.6);
      if (heat > 0) sprites.ink(SPRITE.glow, FIRE, 1.5 * heat).panel(place, 0, 0, size * 0.7, size * 0.7);
    }
  }

  drawTracers(): void {
    const { sprites, now } = this.context;
    for (const tracer of this.tracers) {
      if (tracer.age === 0) tracer.from = { x: tracer.from.x, y: tracer.from.y, z: tracer.from.z };
      const { from, to, style, age } = tracer;
      // Its near end races after the shot.
      const gone = age ** 3;
      const tail = { x: lerp(from.x, to.x, gone), y: lerp(from.y, to.y, gone), z: lerp(from.z, to.z, gone) };
      sprites
        .ink(SPRITE.streak, style.tint, 1.2 * (1 - age), 0.3)
        .beam(tail, to, style.width * (1 - 0.6 * age));
    }
    this.age(now.step);
  }

  age(seconds: number): void {
    for (const tracer of this.tracers) tracer.age += seconds / tracer.style.seconds;
    removeWhere(this.tracers, ({ age }) => age >= 1);
  }
}
