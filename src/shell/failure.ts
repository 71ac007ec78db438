// Words for the flow whatever was thrown: an agent's forfeit, or something that the game did not expect.
import { AgentFault } from '../platform/game.ts';
import type { Failure } from './flow/flow.ts';

export function unexpected(cause: 'load' | 'crash', error: unknown): Failure {
  if (error instanceof AgentFault) return { cause: 'agent', detail: error.message };
  console.error(error);
  return { cause, detail: error instanceof Error ? error.message : String(error) };
}
