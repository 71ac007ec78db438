// The shape that the rules of all five games share, and that lets a bot play any of them.

export type Outcome = 'playing' | 'won' | 'lost';

/** What the rest of the program may rely on in any game's state. */
export interface GameState<GameEvent = unknown> {
  readonly outcome: Outcome;
  /** What happened during the latest tick, for the view and the sound. Each step empties it first. */
  readonly events: readonly GameEvent[];
}

/** Advances a game by one tick, in place. */
export type Step<State, Command> = (state: State, command: Command) => void;

/** Chooses the next command, as a player would. */
export type Bot<State, Command> = (state: State) => Command;

/** Lets a bot play until the game ends or `maxTicks` have passed. Returns the ticks played. */
export function playOut<State extends GameState, Command>(
  state: State,
  step: Step<State, Command>,
  bot: Bot<State, Command>,
  maxTicks: number,
): number {
  let ticks = 0;
  for (; ticks < maxTicks && state.outcome === 'playing'; ticks++) step(state, bot(state));
  return ticks;
}

/** How a bot's game ended, and how long it took. */
export interface Attempt {
  readonly won: boolean;
  readonly ticks: number;
}

/** Lets a bot play a game that is sure to end, such as one with a time limit. */
export function playToEnd<State extends GameState, Command>(
  state: State,
  step: Step<State, Command>,
  bot: Bot<State, Command>,
): Attempt {
  const ticks = playOut(state, step, bot, Infinity);
  return { won: state.outcome === 'won', ticks };
}
