// Ranks the agents of one side by their score over all mazes and opponents.
import type { Side } from '../../lab/agent-file.ts';
import { byName } from '../../platform/pack/names.ts';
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

function groupBy(marks: readonly Mark[], name: 'agent' | 'maze'): [string, Mark[]][] {
  const groups = new Map<string, Mark[]>(marks.map((mark) => [mark[name], []]));
  for (const mark of marks) groups.get(mark[name])?.push(mark);
  return [...groups];
}

export const scoreOf = ({ points, runs }: Total): number => points / runs;

const compare = (a: Total, b: Total): number => scoreOf(b) - scoreOf(a) || a.forfeits - b.forfeits;

export function standingsOf(marks: readonly Mark[], side: Side): Standing[] {
  const own = marks.filter((mark) => mark.side === side);
  const totals = groupBy(own, 'agent')
    .map(([agent, all]) => ({
      ...totalOf(all),
      agent,
      byMaze: new Map(groupBy(all, 'maze').map(([maze, some]) => [maze, totalOf(some)])),
    }))
    .sort((a, b) => compare(a, b) || byName(a.agent, b.agent));
  let rank = 0;
  return totals.map((total, index) => {
    if (index === 0 || compare(total, totals[index - 1]) > 0) rank = index + 1;
    return { ...total, rank };
  });
}
