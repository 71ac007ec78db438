// Collisions of upright boxes with a tile map and with each other. A move is swept, first along x and
// then along y, so nothing passes through anything at any speed. Lengths are in pixels; y points down.

export const OPEN = 0;
export const WALL = 1;
/** A tile that only stops what comes down onto it. */
export const LEDGE = 2;

export interface TileMap {
  readonly columns: number;
  readonly rows: number;
  readonly tileSize: number;
  /** OPEN, WALL or LEDGE, row by row. Everything beyond the map is wall. */
  readonly tiles: Uint8Array;
}

/** A rectangle around its centre. */
export interface Box {
  x: number;
  y: number;
  readonly halfWidth: number;
  readonly halfHeight: number;
}

export interface Obstacle extends Box {
  /** The bit by which a mask selects it. At 0, nothing meets it. */
  layer: number;
  /** Like a ledge, it only stops what comes down onto it. */
  readonly oneWay?: boolean;
}

/** What a move would meet. */
export interface Contact<Thing> {
  /** Something cuts the move short along that axis. */
  horizontal: boolean;
  vertical: boolean;
  /** What it is, unless it is a tile. */
  horizontalObject: Thing | undefined;
  verticalObject: Thing | undefined;
  /** The part of the move that is free. */
  dx: number;
  dy: number;
}

/** Boxes that overlap by less than this only touch. It absorbs rounding. */
export const TOUCH = 1e-6;

export function overlaps(a: Box, b: Box): boolean {
  return (
    Math.abs(a.x - b.x) < a.halfWidth + b.halfWidth - TOUCH &&
    Math.abs(a.y - b.y) < a.halfHeight + b.halfHeight - TOUCH
  );
}

export class Collider<Thing extends Obstacle = Obstacle> {
  readonly map: TileMap;
  private readonly maxStep: number;
  /** The objects from left to right, and the x of each, as of the last `sort`. */
  private readonly objects: Thing[] = [];
  private readonly sortedX: number[] = [];
  /** How far an object can extend from its sorted x. */
  private reach = 0;
  private met: Thing | undefined;
  private readonly contact: Contact<Thing> = {
    horizontal: false,
    vertical: false,
    horizontalObject: undefined,
    verticalObject: undefined,
    dx: 0,
    dy: 0,
  };

  /** No object may move further sideways than `maxStep` between two calls of `sort`. */
  constructor(map: TileMap, maxStep: number) {
    this.map = map;
    this.maxStep = maxStep;
  }

  /** Queries meet the object from the next `sort` on. */
  add(object: Thing): void {
    this.objects.push(object);
    this.reach = Math.max(this.reach, object.halfWidth + this.maxStep);
  }

  /** Call once a tick. An insertion sort, which takes linear time as the order hardly changes. */
  sort(): void {
    const { objects, sortedX } = this;
    for (let next = 0; next < objects.length; next++) {
      const object = objects[next];
      let place = next;
      for (; place > 0 && sortedX[place - 1] > object.x; place--) {
        objects[place] = objects[place - 1];
        sortedX[place] = sortedX[place - 1];
      }
      objects[place] = object;
      sortedX[place] = object.x;
    }
  }

  /**
   * Whether `body`, moving at (vx, vy) for `seconds`, would hit a tile or an object that `mask`
   * selects. An object that it already overlaps lets it go. The next query overwrites the answer.
   */
  query(body: Box, vx: number, vy: number, seconds: number, mask: number): Readonly<Contact<Thing>> {
    const { contact } = this;
    contact.dx = this.sweep(body, body.x, vx * seconds, false, mask);
    contact.horizontal = contact.dx !== vx * seconds;
    contact.horizontalObject = this.met;
    contact.dy = this.sweep(body, body.x + contact.dx, vy * seconds, true, mask);
    contact.vertical = contact.dy !== vy * seconds;
    contact.verticalObject = this.met;
    return contact;
  }

  /** Asks `query`, and makes the free part of the move. */
  move(body: Box, vx: number, vy: number, seconds: number, mask: number): Readonly<Contact<Thing>> {
    const contact = this.query(body, vx, vy, seconds, mask);
    body.x += contact.dx;
    body.y += contact.dy;
    return contact;
  }

  /** The objects that `mask` selects and `box` overlaps. */
  overlapping(box: Box, mask: number): readonly Thing[] {
    let found: readonly Thing[] = NOTHING;
    const right = box.x + box.halfWidth + this.reach;
    for (let index = this.firstNear(box.x - box.halfWidth); this.isUpTo(index, right); index++) {
      const object = this.objects[index];
      if (object.layer & mask && object !== box && overlaps(box, object)) found = [...found, object];
    }
    return found;
  }

  /** How much of `step` along one axis is free for `body` at `x`. Leaves what stopped it in `met`. */
  private sweep(body: Box, x: number, step: number, vertical: boolean, mask: number): number {
    this.met = undefined;
    if (step === 0) return step;
    const sign = Math.sign(step);
    let free = this.sweepTiles(body, x, step, vertical);
    if (mask === 0) return free;
    const spread = body.halfWidth + (vertical ? 0 : Math.abs(free));
    for (let index = this.firstNear(x - spread); this.isUpTo(index, x + spread + this.reach); index++) {
      const object = this.objects[index];
      if (!(object.layer & mask) || object === body || (object.oneWay && !(vertical && sign > 0))) continue;
      const widths = object.halfWidth + body.halfWidth;
      const heights = object.halfHeight + body.halfHeight;
      const beside = vertical ? Math.abs(object.x - x) - widths : Math.abs(object.y - body.y) - heights;
      const gap = vertical ? sign * (object.y - body.y) - heights : sign * (object.x - x) - widths;
      if (beside > -TOUCH || gap < -TOUCH || gap >= sign * free) continue;
      free = sign * gap;
      this.met = object;
    }
    return free;
  }

  /** Visits each grid line that the body's front edge crosses, and stops at the first that blocks. */
  private sweepTiles(body: Box, x: number, step: number, vertical: boolean): number {
    const { columns, rows, tileSize, tiles } = this.map;
    const sign = Math.sign(step);
    const front = vertical ? body.y + sign * body.halfHeight : x + sign * body.halfWidth;
    const middle = vertical ? x : body.y;
    const half = (vertical ? body.halfWidth : body.halfHeight) - TOUCH;
    const first = Math.floor((middle - half) / tileSize);
    const last = Math.floor((middle + half) / tileSize);
    const blocks = vertical && sign > 0 ? WALL | LEDGE : WALL;
    let line = sign * Math.ceil((sign * front - TOUCH) / tileSize);
    for (; sign * (line * tileSize - front) < sign * step; line += sign) {
      const ahead = sign > 0 ? line : line - 1;
      for (let across = first; across <= last; across++) {
        const column = vertical ? across : ahead;
        const row = vertical ? ahead : across;
        const beyond = column < 0 || row < 0 || column >= columns || row >= rows;
        if (beyond || tiles[row * columns + column] & blocks) return line * tileSize - front;
      }
    }
    return step;
  }

  /** The index of the first object that may extend to the right of `x`. */
  private firstNear(x: number): number {
    let low = 0;
    let high = this.sortedX.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.sortedX[middle] < x - this.reach) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  private isUpTo(index: number, x: number): boolean {
    return index < this.sortedX.length && this.sortedX[index] <= x;
  }
}

const NOTHING: readonly never[] = [];
