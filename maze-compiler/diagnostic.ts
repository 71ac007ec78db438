// What the compiler has to say about a maze, as data, and the list that gathers it.

/** A place in the maze's file. Both count from 1, and a column is one character. */
export interface Place {
  readonly line: number;
  readonly column: number;
  /** How many characters are meant; 1 if absent. */
  readonly length?: number;
}

export interface Diagnostic extends Required<Place> {
  readonly severity: 'error' | 'warning';
  /** A short, stable name for the kind of problem, such as `open-wall`. */
  readonly code: string;
  /** What is wrong. It makes sense without the help. */
  readonly message: string;
  /** What to do about it, or what the compiler did. */
  readonly help: string;
}

export const START_OF_FILE: Place = { line: 1, column: 1 };

/** Capped for each code, so that a flood of one problem never hides another. */
const MOST_PER_CODE = 20;
const LONGEST_QUOTE = 60;

/** A piece of the author's text, in backticks and short enough for a message. */
export function quote(text: string): string {
  return `\`${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}\``;
}

/** Such as "`red`, `blue` or `green`". */
export function oneOf(choices: readonly string[]): string {
  const quoted = choices.map(quote);
  return `${quoted.slice(0, -1).join(', ')} or ${quoted.at(-1)}`;
}

export class Report {
  failed = false;
  private readonly kept: Diagnostic[] = [];
  private readonly counts = new Map<string, number>();

  error(code: string, place: Place, message: string, help: string): void {
    this.failed = true;
    this.add('error', code, place, message, help);
  }

  warn(code: string, place: Place, message: string, help: string): void {
    this.add('warning', code, place, message, help);
  }

  /** Past the cap, counts one more of `code` and returns true, which spares the caller wording it. */
  skips(code: string): boolean {
    const count = this.counts.get(code) ?? 0;
    if (count >= MOST_PER_CODE) this.counts.set(code, count + 1);
    return count >= MOST_PER_CODE;
  }

  /** In the file's order. The last of a capped code says how many were left out. */
  list(): Diagnostic[] {
    const sorted = this.kept.toSorted((a, b) => a.line - b.line || a.column - b.column);
    for (const [code, count] of this.counts) {
      if (count <= MOST_PER_CODE) continue;
      const last = sorted.findLastIndex((diagnostic) => diagnostic.code === code);
      const message = `${sorted[last].message} (and ${count - MOST_PER_CODE} more like it)`;
      sorted[last] = { ...sorted[last], message };
    }
    return sorted;
  }

  private add(
    severity: Diagnostic['severity'],
    code: string,
    place: Place,
    message: string,
    help: string,
  ): void {
    if (this.skips(code)) return;
    this.counts.set(code, (this.counts.get(code) ?? 0) + 1);
    const { line, column, length = 1 } = place;
    this.kept.push({ severity, code, line, column, length, message, help });
  }
}
