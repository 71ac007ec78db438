// Joins a game's rules, bot and view into a session. This is where data flows one way:
// device → command → rules → state and events → view and sound.
import type { Bot, GameState, Step } from '../core/rules.ts';
import type { Frame, GameReport, Session } from './game.ts';
import type { Input } from './input/controls.ts';

/** Shows a game. It reads the state and decides nothing. */
export interface View<Action extends string = string> {
  /** Called after each tick, to turn the state's events into effects and sounds. */
  afterTick(): void;
  draw(frame: Frame<Action>): void;
  dispose(): void;
}

export interface SessionParts<State, Command, Action extends string> {
  readonly state: State;
  readonly step: Step<State, Command>;
  readonly readCommand: (input: Input<Action>) => Command;
  /** Plays in the player's place when given. */
  readonly bot: Bot<State, Command> | undefined;
  readonly view: View<Action>;
  readonly report: (state: State) => GameReport;
}

export function createSession<State extends GameState, Command, Action extends string>(
  parts: SessionParts<State, Command, Action>,
): Session<Action> {
  const { state, step, readCommand, bot, view, report } = parts;
  return {
    outcome: () => state.outcome,
    tick(input) {
      step(state, bot ? bot(state) : readCommand(input));
      view.afterTick();
    },
    draw: (frame) => view.draw(frame),
    report: () => report(state),
    dispose: () => view.dispose(),
  };
}
