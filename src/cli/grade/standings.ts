// Ranks the agents of one side by their score over all mazes and opponents.
import type { Side } from '../../lab/agent-file.ts';
import { byName } from '../../platform/pack/names.ts';
import { groupBy } from '../group-by.ts';
import type { Mark } from './marks.ts';

/** Some marks, added up. `worst` is the one with most forfeits, or else the lowest score. */
export interface Total extends Pick<Mark, 'runs' | 'points' | 'forfeits'> {
  readonly worst: Mark;
}

export interface Standing extends Total {
  readonly agent: string;
  /** From 1. Equal scores share one, unless one agent forfeited more. */
  readonly rank: number;
  readonly byMaze: ReadonlyMap<string, Total>;
}

function totalOf(marks: readonly Mark[]): Total {
  const sum = (name: 'runs' | 'points' | 'forfeits'): number =>
    marks.reduce((all, mark) => all + mark[name], 0);
  const [worst] = marks.toSorted((a, b) => b.forfeits - a.forfeits || a.score - b.score);
  return { runs: sum('runs'), points: sum('points'), forfeits: sum('forfeits'), worst };
}

export const scoreOf = ({ points, runs }: Total): number => points / runs;

const compare = (a: Total, b: Total): number => scoreOf(b) - scoreOf(a) || a.forfeits - b.forfeits;

export function standingsOf(marks: readonly Mark[], side: Side): Standing[] {
  const own = marks.filter((mark) => mark.side === side);
  const totalsByMaze = (some: readonly Mark[]): Standing['byMaze'] =>
    new Map(
      Array.from(
        groupBy(some, ({ maze }) => maze),
        ([maze, each]) => [maze, totalOf(each)],
      ),
    );
  const totals = [...groupBy(own, ({ agent }) => agent)]
    .map(([agent, all]) => ({ ...totalOf(all), agent, byMaze: totalsByMaze(all) }))
    .sort((a, b) => compare(a, b) || byName(a.agent, b.agent));
  let rank = 0;
  return totals.map((total, index) => {
    if (index === 0 || compare(total, totals[index - 1]) > 0) rank = index + 1;
    return { ...total, rank };
  });
}
