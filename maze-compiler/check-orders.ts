// Checks that a maze's pieces make sense together: beats and their guardians, levers and their gates.
import { traceBeats } from './beats.ts';
import type { Locator, Report } from './diagnostic.ts';
import { LOCKS, type Maze } from './maze.ts';
import { CARRY } from './offers.ts';

export function checkBeats(maze: Maze, locator: Locator, report: Report): void {
  const { trails, rounds, forks } = traceBeats(maze);
  for (const fork of forks) report.add(() => locator.placeOf(fork), { cause: 'forked-beat' });
  maze.guardians.forEach((guardian, rank) => {
    if (guardian.facing && rounds[rank])
      report.add(() => locator.placeOf(guardian), { cause: 'facing-on-beat' });
  });
  // A guardian at a crossing walks only one of the two trails.
  const walked = new Set(rounds.map((round) => round?.cells));
  for (const { cells } of trails) {
    if (!walked.has(cells)) report.add(() => locator.placeOf(cells[0]), { cause: 'unwalked-beat' });
  }
}

/** Says each thing once for a colour, at the first that is drawn. */
export function checkSwitches(maze: Maze, locator: Locator, report: Report): void {
  for (const lock of LOCKS) {
    const [lever, plate] = [maze.levers, maze.plates].map((list) => list.find((each) => each.lock === lock));
    const statue = maze.guardians.find(({ dormant }) => dormant === lock);
    const worked = lever ?? plate;
    if (statue && !worked) report.add(locator.placeOf(statue), { cause: 'never-woken', lock });
    if (worked && !statue && !maze.gates.some((gate) => gate.lock === lock))
      report.add(locator.placeOf(worked), { cause: 'idle-switch', piece: lever ? 'lever' : 'plate', lock });
  }
}

export function checkGoal({ goal, exits, gates }: Maze, locator: Locator, report: Report): void {
  const idle = exits.at(0) ?? gates.find(({ lock }) => lock === 'alarm');
  if (goal === 'take' && idle)
    report.add(
      locator.placeOf(idle),
      { cause: 'needs-carry', isExit: exits.length > 0 },
      locator.pointAt ? [] : [CARRY],
    );
}
