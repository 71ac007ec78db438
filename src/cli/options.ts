// Reads the values of the `dedale` command's options.
import { CallError } from '../../maze-compiler/cli/terminal.ts';

export function wholeNumber(option: string, text: string, min: number, max: number): number {
  const value = /^\d+$/.test(text) ? Number(text) : NaN;
  if (value >= min && value <= max) return value;
  throw new CallError(`--${option} must be a whole number from ${min} to ${max}, not '${text}'`);
}

export function choice<Choice extends string>(
  option: string,
  text: string,
  choices: readonly Choice[],
): Choice {
  const chosen = choices.find((candidate) => candidate === text);
  if (chosen) return chosen;
  throw new CallError(`--${option} must be one of ${choices.join(', ')}, not '${text}'`);
}
