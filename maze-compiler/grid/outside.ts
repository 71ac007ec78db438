// The outside of a maze whose outer wall has gaps. The lines of its walls (bridges.ts) part the floor
// into zones. Of all the ways to shut the maze in by closing some of those lines, the one that takes
// the least wall, in the likeliest places, is a minimum cut (cut.ts).
import { BRIDGE, type Bridges } from './bridges.ts';
import { type Grid, isOpen, KIND } from './classify.ts';
import { Network, SINK, SOURCE } from './cut.ts';
import { findMissingSides } from './edge.ts';
import { flood, type Region, spread, stepsIn } from './flood.ts';
import { isInMargin } from './raster.ts';

/**
 * What it costs to close one cell of a line that faces the open country, and of one further in. There,
 * a broken stroke is still likely a slip, but two posts are likely a doorway. The figures were fitted
 * to mazes of many outlines from which a stretch of the outer wall had been rubbed out.
 */
const COSTS: Record<number, readonly [facing: number, further: number]> = {
  [BRIDGE.oneCorner]: [18, 36],
  [BRIDGE.corners]: [12, 24],
  [BRIDGE.onePost]: [8, 16],
  [BRIDGE.oneStroke]: [3, 3],
  [BRIDGE.twoPosts]: [6, 17],
  [BRIDGE.twoEnds]: [1, 2],
};
/** The cost of a cell of wall just beyond the drawing, across the ends of walls that run off its edge. */
const MISSING_SIDE = 0.5;
/** The cost of a cell of wall that continues no line. */
const OFF_LINE = 60;
/** Zones past this many count as inside, which bounds the time that any scribble can take. */
const MOST_ZONES = 20_000;

/** Whether only the thickness of a wall, one or two cells, parts this cell from the open country. */
function backsOnto({ kinds, width }: Grid, country: Uint8Array, cell: number): boolean {
  const isWall = (at: number): boolean => !isOpen(kinds[at]);
  const across = (step: number, along: number): boolean =>
    isWall(cell + step) &&
    isWall(cell + step - along) &&
    isWall(cell + step + along) &&
    (country[cell + 2 * step] > 0 || (isWall(cell + 2 * step) && country[cell + 3 * step] > 0));
  return across(1, width) || across(-1, width) || across(width, 1) || across(-width, 1);
}

/** Zones are explored from the outside in, and no further than the first that are surely inside, as the things in `pinned` are. */
export function findOutside(bridges: Bridges, pinned: ReadonlySet<number>): Region {
  const { grid } = bridges;
  const { kinds } = grid;
  const steps = stepsIn(grid);
  /** The open country is all that lies beyond every line of wall. These are the steps that leave it. */
  const shore: [cell: number, step: number][] = [];
  const country = spread(grid, [0], (cell, from) => {
    if (!isOpen(kinds[cell])) return false;
    if (bridges.strongest(cell) === BRIDGE.none) return true;
    shore.push([from, cell - from]);
    return false;
  });
  // A thing that stands in a likely gap does not tell on which side of it the maze is.
  const isInside = (cell: number): boolean =>
    (kinds[cell] === KIND.thing && (bridges.strongest(cell) < BRIDGE.twoPosts || pinned.has(cell))) ||
    backsOnto(grid, country.has, cell);

  const missingSides = findMissingSides(grid);
  const network = new Network();
  /** The node of each cell that has been explored. */
  const zoneOf = new Int32Array(kinds.length);
  const unlinked = new Map<number, Int32Array>();

  function zoneAt(start: number): number {
    if (zoneOf[start]) return zoneOf[start];
    if (network.size > MOST_ZONES) return SINK;
    const zone = (zoneOf[start] = network.addNode());
    let inside = isInside(start);
    const cells = flood(grid, [start], (cell, from) => {
      if (inside || !isOpen(kinds[cell]) || country.has[cell] || zoneOf[cell] === zone) return false;
      const bridge = bridges.across(from, cell - from);
      if (bridge > BRIDGE.between || bridge !== bridges.across(cell, cell - from)) return false;
      inside = zoneOf[cell] === SINK || isInside(cell);
      zoneOf[cell] = zone;
      return true;
    });
    if (inside) for (const cell of cells) zoneOf[cell] = SINK;
    else unlinked.set(zone, cells);
    return zoneOf[start];
  }

  /** The cost of having wall in `cell` and floor one `step` further. */
  function costOfClosing(cell: number, step: number): number {
    const bridge = bridges.across(cell, step);
    if (bridge > BRIDGE.between) return COSTS[bridge][country.has[cell - step] ? 0 : 1];
    const ahead = bridges.across(cell + step, step);
    if (missingSides.includes(step) && isInMargin(grid, cell)) return MISSING_SIDE;
    return ahead > bridge || country.has[cell] ? OFF_LINE : Infinity;
  }

  for (const [cell, step] of shore) {
    const zone = zoneAt(cell + step);
    if (zone !== SINK) network.link(SOURCE, zone, costOfClosing(cell, step));
  }

  function linkOnward(zone: number): void {
    for (const cell of unlinked.get(zone) ?? []) {
      for (const step of steps) {
        const next = cell + step;
        if (zoneOf[next] === zone || !isOpen(kinds[next]) || country.has[next]) continue;
        network.link(zone, zoneAt(next), costOfClosing(cell, step));
      }
    }
    unlinked.delete(zone);
  }

  const shutOut = new Set(network.cut(linkOnward));
  return spread(grid, country.cells, (cell) => zoneOf[cell] > SINK && shutOut.has(zoneOf[cell]));
}
