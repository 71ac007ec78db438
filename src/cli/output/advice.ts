// What `dedale simulate` says after its results, on standard error: why games were forfeited, and what to try next.
import { asTyped, printAside } from '../../../maze-compiler/cli/terminal.ts';
import type { Played } from '../../lab/result.ts';

const MOST_FORFEITS_SHOWN = 5;

interface Call {
  readonly hidesNotes: boolean;
  /** The hunter is an agent. */
  readonly hasHunter: boolean;
}

export class Advice {
  private readonly call: Call;
  /** By kind: most differ only in the body, the time and the seed. */
  private readonly forfeits = new Map<string, { first: string; count: number }>();
  private hasStoodStill = false;
  private hasNotes = false;
  private replay: string | undefined;

  constructor(call: Call) {
    this.call = call;
  }

  /** `replay` is the path to which the game's was written. */
  follow({ game: { error }, hasStoodStill = false, hasNotes = false }: Played, replay?: string): void {
    this.hasStoodStill ||= hasStoodStill && error === undefined;
    this.hasNotes ||= hasNotes;
    this.replay ??= replay;
    if (error === undefined) return;
    const kind = error.replace(/ guardian \d+ | \(at [^(]*$/g, '');
    const { first = error, count = 0 } = this.forfeits.get(kind) ?? {};
    this.forfeits.set(kind, { first, count: count + 1 });
  }

  print(): void {
    for (const { first, count } of [...this.forfeits.values()].slice(0, MOST_FORFEITS_SHOWN))
      printAside(`${count} forfeited: ${first}`);
    if (this.forfeits.size > MOST_FORFEITS_SHOWN)
      printAside('Other games were forfeited for other causes: --json has each.');
    if (this.call.hasHunter && this.hasStoodStill)
      printAside(
        'The hunter never took a step. Does its mind return orders, with a goTo to which there is a way?',
      );
    if (this.call.hidesNotes && this.hasNotes) printAside('There were notes: --notes prints them.');
    if (this.replay) printAside(`Watch a replay with: dedale ${asTyped(this.replay)}`);
  }
}
