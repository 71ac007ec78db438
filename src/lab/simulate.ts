// The library's `simulate`: many games in turn, on the caller's own thread.
import { checkWhole } from '../core/check-whole.ts';
import type { GuardianMind } from '../labyrinth/rules/agents/guardian-mind.ts';
import type { HunterMind } from '../labyrinth/rules/agents/hunter-mind.ts';
import { BOT_NAMES, type BotName } from '../labyrinth/rules/bots/names.ts';
import { type AgentFile, BUILT_IN } from './agent-file.ts';
import { type Figures, figuresOf, MOST_RUNS } from './figures.ts';
import { playGame } from './game.ts';
import type { Played } from './result.ts';
import { checkSetup, type MazeInput, type Setup } from './setup.ts';

/** A function runs as it is, and a file in the sandbox. */
export interface SimulateOptions extends Setup {
  /** 100 when left out. The first game has the `seed`, and each after it the next. */
  readonly runs?: number;
  /** The `careful` bot when left out. */
  readonly hunter?: HunterMind | AgentFile | BotName;
  readonly guardians?: GuardianMind | AgentFile | 'built-in';
}

function checkMind(option: string, mind: unknown, names: readonly unknown[]): void {
  const { name, text } = Object(mind) as Partial<AgentFile>;
  if (
    typeof mind === 'function' ||
    names.includes(mind) ||
    (typeof name === 'string' && typeof text === 'string')
  )
    return;
  throw new TypeError(
    `${option} must be a function, a file as { name, text }, or one of '${names.join("', '")}'`,
  );
}

export async function simulate(maze: MazeInput, options: SimulateOptions = {}): Promise<Figures> {
  const { seed, ...setup } = checkSetup(maze, options, ['runs', 'hunter', 'guardians']);
  const { runs = 100, hunter = 'careful', guardians } = options;
  checkWhole('runs', runs, 1, MOST_RUNS);
  checkMind('hunter', hunter, BOT_NAMES);
  checkMind('guardians', guardians ?? BUILT_IN, [BUILT_IN]);
  const played: Played[] = [];
  while (played.length < runs)
    played.push(await playGame({ ...setup, hunter, guardians }, seed + played.length));
  return figuresOf(played);
}
