// The cells of a drawing while a stroke changes them. Row 0 is the first, and column 0 the start of its line.
import type { ChangeSpec, Line } from '@codemirror/state';
import type { Cell } from '../../../maze-compiler/maze.ts';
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
  private readonly read = new Map<number, string[]>();
  private readonly changed = new Set<number>();

  constructor({ doc, rows }: Edit, bounds: RowBounds, indent: string) {
    this.lines = rows.map((line) => doc.line(line));
    this.bounds = bounds;
    this.indent = indent;
  }

  at({ x, y }: Cell): string {
    return y in this.lines ? symbolIn(this.cellsOf(y)[x]) : ' ';
  }

  put({ x, y }: Cell, symbol: string): void {
    if (x < this.indent.length || this.at({ x, y }) === symbol) return;
    const cells = this.cellsOf(y);
    while (cells.length < x) cells.push(this.indent[cells.length] ?? ' ');
    cells[x] = symbol;
    this.changed.add(y);
  }

  /** Moves the whole drawing to the right. */
  shift(columns: number): void {
    for (const y of columns > 0 ? this.lines.keys() : []) {
      if (this.cellsOf(y).length === 0) continue;
      this.cellsOf(y).splice(this.indent.length, 0, ...Array<string>(columns).fill(' '));
      this.changed.add(y);
    }
  }

  /** Every place where a symbol was typed. */
  find(symbol: string): Cell[] {
    return this.lines.flatMap(({ text }, y) =>
      text.includes(symbol)
        ? this.cellsOf(y).flatMap((_, x) => (this.at({ x, y }) === symbol ? { x, y } : []))
        : [],
    );
  }

  /** A note keeps its column, unless the row grows into it. */
  changes(): ChangeSpec[] {
    return Array.from(this.changed, (y) => {
      const line = this.lines[y];
      const { note } = readRow(line.text, this.bounds);
      const cells = this.cellsOf(y);
      const drawn = cells.slice(0, cells.findLastIndex((cell) => symbolIn(cell).trim()) + 1).join('');
      // Bare words are a note only after a wall.
      const marked = note.startsWith('#') || /[+|]$/.test(drawn) ? note : `# ${note}`;
      return difference(line, note ? `${drawn} `.padEnd(line.length - note.length) + marked : drawn);
    });
  }

  private cellsOf(y: number): string[] {
    const cells = this.read.get(y) ?? Array.from(readRow(this.lines[y].text, this.bounds).cells);
    this.read.set(y, cells);
    return cells;
  }
}
