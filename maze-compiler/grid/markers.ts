// Finds the one hunter and the one treasure among the markers that were drawn.
import type { Report } from '../diagnostic.ts';
import { bytesOfThing, ROOM_FOR_THINGS } from '../json/write.ts';
import { LIMITS } from '../maze.ts';
import { cellsOf, type Grid, KIND, LISTED_KINDS } from './classify.ts';
import { placeOf, symbolAt } from './raster.ts';

export const ROLES = ['hunter', 'treasure'] as const;
export type End = (typeof ROLES)[number];

/** The cells of all that are drawn. */
type Markers = Record<End, number[]>;
/** The cells of the two that count, in the order of `ROLES`. */
export type Ends = readonly (number | undefined)[];

/** Nothing, if there are more things drawn than the limits allow. */
export function findMarkers(grid: Grid, report: Report): Markers | undefined {
  const found: Markers = { hunter: [], treasure: [] };
  /** By character code, how many bytes of JSON each of the symbols met so far takes. */
  const bytesOf = new Uint16Array(1 << 16);
  let [guardians, bytes] = [0, 0];
  for (const kind of LISTED_KINDS) {
    for (const cell of cellsOf(grid.kinds, kind)) {
      const meaning = grid.legend.get(symbolAt(grid, cell));
      const type = meaning?.type;
      if (type === 'hunter' || type === 'treasure') found[type].push(cell);
      bytes += bytesOf[grid.symbols[cell]] ||= bytesOfThing({ ...meaning, type: undefined });
      if (type === 'guardian') guardians++;
      if (guardians <= LIMITS.guardians && bytes <= ROOM_FOR_THINGS) continue;
      const cause = guardians > LIMITS.guardians ? 'too-many-guardians' : 'too-many-things';
      report.add(placeOf(grid, cell), { cause });
      return undefined;
    }
  }
  return found;
}

/** The first cell of each group in which markers lie close enough to be one. */
function firstOfEachGroup({ width, markerSpacing: spacing }: Grid, cells: readonly number[]): number[] {
  const ungrouped = new Set(cells);
  const firsts = [];
  for (const first of ungrouped) {
    firsts.push(first);
    ungrouped.delete(first);
    const group = [first];
    for (const cell of group) {
      for (let dy = -spacing; dy <= spacing; dy++) {
        for (let dx = -spacing; dx <= spacing; dx++) {
          if (ungrouped.delete(cell + dy * width + dx)) group.push(cell + dy * width + dx);
        }
      }
    }
  }
  return firsts;
}

/** The first marker inside the maze. Any other is an error, unless it is in the same group. */
function chooseMarker(grid: Grid, role: End, drawn: readonly number[], report: Report): number | undefined {
  const inside = drawn.filter((cell) => grid.kinds[cell] === KIND.thing);
  const [first, ...others] = grid.markerSpacing > 0 ? firstOfEachGroup(grid, inside) : inside;
  for (const cell of others) {
    if ([first, cell].some((marker) => report.doubted.has(symbolAt(grid, marker)))) continue;
    const fault = { cause: `extra-${role}`, first: placeOf(grid, first) } as const;
    report.add(placeOf(grid, cell), fault, grid.offers[role]);
  }
  if (inside.length === 0 && drawn.length > 0)
    report.add(placeOf(grid, drawn[0]), { cause: `${role}-outside` });
  return first;
}

/** Also warns of the first thing in each row that was `lost` outside the outer wall. */
export function chooseMarkers(grid: Grid, drawn: Markers, lost: Iterable<number>, report: Report): Ends {
  const ends = ROLES.map((role) => chooseMarker(grid, role, drawn[role], report));
  // A hunter or a treasure that is only outside has had its error, and needs no warning as well.
  const refused = new Set(ROLES.flatMap((role, rank) => (ends[rank] === undefined ? drawn[role] : [])));
  let warnedRow = -1;
  for (const cell of lost) {
    const row = Math.floor(cell / grid.width);
    if (row === warnedRow || refused.has(cell)) continue;
    warnedRow = row;
    report.add(placeOf(grid, cell), { cause: 'outside', symbol: symbolAt(grid, cell) });
  }
  return ends;
}

export function refuseMissing(grid: Grid, role: End, isPopulated: boolean, report: Report): void {
  if (isPopulated) return report.add(placeOf(grid, 0), { cause: `no-room-for-${role}` });
  // In cub3D, `E` is a hunter who faces east.
  const letters = grid.markerSpacing === 0 ? 'CT' : grid.legend.get('E')?.type === 'hunter' ? 'ST' : 'SE';
  const marker = letters[ROLES.indexOf(role)];
  report.add(placeOf(grid, 0), { cause: `no-${role}`, marker }, grid.offers.missing);
}
