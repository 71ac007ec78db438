// Finds the one hunter and the one treasure among the markers that were drawn.
import { quote, type Report } from '../diagnostic.ts';
import { bytesOfThing, ROOM_FOR_THINGS } from '../json/write.ts';
import { refuseClutter, refuseCrowd } from '../limits.ts';
import { LIMITS } from '../maze.ts';
import type { Legend } from '../text/legend.ts';
import { cellsOf, type Grid, KIND, LISTED_KINDS } from './classify.ts';
import type { Flaw } from './lattice.ts';
import { placeOf, type Sheet, symbolAt } from './sheet.ts';

export const ROLES = ['hunter', 'treasure'] as const;
type Role = (typeof ROLES)[number];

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
        (isOneGuardianTooMany ? refuseCrowd : refuseClutter)(placeOf(grid, cell), report);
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
  report: Report,
): number | undefined {
  const inside = drawn.filter((cell) => grid.kinds[cell] === KIND.thing);
  const [first, ...others] = spacing > 0 ? firstOfEachGroup(grid, inside, spacing) : inside;
  for (const cell of others) {
    if (report.skips(`extra-${role}`)) continue;
    const { line, column } = placeOf(grid, first);
    let help = `a maze has exactly one; the first is at line ${line}, column ${column}`;
    if (spacing > 0 && [first, cell].some((marker) => symbolAt(grid, marker) === 'G'))
      help += '. `G` is a goal here; it is a guardian once the hunter is drawn as `C`';
    report.error(`extra-${role}`, placeOf(grid, cell), `this is a second ${role}`, help);
  }
  if (inside.length === 0 && drawn.length > 0) {
    const help = 'move it inside, or draw the wall around it';
    report.error(`no-${role}`, placeOf(grid, drawn[0]), `the ${role} is outside the outer wall`, help);
  }
  return first;
}

export function refuseMissing(
  role: Role,
  sheet: Sheet,
  { plain, populated, flaw }: { plain: boolean; populated?: boolean; flaw?: Flaw },
  report: Report,
): void {
  const symbol = (plain ? { hunter: 'S', treasure: 'E' } : { hunter: 'C', treasure: 'T' })[role];
  let help = `draw \`${symbol}\` on a free cell of floor, or let \`--populate\` choose one`;
  if (populated) help = 'there is no free cell of floor for one; make the maze larger';
  else if (symbol === 'C' && sheet.symbols.includes('S'.charCodeAt(0))) {
    help += '; `S` is the hunter only where there is a post at every point of a regular pitch';
    if (flaw)
      return report.error(
        'no-hunter',
        flaw.place,
        `the maze has no hunter, and is no lattice: ${flaw.problem}`,
        help,
      );
  }
  report.error(`no-${role}`, placeOf(sheet, 0), `the maze has no ${role}`, help);
}

/** Warns of the first thing in each row that lies outside. */
export function reportLost(grid: Grid, lost: Iterable<number>, report: Report): void {
  let warnedRow = -1;
  for (const cell of lost) {
    const row = Math.floor(cell / grid.width);
    if (row === warnedRow) continue;
    warnedRow = row;
    const message = `${quote(symbolAt(grid, cell))} is outside the outer wall, so it is left out`;
    report.warn('outside', placeOf(grid, cell), message, 'move it inside, or put `#` before a comment');
  }
}
