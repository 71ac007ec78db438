// Shows what went wrong. A run that was under way waits behind the message.
import { WORDS } from '../words.ts';
import { type Failure, failure, show } from './state.ts';

export function fail(what: Failure): void {
  failure.value = what;
  show('error');
}

/** For whatever the game did not expect: a file that failed to load, or a fault of its own. */
export function crash(error: unknown): void {
  console.error(error);
  fail({
    heading: WORDS.crashed,
    detail: error instanceof Error ? error.message : String(error),
    needsReload: true,
  });
}

/** Runs work that nothing waits for, such as a button's, and shows its failure. */
export function attempt(work: Promise<unknown>): void {
  work.catch(crash);
}
