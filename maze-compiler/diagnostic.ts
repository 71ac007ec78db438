// What the compiler has to say about a maze, as plain data, and the list that gathers it.
import { CAUSES, type Fault, type Span, type Severity } from './faults.ts';
import type { Cell } from './maze.ts';
import { speltOut } from './text/symbols.ts';

export type { Span };

/** Header lines that settle what a diagnostic asks: see `offers.ts`. */
export type Offer = readonly string[];

/** A fault and where it is. `explain` puts it into words. */
export type Diagnostic = Fault &
  Required<Span> & {
    readonly severity: Severity;
    /** A short, stable name for the kind of problem, such as `open-wall`. */
    readonly code: string;
    /** On the last of a capped code, how many more were left out. */
    readonly more?: number;
    /** The likeliest first. Each offer is made once, by the first diagnostic that it would settle. */
    readonly offers?: readonly Offer[];
  };

/** Finds a cell in the file that the maze came from. */
export interface Locator {
  placeOf(cell: Cell): Span;
  /** In JSON, how a message points at a second cell, which may hold nothing that the file names. */
  pointAt?(cell: Cell): Cell;
}

export const START_OF_FILE: Span = { line: 1, column: 1 };

/** Capped for each code, so that a flood of one problem never hides another. */
const MOST_PER_CODE = 20;

export class Report {
  failed = false;
  /** Symbols whose line in the header is in error, so that nothing can be concluded from them. */
  readonly doubted = new Set<string>();
  private readonly kept: Diagnostic[] = [];
  private readonly counts = new Map<string, number>();
  private readonly offered = new Set<string>();
  private readonly excused = new Set<string>();

  /** A place that is slow to find may come as a function, which is not called past the cap. */
  add(place: Span | (() => Span), fault: Fault, offers: readonly Offer[] = []): void {
    const { severity, code } = CAUSES[fault.cause];
    if (severity === 'error') this.failed = true;
    else if ('symbol' in fault && this.excused.has(fault.symbol)) return;
    const count = (this.counts.get(code) ?? 0) + 1;
    this.counts.set(code, count);
    if (count > MOST_PER_CODE) return;
    const { line, column, length = 1 } = typeof place === 'function' ? place() : place;
    const fresh = offers.filter((offer) => !this.offered.has(String(offer)));
    for (const offer of fresh) this.offered.add(String(offer));
    const offered = fresh.length > 0 && { offers: fresh.map((offer) => offer.map(speltOut)) };
    this.kept.push({ severity, code, line, column, length, ...fault, ...offered });
  }

  has(code: string): boolean {
    return this.counts.has(code);
  }

  /** From now on, warns of no use of a symbol whose line in the header has had its message. */
  excuse(symbol: string, severity: Severity): void {
    this.excused.add(symbol);
    if (severity === 'error') this.doubted.add(symbol);
  }

  /** In the file's order. */
  list(): Diagnostic[] {
    const sorted = this.kept.toSorted((a, b) => a.line - b.line || a.column - b.column);
    for (const [code, count] of this.counts) {
      if (count <= MOST_PER_CODE) continue;
      const last = sorted.findLastIndex((diagnostic) => diagnostic.code === code);
      sorted[last] = { ...sorted[last], more: count - MOST_PER_CODE };
    }
    return sorted;
  }
}

/** All that is said of a file which is refused as a whole. */
export function refusal(fault: Fault, offers?: readonly Offer[]): { diagnostics: Diagnostic[] } {
  const report = new Report();
  report.add(START_OF_FILE, fault, offers);
  return { diagnostics: report.list() };
}
