// The trails that a maze's beats make, and the round of each guardian that is drawn on one.
import { BeatLinks, opposite, SIDES } from './beat-links.ts';
import type { Cell, FloorPlan } from './maze.ts';
import { cellOf, indexOf } from './reach.ts';

export interface Trail {
  /** In walking order, each beside the last. A crossing comes twice. A loop's first cell is not repeated at its end. */
  readonly cells: readonly Cell[];
  /** If not, it is walked to and fro. */
  readonly isLoop: boolean;
}

export interface Round extends Trail {
  /** The place in `cells` at which the guardian is drawn. */
  readonly start: number;
}

export interface Beats {
  /** With those that nobody walks. */
  readonly trails: readonly Trail[];
  /** By the guardian's place in the maze's list. Guardians on one trail share its `cells`. */
  readonly rounds: readonly (Round | undefined)[];
  /** The first cell of each place where a trail forks. */
  readonly forks: readonly Cell[];
}

/** A trail, by the indices of its cells. */
interface Line {
  readonly cells: number[];
  readonly isLoop: boolean;
}

/** Follows the links from an end, or from any plain cell of a loop. */
function follow(links: BeatLinks, first: number): Line {
  const cells = [first];
  const sideOff = (cell: number, back = -1): number =>
    SIDES.findIndex((side) => side !== back && links.sides[cell] & (1 << side));
  for (let cell = first, side = sideOff(first); side >= 0;) {
    const next = links.next(cell, side);
    while ((cell += links.steps[side]) !== next) cells.push(cell);
    if (cell === first) return { cells, isLoop: true };
    cells.push(cell);
    if (!(links.sides[cell] & (1 << side))) side = sideOff(cell, opposite(side));
  }
  return { cells, isLoop: false };
}

/** A loop is met at its top left, and so runs clockwise from there. */
function traceLines(links: BeatLinks): Line[] {
  const isTraced = new Uint8Array(links.sides.length);
  const lines: Line[] = [];
  for (const mostLinks of [1, 2]) {
    for (const first of links.cells) {
      if (isTraced[first] || links.countLinks(first) > mostLinks) continue;
      const line = follow(links, first);
      for (const cell of line.cells) isTraced[cell] = 1;
      lines.push(line);
    }
  }
  return lines;
}

/** Side by side, two trails that each have a guardian stay apart. Any others are a hairpin or a narrow loop. */
function joinRungs(links: BeatLinks, posts: ReadonlyMap<number, number>): void {
  const loose = links.rungs.filter(({ from }) => links.countLinks(from) < 2);
  if (loose.length === 0) return;
  /** By a loose end: its line's other end, and whether a guardian is on it. */
  const ends = new Map<number, { other: number; isWalked: boolean }>();
  const noteEnds = (one: number, other: number, isWalked: boolean): unknown =>
    ends.set(one, { other, isWalked }).set(other, { other: one, isWalked });
  for (const { cells, isLoop } of traceLines(links))
    if (!isLoop)
      noteEnds(
        cells[0],
        cells[cells.length - 1],
        cells.some((cell) => posts.has(cell)),
      );
  for (const rung of loose) {
    const to = links.next(rung.from, rung.side);
    const [near, far] = [ends.get(rung.from), ends.get(to)];
    if (!near || !far || (near.isWalked && far.isWalked && near.other !== to)) continue;
    if (links.join(rung)) noteEnds(near.other, far.other, near.isWalked || far.isWalked);
  }
}

export function traceBeats(plan: FloorPlan): Beats {
  const rounds = plan.guardians.map((): Round | undefined => undefined);
  if (plan.beats.length + plan.pauses.length === 0) return { trails: [], rounds, forks: [] };
  const links = new BeatLinks(plan);
  const touchesEarlier = (fork: number): boolean =>
    [1, plan.width - 1, plan.width, plan.width + 1].some((step) => links.forks.has(fork - step));
  const forks = [...links.forks].filter((fork) => !touchesEarlier(fork)).map((fork) => cellOf(plan, fork));
  if (forks.length > 0) return { trails: [], rounds, forks };

  const posts = new Map(plan.guardians.map((guardian, rank) => [indexOf(plan, guardian), rank]));
  joinRungs(links, posts);
  const lines = traceLines(links).filter(({ cells }) => cells.some((cell) => links.isBeat(cell)));
  const trails = lines.map(({ cells, isLoop }) => {
    const trail = { cells: cells.map((cell) => cellOf(plan, cell)), isLoop };
    cells.forEach((cell, start) => {
      const rank = posts.get(cell);
      if (rank !== undefined) rounds[rank] ??= { ...trail, start };
    });
    return trail;
  });
  return { trails, rounds, forks };
}

/** The round of each guardian, by its place in the maze's list; nothing for one that is on no beat. */
export const roundsOf = (plan: FloorPlan): Beats['rounds'] => traceBeats(plan).rounds;
