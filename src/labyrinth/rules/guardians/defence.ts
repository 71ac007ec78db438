// The place that the guardians defend: everyone's walk to it, and the posts around it.
import { distance, headingTo, TURN, type Vector } from '../../../core/math.ts';
import { DistanceField } from '../space/distance-field.ts';
import { placeAt } from '../space/grid.ts';
import { bestOutlook, type Outlook } from '../space/outlook.ts';
import type { Ways } from '../space/ways.ts';
import type { Guardian } from './guardian.ts';

/** The walk from the treasure to each post, in cells. They are manned in this order. */
const POST_WALKS = [3, 8, 13, 5, 17, 10, 2, 15];
/** No two posts are closer than this many cells. */
const POST_SPACING = 2;
/** Cells surveyed as the place to defend moves, and on each tick after any change: no frame waits on a huge maze. */
const SURVEY = { atOnce: 20_000, perTick: 500 } as const;

export interface Post extends Readonly<Vector> {
  /** The way that it mostly faces. */
  readonly heading: number;
  holder: Guardian | undefined;
}

export class Defence {
  readonly field: DistanceField;
  private readonly ways: Ways;
  private posts: Post[] = [];

  constructor(ways: Ways, treasure: number) {
    this.ways = ways;
    this.field = new DistanceField(ways);
    this.moveTo(treasure);
    this.field.spread(Infinity);
  }

  moveTo(cell: number): void {
    this.field.restart(cell);
    this.field.spread(SURVEY.atOnce);
    this.posts = [];
    for (const walk of POST_WALKS) this.addPost(walk);
  }

  /** To be called on every tick. News of a way that has opened spreads out from it; posts stay where they are. */
  survey(): void {
    this.field.spread(SURVEY.perTick);
  }

  /** In cells, and `Infinity` where no way is known. */
  walkFrom(cell: number): number {
    return this.field.knownWalkFrom(cell);
  }

  /** From 1 at the treasure down to 0 at the end of the longest walk that there has been. */
  nearness(walk: number): number {
    return 1 - walk / (this.field.longestWalk || 1);
  }

  /** The post that a defender holds. When one falls vacant, whoever holds the least needed fills it. */
  postOf(guardian: Guardian): Post | undefined {
    const { posts } = this;
    let vacant = -1;
    let held = -1;
    let last = -1;
    for (let index = 0; index < posts.length; index++) {
      if (posts[index].holder) last = index;
      else if (vacant < 0) vacant = index;
      if (posts[index].holder === guardian) held = index;
    }
    const moves = vacant >= 0 && (held < 0 || (held === last && vacant < held));
    if (!moves) return held < 0 ? undefined : posts[held];
    this.release(guardian);
    posts[vacant].holder = guardian;
    return posts[vacant];
  }

  release(guardian: Guardian): void {
    for (const post of this.posts) if (post.holder === guardian) post.holder = undefined;
  }

  /** The line of sight from a place that reaches farthest out along the approaches, and how much farther. */
  private outlook(from: Readonly<Vector>, walk: number): Outlook {
    return bestOutlook(this.ways, from, (_, end) => this.walkFrom(end) - walk);
  }

  /** Of the cells about `wanted` away, takes one with a view of an approach that other posts leave open. */
  private addPost(wanted: number): void {
    const centre = placeAt({ x: 0, y: 0 }, this.ways, this.field.source);
    const place = { x: 0, y: 0 };
    const cell = this.field.best(wanted + 1, (candidate, walk) => {
      if (walk < wanted - 0.5) return -Infinity;
      placeAt(place, this.ways, candidate);
      const room = Math.min(2 * wanted, ...this.posts.map((post) => distance(post, place)));
      if (room < POST_SPACING) return -Infinity;
      // Between equals it takes the one nearest to `wanted`, and then the first clockwise from east.
      const bearing = (headingTo(centre, place) + TURN) % TURN;
      return room + this.outlook(place, walk).score - 1e-6 * Math.abs(walk - wanted) - 1e-9 * bearing;
    });
    if (cell < 0) return;
    const { heading } = this.outlook(placeAt(place, this.ways, cell), wanted);
    this.posts.push({ ...place, heading, holder: undefined });
  }
}
