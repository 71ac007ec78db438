// Turns whatever was thrown into the flow's `Failure`: an agent's forfeit, or something that the game did not expect.
import { Forfeit } from '../lab/forfeit.ts';
import type { Failure } from './flow/flow.ts';

export function failureFrom(cause: 'load' | 'crash', error: unknown): Failure {
  if (error instanceof Forfeit) return { cause: 'agent', detail: error.message };
  console.error(error);
  return { cause, detail: error instanceof Error ? error.message : String(error) };
}
