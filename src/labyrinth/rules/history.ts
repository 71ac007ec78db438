// What the map after a run shows: where everyone went, and where the fights were.
import { distance, type Vector } from '../../core/math.ts';
import { Trail } from './trail.ts';

/** Points kept of the hunter's route, and of all the guardians' routes together. */
const HUNTER_POINTS = 20_000;
const GUARDIAN_POINTS = 40_000;
/** Shots within this many cells of an earlier fight belong to it. */
const FIGHT_RADIUS = 5;

/** A remark that a mind has left. Its author is the hunter, or the guardian with that id. */
export interface Note {
  readonly tick: number;
  readonly author: 'hunter' | number;
  readonly text: string;
  readonly at: Vector | undefined;
}

export class History {
  readonly notes: Note[] = [];
  readonly hunter = new Trail(HUNTER_POINTS);
  /** By guardian's id. */
  readonly guardians: readonly Trail[];
  /** Where the hunter stood when shots were traded: one point for each spot. */
  readonly fights: Vector[] = [];

  constructor(guardians: number) {
    this.guardians = Array.from(
      { length: guardians },
      () => new Trail(Math.ceil(GUARDIAN_POINTS / guardians)),
    );
  }

  noteFight({ x, y }: Readonly<Vector>): void {
    if (!this.fights.some((fight) => distance(fight, { x, y }) < FIGHT_RADIUS)) this.fights.push({ x, y });
  }
}
