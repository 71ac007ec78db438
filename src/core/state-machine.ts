// A state machine described by a table. The running machine is plain data, kept in the game's state.
import type { Random } from './random.ts';
import { ticksIn } from './time.ts';

interface StateSpec<Name extends string, Context> {
  /** How likely `pickByWeight` is to choose this state. Never, if left out. */
  readonly weight?: number;
  /** How long the state may last, and where to go when time is up. */
  readonly limit?: { readonly seconds: number; readonly next: Name };
  enter?(context: Context): void;
  /** Runs on each tick, `ticks` counting from 0. Returns a state to leave early for it. */
  update?(context: Context, ticks: number): Name | undefined;
}

export type States<Name extends string, Context> = Readonly<Record<Name, StateSpec<Name, Context>>>;

export interface Machine<Name extends string> {
  state: Name;
  /** Ticks spent in the state so far. */
  ticks: number;
}

export function enterState<Name extends string, Context>(
  machine: Machine<Name>,
  states: States<Name, Context>,
  name: Name,
  context: Context,
): void {
  machine.state = name;
  machine.ticks = 0;
  states[name].enter?.(context);
}

/** Runs the current state for one tick, then leaves it if it asked to or its time is up. */
export function stepMachine<Name extends string, Context>(
  machine: Machine<Name>,
  states: States<Name, Context>,
  context: Context,
): void {
  const spec = states[machine.state];
  let next = spec.update?.(context, machine.ticks);
  machine.ticks++;
  if (spec.limit && machine.ticks >= ticksIn(spec.limit.seconds)) next ??= spec.limit.next;
  if (next) enterState(machine, states, next, context);
}

/** Draws one of the states that have a weight, in proportion to it. */
export function pickByWeight<Name extends string, Context>(
  states: States<Name, Context>,
  random: Random,
): Name {
  const weightOf = (name: Name): number => states[name].weight ?? 0;
  const names = (Object.keys(states) as Name[]).filter(weightOf);
  let left = random.next() * names.reduce((sum, name) => sum + weightOf(name), 0);
  return names.find((name) => (left -= weightOf(name)) < 0) ?? names[names.length - 1];
}
