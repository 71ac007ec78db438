// The work that a job can be given. Mazes and agents are sent to each job once, and named here by their place.
import type { Maze } from '../../../maze-compiler/maze.ts';
import type { BotName } from '../../labyrinth/rules/bots/names.ts';
import type { AgentFile, BUILT_IN, Side } from '../../lab/agent-file.ts';
import { Forfeit } from '../../lab/forfeit.ts';
import { type Extras, type Match, playGame } from '../../lab/game.ts';
import type { Played } from '../../lab/result.ts';
import { Pulse } from '../../lab/sandbox/pulse.ts';

export interface Stock {
  readonly mazes: readonly Maze[];
  readonly agents: readonly AgentFile[];
  readonly trust?: boolean;
}

export interface Pairing {
  readonly hunter: BotName | number;
  readonly guardians?: typeof BUILT_IN | number;
}

export interface Fixture extends Pairing, Pick<Match, 'difficulty' | 'overrides'> {
  readonly maze: number;
}

export type Wants = Omit<Extras, 'pulses'>;

/** `pulses` are the shared memory of those of the hunter's sandbox and the guardians'. */
export type Task = { readonly pulses: readonly Int32Array[] } & (
  | { readonly fixture: Fixture; readonly seed: number; readonly wants: Wants }
  | { readonly agent: number }
);

/** A game that was played, or the sides that an agent exports: none if it does not load. */
export async function perform({ mazes, agents, trust }: Stock, task: Task): Promise<Played | Side[]> {
  const [hunter, guardian] = task.pulses.map((shared) => new Pulse(shared));
  if ('agent' in task) {
    const { compiledQuickJs } = await import('../../lab/sandbox/lender.ts');
    const { sidesOf } = await import('../../lab/sandbox/sandbox.ts');
    return sidesOf(agents[task.agent], hunter, await compiledQuickJs()).catch((error: unknown) => {
      if (error instanceof Forfeit) return [];
      throw error;
    });
  }
  const { fixture, seed, wants } = task;
  const fetch = <Name>(mind: Name | number): Name | AgentFile =>
    typeof mind === 'number' ? agents[mind] : mind;
  const minds = {
    hunter: fetch<BotName>(fixture.hunter),
    guardians: fetch<Match['guardians']>(fixture.guardians),
  };
  const match = { ...fixture, ...minds, maze: mazes[fixture.maze], trust };
  return playGame(match, seed, { ...wants, pulses: { hunter, guardian } });
}
