// Decides which cells of the beats are joined to which. Trails may cross, run side by side, pass through
// a doorway, or brush past a guardian that is not meant for them, so the likeliest links are made first,
// and a cell takes no more than two unless it is a crossing.
import type { FloorPlan } from './maze.ts';
import { indexOf } from './reach.ts';
import { PIECE_NAMES, type PieceName, rowOf, thingsOf } from './things.ts';

/** What a cell is to a trail. One may run straight `through` a doorway or a thing on the floor. */
const ROLE = { none: 0, through: 1, beat: 2, walker: 3, sentry: 4 } as const;

/** From the surest link to the least sure. A `rung` joins the ends of two trails that run side by side. */
const RANK = { sure: 0, rail: 1, inLine: 2, turn: 3, comrade: 4, rung: 5, never: 6 } as const;

/** A side is a place in `DIRECTIONS`. */
export const SIDES = [0, 1, 2, 3] as const;
export const opposite = (side: number): number => side ^ 2;

export interface Link {
  readonly from: number;
  readonly side: number;
}

function roleOf(name: PieceName): number {
  if (name === 'beat' || name === 'pause') return ROLE.beat;
  const { ground, blocks } = rowOf(name);
  const isWayThrough = ground === 'door' ? name !== 'grille' : ground === 'floor' && !blocks;
  return isWayThrough && name !== 'teleporter' ? ROLE.through : ROLE.none;
}

export class BeatLinks {
  /** The cells of the beats and of the guardians, in reading order. */
  readonly cells: number[] = [];
  /** The cells at which a guardian could not tell where to go. */
  readonly forks = new Set<number>();
  /** Left to the caller, which knows whether both trails have a guardian. */
  readonly rungs: readonly Link[];
  readonly steps: readonly number[];
  /** By cell, a bit for each side on which it is linked. */
  readonly sides: Uint8Array;
  private readonly roles: Uint8Array;

  constructor(plan: FloorPlan) {
    this.steps = [1, plan.width, -1, -plan.width];
    this.sides = new Uint8Array(plan.width * plan.height);
    const roles = (this.roles = new Uint8Array(this.sides.length));
    for (const name of PIECE_NAMES) {
      const role = roleOf(name);
      for (const thing of thingsOf(plan, name)) roles[indexOf(plan, thing)] = role;
    }
    for (const each of plan.guardians) roles[indexOf(plan, each)] = each.facing ? ROLE.sentry : ROLE.walker;
    const bystanders = plan.guardians.map((each) => indexOf(plan, each)).filter((at) => this.isPassedBy(at));
    for (const cell of bystanders) roles[cell] = ROLE.none;
    for (let cell = 0; cell < roles.length; cell++) if (roles[cell] > ROLE.through) this.cells.push(cell);

    const ranked = Object.values(RANK).map((): Link[] => []);
    for (const from of this.cells) {
      // A cell in the thick of other beats belongs to no line.
      if (this.isBeat(from) && this.steps.every((step) => this.isBeat(from + step)) && this.isInSquare(from))
        this.forks.add(from);
      else
        for (const side of [0, 1])
          if (this.next(from, side)) ranked[this.rankOf(from, side)].push({ from, side });
    }
    const refused = ranked.slice(0, RANK.rung).flatMap((links) => links.filter((link) => !this.join(link)));
    this.rungs = ranked[RANK.rung];
    for (const { from, side } of refused.concat(this.rungs)) {
      this.noteFork(from, side);
      this.noteFork(this.next(from, side), opposite(side));
    }
  }

  isBeat(cell: number): boolean {
    return this.roles[cell] === ROLE.beat;
  }

  countLinks(cell: number): number {
    const sides = this.sides[cell];
    return (sides & 1) + ((sides >> 1) & 1) + ((sides >> 2) & 1) + (sides >> 3);
  }

  /** The beat or the guardian on that side, beyond all that a trail may run through; else 0. */
  next(from: number, side: number): number {
    let cell = from + this.steps[side];
    while (this.roles[cell] === ROLE.through) cell += this.steps[side];
    return this.roles[cell] ? cell : 0;
  }

  /** Returns whether both ends had room for the link. */
  join({ from, side }: Link): boolean {
    const to = this.next(from, side);
    if (this.isFull(from) || this.isFull(to)) return false;
    this.sides[from] |= 1 << side;
    this.sides[to] |= 1 << opposite(side);
    return true;
  }

  private isFull(cell: number): boolean {
    return this.countLinks(cell) >= 2 && !this.isCrossing(cell);
  }

  /** Whether each beat beside a guardian runs on past it. */
  private isPassedBy(guardian: number): boolean {
    const beside = SIDES.filter((side) => this.isBeat(guardian + this.steps[side]));
    const runsPast = (side: number): boolean => {
      const beat = guardian + this.steps[side];
      const isCrossed = this.next(beat, side) > 0 && !this.isInSquare(beat);
      return !isCrossed && this.next(beat, side ^ 1) > 0 && this.next(beat, side ^ 3) > 0;
    };
    return beside.length > 0 && beside.every(runsPast);
  }

  /** Whether the step to that side is an edge of a square of beats or guardians. One corner may be a doorway or the like. */
  private edgesSquare(from: number, side: number): boolean {
    const isDrawn = (cell: number): boolean => this.roles[cell] > ROLE.through;
    const ahead = from + this.steps[side];
    const isSquare = (aside: number): boolean =>
      (isDrawn(from + this.steps[aside]) || isDrawn(ahead + this.steps[aside])) &&
      this.next(from, aside) > 0 &&
      this.next(ahead, aside) > 0;
    return isDrawn(ahead) && (isSquare(side ^ 1) || isSquare(side ^ 3));
  }

  private isInSquare(cell: number): boolean {
    return this.edgesSquare(cell, 0) || this.edgesSquare(cell, 2);
  }

  /** Two guardians on either side of a beat make no trail across it, unless that goes on beyond them. */
  private isCrossing(cell: number): boolean {
    if (SIDES.some((side) => !this.next(cell, side))) return false;
    const touchesBeat = (side: number): boolean => this.isBeat(cell + this.steps[side]);
    const goesOn = (side: number): boolean => this.next(this.next(cell, side), side) > 0;
    const isCrossed = (side: number): boolean =>
      touchesBeat(side) || touchesBeat(opposite(side)) || (goesOn(side) && goesOn(opposite(side)));
    return !this.isInSquare(cell) && isCrossed(0) && isCrossed(1);
  }

  private rankOf(from: number, side: number): number {
    const to = this.next(from, side);
    const [behind, beyond] = [this.next(from, opposite(side)), this.next(to, side)];
    if (this.isCrossing(from) || this.isCrossing(to)) return RANK.sure;
    if (!this.isBeat(from) && !this.isBeat(to)) return behind || beyond ? RANK.comrade : RANK.never;
    const isSideBySide = this.edgesSquare(from, side);
    const isAdjacent = to === from + this.steps[side];
    if (isAdjacent && !isSideBySide && this.isBeat(from) && this.isBeat(to)) return RANK.sure;
    const isRail = (end: number, onward: number): boolean =>
      this.edgesSquare(end, onward) && (this.isBeat(end) || this.isBeat(end + this.steps[onward]));
    if (isSideBySide && (isRail(from, opposite(side)) || isRail(to, side))) return RANK.rail;
    if (behind || beyond) return RANK.inLine;
    if (this.roles[from] === ROLE.sentry || this.roles[to] === ROLE.sentry) return RANK.never;
    return isAdjacent && !isSideBySide ? RANK.turn : RANK.rung;
  }

  /** A beat on that side forks from a cell that has no room for it, unless it merely runs alongside. */
  private noteFork(cell: number, side: number): void {
    const branch = cell + this.steps[side];
    if (!this.isBeat(branch) || !this.isFull(cell)) return;
    const links = this.sides[branch];
    const isLoose = links === 0 || links === 1 << side;
    if (isLoose || (this.isBeat(cell) && !this.edgesSquare(cell, side))) this.forks.add(cell);
  }
}
