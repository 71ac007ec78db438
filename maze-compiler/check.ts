// Checks that a maze is within the limits and can be won, whether it came from text or from JSON, and
// says what is in the way when it cannot.
import { checkBeats, checkGoal, checkSwitches } from './check-orders.ts';
import type { Locator, Offer, Span, Report } from './diagnostic.ts';
import { findExit, findTrap, type Trap } from './escape.ts';
import type { Fault } from './faults.ts';
import { spread, stepsIn } from './grid/flood.ts';
import { type Cell, exitsOf, LIMITS, LOCKS, type Maze } from './maze.ts';
import { findObstacle, obstacleAt } from './obstacle.ts';
import { ALARM, bitOf, cellOf, explore, indexOf, isReached, type Reach } from './reach.ts';
import { solve } from './solve.ts';
import { BLOCKS, TILE } from './terrain.ts';
import type { Thing } from './things.ts';

/** Reports a maze with a side past the limit, and returns whether it has one. */
export function refuseSize(width: number, height: number, place: Span, report: Report): boolean {
  if (width <= LIMITS.side && height <= LIMITS.side) return false;
  report.add(place, { cause: 'long-side', side: width > LIMITS.side ? 'width' : 'height' });
  return true;
}

/** A maze, with where its hunter can get to before any theft. */
interface Subject {
  readonly maze: Maze;
  readonly reach: Reach;
  readonly locator: Locator;
}

function isOpenToEnd(maze: Maze, reach: Reach): boolean {
  return isReached(reach, maze.treasure) && (maze.goal === 'take' || findExit(maze, reach) !== undefined);
}

function blame({ maze, reach, locator }: Subject, cell: number): Omit<Fault<'unreachable'>, 'cause'> {
  const at = locator.pointAt?.(cellOf(maze, cell)) ?? locator.placeOf(cellOf(maze, cell));
  return { obstacle: obstacleAt(reach, cell), at };
}

/** For each colour, a guardian who holds the key to the door that it is behind, and the reach with that door open. */
function* findLockedIn({
  maze,
  reach,
}: Subject): Generator<[Thing<'guardian'>, Fault<'locked-in'>['lock'], Reach]> {
  for (const lock of LOCKS) {
    const carriers =
      reach.barred & bitOf('door', lock) ? maze.guardians.filter(({ key }) => key === lock) : [];
    const wider = carriers.length > 0 && explore(maze, maze.hunter, { open: ALARM | bitOf('door', lock) });
    const carrier = wider && carriers.find((each) => isReached(wider, each));
    if (carrier) yield [carrier, lock, wider];
  }
}

function refuseBlocked(subject: Subject, report: Report, offers?: readonly Offer[]): void {
  const { maze, reach, locator } = subject;
  for (const [carrier, lock, wider] of findLockedIn(subject))
    if (isOpenToEnd(maze, wider))
      return report.add(locator.placeOf(carrier), { cause: 'key-locked-in', lock });
  const isExit = isReached(reach, maze.treasure);
  const ends = isExit ? exitsOf(maze) : [maze.treasure];
  const blamed = blame(
    subject,
    findObstacle(
      reach,
      ends.map((end) => indexOf(maze, end)),
    ),
  );
  if (isExit) report.add(locator.placeOf(ends[0]), { cause: 'no-way-out', ...blamed });
  else report.add(locator.placeOf(ends[0]), { cause: 'unreachable', ...blamed }, offers);
}

/** Points at an alarm gate that the hunter runs into, and names the door or the gate on any other way out. */
function refuseTrap(subject: Subject, { reach, isDoubtful }: Trap, report: Report): void {
  const { maze, locator } = subject;
  /** The first cell that is barred to the hunter on the way to an exit, were these barriers open. */
  function firstBarred(open: number): number | undefined {
    const wider = explore(maze, maze.treasure, { open, isLenient: true });
    const exit = findExit(maze, wider);
    let found: number | undefined;
    for (
      let cell = indexOf(maze, exit ?? maze.treasure);
      wider.cameFrom[cell] !== cell;
      cell = wider.cameFrom[cell]
    )
      if (reach.barrierAt(cell) & reach.barred) found = cell;
    return found;
  }
  const gates = maze.gates.filter(({ lock }) => lock === 'alarm');
  const isMet = (gate: Cell): boolean =>
    stepsIn(maze).some((step) => reach.cameFrom[indexOf(maze, gate) + step] > 0);
  const onTheWay = firstBarred(~reach.barred | ALARM);
  const gate = gates.find((each) => indexOf(maze, each) === onTheWay) ?? gates.find(isMet) ?? gates[0];
  const other = firstBarred(~ALARM);
  const fault: Fault = isDoubtful
    ? { cause: 'tangled-escape' }
    : other === undefined
      ? { cause: 'alarm-trap' }
      : { cause: 'alarm-lock', ...blame(subject, other) };
  report.add(locator.placeOf(gate), fault);
}

/** A guardian behind bars can still see and shoot. */
function warnOfWalledIn(subject: Subject, report: Report): void {
  const { maze, reach, locator } = subject;
  let apart = maze.guardians.filter((guardian) => !isReached(reach, guardian));
  if (apart.length === 0) return;
  for (const [carrier, lock, wider] of findLockedIn(subject)) {
    report.add(locator.placeOf(carrier), { cause: 'locked-in', lock });
    apart = apart.filter((guardian) => !isReached(wider, guardian));
  }
  const { terrain, order, cameFrom } = reach;
  const isInView = (cell: number, from: number): boolean =>
    !BLOCKS.sight[terrain.tiles[cell]] && (terrain.tiles[cell] !== TILE.floor || !cameFrom[from]);
  const { has } = spread(maze, order, isInView);
  for (const guardian of apart)
    if (!has[indexOf(maze, guardian)]) report.add(() => locator.placeOf(guardian), { cause: 'walled-in' });
}

function warnOfShutInTeleporters({ maze, reach, locator }: Subject, report: Report): void {
  const isBlocked = (cell: number): boolean => !reach.cameFrom[cell] && !reach.twins.has(cell);
  for (const end of maze.teleporters.flat()) {
    if (isReached(reach, end) && stepsIn(maze).every((step) => isBlocked(indexOf(maze, end) + step)))
      report.add(() => locator.placeOf(end), { cause: 'teleporter-trap' });
  }
}

/** `offers` are what would open the way, should it be blocked. */
export function checkMaze(maze: Maze, locator: Locator, report: Report, offers?: readonly Offer[]): void {
  checkBeats(maze, locator, report);
  checkGoal(maze, locator, report);
  const { errands, reach } = solve(maze);
  const subject = { maze, reach, locator };
  // All that shares the far side, or that has the wrong colour, would be reported too, to no purpose.
  if (errands.length === 0 && !isOpenToEnd(maze, reach)) return refuseBlocked(subject, report, offers);
  const trap = findTrap(maze, reach);
  if (trap) return refuseTrap(subject, trap, report);
  checkSwitches(maze, locator, report);
  warnOfWalledIn(subject, report);
  warnOfShutInTeleporters(subject, report);
}
