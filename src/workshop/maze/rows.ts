// The cells of a drawing while a stroke changes them. Row 0 is the first, and column 0 the start of its line.
import type { ChangeSpec, Line } from '@codemirror/state';
import type { Edit } from './edit.ts';
import { readRow, type RowBounds, symbolIn } from './row.ts';

/** The smallest change that turns a line into `text`, which leaves a cursor elsewhere on it in place. */
function difference(line: Line, text: string): ChangeSpec {
  const shorter = Math.min(text.length, line.length);
  let [head, tail] = [0, 0];
  while (head < shorter && text[head] === line.text[head]) head++;
  while (tail < shorter - head && text.at(-1 - tail) === line.text.at(-1 - tail)) tail++;
  return { from: line.from + head, to: line.to - tail, insert: text.slice(head, text.length - tail) };
}

export class Rows {
  private readonly lines: readonly Line[];
  private readonly bounds: RowBounds;
  /** Tabs that all rows start with. No cell can stand among them. */
  private readonly indent: string;
  /** The rows that have been looked at. */
  private readonly read: (string[] | undefined)[];
  private readonly isChanged: boolean[];

  constructor({ doc, rows }: Edit, bounds: RowBounds, indent: string) {
    this.lines = rows.map((line) => doc.line(line));
    this.read = rows.map(() => undefined);
    this.isChanged = rows.map(() => false);
    this.bounds = bounds;
    this.indent = indent;
  }

  at(x: number, y: number): string {
    return x >= 0 && y >= 0 && y < this.lines.length ? symbolIn(this.cellsOf(y)[x]) : ' ';
  }

  put(x: number, y: number, symbol: string): void {
    if (x < this.indent.length || this.at(x, y) === symbol) return;
    const cells = this.cellsOf(y);
    while (cells.length < x) cells.push(this.indent[cells.length] ?? ' ');
    cells[x] = symbol;
    this.isChanged[y] = true;
  }

  /** Moves the whole drawing to the right. */
  shift(columns: number): void {
    for (const y of columns > 0 ? this.lines.keys() : []) {
      if (this.cellsOf(y).length === 0) continue;
      this.cellsOf(y).splice(this.indent.length, 0, ...Array<string>(columns).fill(' '));
      this.isChanged[y] = true;
    }
  }

  /** How often a symbol was typed. */
  count(symbol: string): number {
    const countIn = ({ text }: Line, y: number): number =>
      text.includes(symbol) ? this.cellsOf(y).filter((cell) => symbolIn(cell) === symbol).length : 0;
    return this.lines.reduce((sum, line, y) => sum + countIn(line, y), 0);
  }

  /** A note keeps its column, unless the row grows into it. */
  changes(): ChangeSpec[] {
    return this.lines.flatMap((line, y) => {
      if (!this.isChanged[y]) return [];
      const { note } = readRow(line.text, this.bounds);
      const cells = this.cellsOf(y);
      const drawn = cells.slice(0, cells.findLastIndex((cell) => symbolIn(cell).trim()) + 1).join('');
      // Bare words are a note only after a wall.
      const marked = note.startsWith('#') || /[+|]$/.test(drawn) ? note : `# ${note}`;
      return difference(line, note ? `${drawn} `.padEnd(line.length - note.length) + marked : drawn);
    });
  }

  private cellsOf(y: number): string[] {
    return (this.read[y] ??= Array.from(readRow(this.lines[y].text, this.bounds).cells));
  }
}
