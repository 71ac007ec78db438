// The place that the guardians defend: everyone's walk to it, and the posts around it.
import { highest } from '../../../core/lists.ts';
import { distance, headingTo, TURN } from '../../../core/math.ts';
import type { Post, Spot } from '../agents/guardian-mind.ts';
import type { Place } from '../agents/mind.ts';
import { DistanceField } from '../space/distance-field.ts';
import { centreAt } from '../space/grid.ts';
import { type Outlook, outlooks } from '../space/outlook.ts';
import { NOT_OPEN, type Ways } from '../space/ways.ts';
import type { Guardian } from './guardian.ts';

/** The walk from the treasure to each post, in cells. They are manned in this order. */
const POST_WALKS = [3, 8, 13, 5, 17, 10, 2, 15];
/** No two posts are closer than this many cells. */
const POST_SPACING = 2;
/** Cells surveyed as the place to defend moves, and on each tick after any change: no frame waits on a huge maze. */
const SURVEY = { atOnce: 20_000, perTick: 500 } as const;

export class Defence {
  readonly field: DistanceField;
  place: Place = { x: 0, y: 0 };
  private readonly ways: Ways;
  private posts: Post[] = [];
  /** By post. */
  private holders: (Guardian | undefined)[] = [];

  constructor(ways: Ways, treasure: number) {
    this.ways = ways;
    this.field = new DistanceField(ways);
    this.moveTo(treasure);
    this.field.spread(Infinity);
  }

  moveTo(cell: number): void {
    this.field.restart(cell);
    this.field.spread(SURVEY.atOnce);
    this.place = centreAt(this.ways, cell);
    this.posts = [];
    const spots = this.field.within(Math.max(...POST_WALKS) + 1);
    for (const walk of POST_WALKS) this.addPost(spots, walk);
    this.holders = this.posts.map(() => undefined);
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
    if (guardian.role !== 'defend') return undefined;
    const { posts, holders } = this;
    const vacant = holders.indexOf(undefined);
    const held = holders.indexOf(guardian);
    const moves = vacant >= 0 && (held < 0 || (vacant < held && held === holders.findLastIndex(Boolean)));
    if (!moves) return held < 0 ? undefined : posts[held];
    this.release(guardian);
    holders[vacant] = guardian;
    return posts[vacant];
  }

  release(guardian: Guardian): void {
    const held = this.holders.indexOf(guardian);
    if (held >= 0) this.holders[held] = undefined;
  }

  /** The line of sight from a place that reaches farthest out along the approaches. */
  private outlook(from: Place): Outlook {
    return highest(outlooks(this.ways, from, NOT_OPEN), ({ end }) => this.walkFrom(end))[0];
  }

  /** Of the cells about `wanted` away, takes one with a view of an approach that other posts leave open. */
  private addPost(spots: readonly Spot[], wanted: number): void {
    const roomAt = (spot: Spot): number =>
      Math.min(2 * wanted, ...this.posts.map((post) => distance(post, spot)));
    const free = spots.filter(
      (spot) => spot.walk >= wanted - 0.5 && spot.walk <= wanted + 1 && roomAt(spot) >= POST_SPACING,
    );
    const best = highest(free, (spot) => {
      const view = this.walkFrom(this.outlook(spot).end) - spot.walk;
      // Between equals it takes the one nearest to `wanted`, and then the first clockwise from east.
      const bearing = (headingTo(this.place, spot) + TURN) % TURN;
      return roomAt(spot) + view - 1e-6 * Math.abs(spot.walk - wanted) - 1e-9 * bearing;
    }).at(0);
    if (best) this.posts.push({ x: best.x, y: best.y, heading: this.outlook(best).heading });
  }
}
