// What `dedale simulate` says beside its results, on standard error: why games were forfeited, and what to try next.
import { asTyped, printAside, printError } from '../../../maze-compiler/cli/terminal.ts';
import type { Played } from '../../lab/result.ts';

const MOST_FORFEITS_SHOWN = 5;

interface Call {
  /** The path of one of the replays that were written. */
  readonly replay: string | undefined;
  readonly hidesNotes: boolean;
  /** The hunter is an agent. */
  readonly hasHunter: boolean;
}

export function printAdvice(played: readonly Played[], { replay, hidesNotes, hasHunter }: Call): void {
  printForfeits(played);
  if (hasHunter && played.some(({ game, hasStoodStill }) => hasStoodStill && game.outcome !== 'forfeit'))
    printError(
      'The hunter never took a step. Does its mind return orders, with a goTo to which there is a way?\n',
    );
  if (hidesNotes && played.some(({ hasNotes }) => hasNotes))
    printError('There were notes: --notes prints them.\n');
  if (replay) printAside(`Watch a replay with: dedale ${asTyped(replay)}`);
}

/** One of each kind: most differ only in the body, the time and the seed. */
function printForfeits(played: readonly Played[]): void {
  const kinds = new Map<string, { first: string; count: number }>();
  for (const error of played
    .toSorted((a, b) => a.game.seed - b.game.seed)
    .flatMap(({ game }) => game.error ?? [])) {
    const kind = error.replace(/ guardian \d+ | \(at [^(]*$/g, '');
    const { first = error, count = 0 } = kinds.get(kind) ?? {};
    kinds.set(kind, { first, count: count + 1 });
  }
  for (const { first, count } of [...kinds.values()].slice(0, MOST_FORFEITS_SHOWN))
    printAside(`${count} forfeited: ${first}`);
  if (kinds.size > MOST_FORFEITS_SHOWN)
    printError('Other games were forfeited for other causes: --json has each.\n');
}
