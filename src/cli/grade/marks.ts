// A row of the grades: how one agent did on one side, in one maze, against one opponent.
import { type AgentFile, BUILT_IN, type Side, SIDES } from '../../lab/agent-file.ts';
import { figuresOf, intervalOf } from '../../lab/figures.ts';
import type { GameResult, Played } from '../../lab/result.ts';
import { isStall } from '../jobs/rows.ts';
import type { Fixture } from '../jobs/tasks.ts';

// oxfmt-ignore
export const COLUMNS = [
  'agent', 'side', 'maze', 'runs', 'wins', 'losses', 'timeouts', 'forfeits',
  'opponent', 'score', 'low', 'high', 'medianSeconds', 'kills', 'timesSeen', 'error',
] as const;

type Texts = 'agent' | 'maze' | 'opponent' | 'error';

export interface Mark
  extends Record<Exclude<(typeof COLUMNS)[number], Texts | 'side'>, number>, Record<Texts, string> {
  readonly side: Side;
  /** The games that count toward the score: wins, and for guardians also timeouts, since the treasure is still there. */
  readonly points: number;
  /** Either side stalled, which would take as long again to record. */
  readonly hasStalled: boolean;
  /** The game most worth watching: the first forfeit, or else the first that gave no point, or else the first. */
  readonly telling: { readonly fixture: Fixture; readonly seed: number; readonly outcome: Verdict };
}

/** An outcome, from one agent's side. */
export type Verdict = GameResult['outcome'];

/** One for each agent that played. Its opponent's forfeit is its win. */
export function marksOf(
  fixture: Fixture,
  maze: string,
  agents: readonly AgentFile[],
  played: readonly Played[],
): Mark[] {
  const minds = { hunter: fixture.hunter, guardian: fixture.guardians ?? BUILT_IN };
  const nameOf = (mind: string | number): string => (typeof mind === 'number' ? agents[mind].name : mind);
  const total = (name: 'kills' | 'timesSeen'): number =>
    played.reduce((sum, { game }) => sum + game[name], 0);

  return SIDES.filter((side) => typeof minds[side] === 'number').map((side) => {
    const agent = nameOf(minds[side]);
    const verdicts = played.map(({ game: { outcome }, forfeiter }): Verdict => {
      if (outcome === 'forfeit') return forfeiter === agent ? outcome : 'won';
      return outcome === 'timeout' || side === 'hunter' ? outcome : outcome === 'won' ? 'lost' : 'won';
    });
    const count = (verdict: Verdict): number => verdicts.filter((each) => each === verdict).length;
    const isPoint = (verdict: Verdict): boolean =>
      verdict === 'won' || (verdict === 'timeout' && side === 'guardian');
    const [runs, points] = [played.length, verdicts.filter(isPoint).length];
    const forfeit = verdicts.indexOf('forfeit');
    const miss = verdicts.findIndex((verdict) => !isPoint(verdict));
    const telling = forfeit >= 0 ? forfeit : Math.max(0, miss);
    const [low, high] = intervalOf(points, runs);
    return {
      agent,
      side,
      maze,
      runs,
      wins: count('won'),
      losses: count('lost'),
      timeouts: count('timeout'),
      forfeits: count('forfeit'),
      opponent: nameOf(side === 'hunter' ? minds.guardian : minds.hunter),
      score: Number((points / runs).toFixed(4)),
      low,
      high,
      medianSeconds: Number(figuresOf(played).medianSeconds.toFixed(2)),
      kills: total('kills'),
      timesSeen: total('timesSeen'),
      error: played[forfeit]?.game.error ?? '',
      points,
      hasStalled: isStall(played[0].game.error),
      telling: { fixture, seed: played[telling].game.seed, outcome: verdicts[telling] },
    };
  });
}
