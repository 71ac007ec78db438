// Words for the flow whatever the game did not expect.
import type { Failure } from './flow/flow.ts';

export function unexpected(cause: 'load' | 'crash', error: unknown): Failure {
  console.error(error);
  return { cause, detail: error instanceof Error ? error.message : String(error) };
}
