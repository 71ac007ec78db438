// What the hunter and the guardians have in common: a place, a shape and a stock of health.
import { angleBetween, DEGREE, headingTo, type Vector } from '../../core/math.ts';
import { TICK_SECONDS } from '../../core/time.ts';
import type { Shape } from './dimensions.ts';

/** The tick of something that has not happened: so long ago that any wait since then is over. */
export const NEVER = -1e9;

export interface Pose extends Vector {
  heading: number;
}

// Every number has a first value here, which lets the engine update it in place, with no allocation.
export class Body implements Pose {
  x = 0;
  y = 0;
  heading = 0;
  /** The pose one tick ago, for the view to blend from. A teleporter moves it too. */
  readonly previous: Pose = { x: 0, y: 0, heading: 0 };
  readonly shape: Shape;
  /** Cells a second, over the latest tick. */
  speed = 0;
  /** Cells walked so far. A foot falls at each multiple of `STRIDE`. */
  walked = 0;
  /** 0 once dead. */
  health = 0;
  readonly stock: number;
  /** The tick of the latest wound, or `NEVER`. */
  hurtAt = NEVER;
  /** The tick of the latest shot, or `NEVER`. */
  firedAt = NEVER;
  /** The teleporter's cell that it has arrived on and not yet left, or -1. */
  arrivedOn = -1;
  /** The latest tick at which spikes struck it. */
  spikedAt = NEVER;

  constructor(pose: Readonly<Pose>, shape: Shape, stock: number) {
    this.x = pose.x;
    this.y = pose.y;
    this.heading = pose.heading;
    this.shape = shape;
    this.health = this.stock = stock;
    rememberPose(this);
  }
}

/** Cells between footfalls. */
export const STRIDE = { hunter: 1.7, guardian: 0.9 } as const;

export function rememberPose(body: Body): void {
  body.previous.x = body.x;
  body.previous.y = body.y;
  body.previous.heading = body.heading;
}

/** Moves a body at once, so that the view draws no glide. */
export function putAt(body: Body, { x, y }: Readonly<Vector>): void {
  body.x = body.previous.x = x;
  body.y = body.previous.y = y;
}

/** Adds `cells` to the distance walked, and says whether a foot fell meanwhile. */
export function takeStride(body: Body, cells: number, stride: number): boolean {
  const before = Math.floor(body.walked / stride);
  body.walked += cells;
  return Math.floor(body.walked / stride) > before;
}

/** How far round from straight ahead a body's back begins. */
const BACK = 105 * DEGREE;

export function isBehind(body: Body, place: Readonly<Vector>): boolean {
  return Math.abs(angleBetween(body.heading, headingTo(body, place))) > BACK;
}

/** How badly a body is hurt, from 0 (not at all) to 1 (dead). */
export function wounds(body: Body): number {
  return 1 - body.health / body.stock;
}

/** The next hit or two will kill. The HUD and the sound warn of it. */
export const isNearDeath = (body: Body): boolean => body.health <= body.stock * 0.3;

export function wound(body: Body, damage: number, tick: number): void {
  body.health = Math.max(0, body.health - damage);
  body.hurtAt = tick;
}

export function heal(body: Body, amount: number): void {
  body.health = Math.min(body.stock, body.health + amount);
}

/** Seconds from the tick `then` to the world's present. */
export function since(world: { readonly tick: number }, then: number): number {
  return (world.tick - then) * TICK_SECONDS;
}
