// Finds the one hunter and the one treasure among the markers that were drawn.
import type { Offer, Report } from '../diagnostic.ts';
import { bytesOfThing, ROOM_FOR_THINGS } from '../json/write.ts';
import { LIMITS } from '../maze.ts';
import type { Legend } from '../text/legend.ts';
import { cellsOf, type Grid, KIND, LISTED_KINDS } from './classify.ts';
import { placeOf, type Raster, symbolAt } from './raster.ts';

export const ROLES = ['hunter', 'treasure'] as const;
export type Role = (typeof ROLES)[number];

/** The cells of each role's markers, in the order of `ROLES`; or nothing, if there is more drawn than the limits allow. */
export function takeCensus(grid: Grid, legend: Legend, report: Report): number[][] | undefined {
  const found = { hunter: [] as number[], treasure: [] as number[] };
  /** By character code, how many bytes of JSON each of the symbols met so far takes. */
  const bytesOf = new Uint16Array(1 << 16);
  let [guardians, bytes] = [0, 0];
  for (const kind of LISTED_KINDS) {
    for (const cell of cellsOf(grid.kinds, kind)) {
      const meaning = legend.get(symbolAt(grid, cell));
      const type = meaning?.type;
      if (type === 'hunter' || type === 'treasure') found[type].push(cell);
      bytes += bytesOf[grid.symbols[cell]] ||= bytesOfThing({ ...meaning, type: undefined });
      const isOneGuardianTooMany = type === 'guardian' && ++guardians > LIMITS.guardians;
      if (isOneGuardianTooMany || bytes > ROOM_FOR_THINGS) {
        report.add(placeOf(grid, cell), {
          cause: isOneGuardianTooMany ? 'too-many-guardians' : 'too-many-things',
        });
        return undefined;
      }
    }
  }
  return ROLES.map((role) => found[role]);
}

/** The first cell of each group in which markers lie at most `spacing` cells apart. */
function firstOfEachGroup({ width }: Grid, cells: readonly number[], spacing: number): number[] {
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

/** The first marker inside the maze. Any other is an error, unless it is within `spacing` cells of it. */
export function chooseMarker(
  grid: Grid,
  role: Role,
  drawn: readonly number[],
  spacing: number,
  offers: readonly Offer[],
  report: Report,
): number | undefined {
  const inside = drawn.filter((cell) => grid.kinds[cell] === KIND.thing);
  const [first, ...others] = spacing > 0 ? firstOfEachGroup(grid, inside, spacing) : inside;
  for (const cell of others) {
    const symbols = [symbolAt(grid, first), symbolAt(grid, cell)];
    if (symbols.some((symbol) => report.doubted.has(symbol))) continue;
    report.add(placeOf(grid, cell), { cause: `extra-${role}`, first: placeOf(grid, first) }, offers);
  }
  if (inside.length === 0 && drawn.length > 0)
    report.add(placeOf(grid, drawn[0]), { cause: `${role}-outside` });
  return first;
}

export function refuseMissing(
  role: Role,
  raster: Raster,
  { marker, populated, offers }: { marker: string; populated: boolean; offers: readonly Offer[] },
  report: Report,
): void {
  if (populated) return report.add(placeOf(raster, 0), { cause: `no-room-for-${role}` });
  report.add(placeOf(raster, 0), { cause: `no-${role}`, marker }, offers);
}

/** Warns of the first thing in each row that lies outside. */
export function reportLost(grid: Grid, lost: Iterable<number>, report: Report): void {
  let warnedRow = -1;
  for (const cell of lost) {
    const row = Math.floor(cell / grid.width);
    if (row === warnedRow) continue;
    warnedRow = row;
    report.add(placeOf(grid, cell), { cause: 'outside', symbol: symbolAt(grid, cell) });
  }
}
