// The samples of one body: rows of whole numbers in order of time, each a tick and then its fields.

/** Stands for this number and any greater, such as endless bolts. */
export const ENDLESS = 2 ** 30;

/** A track of fewer rows grows by leaps, since each new array costs as much as many samples. */
const FEW_ROWS = 100;

export class Track {
  /** The names of a row's fields, after its tick. */
  readonly fields: readonly string[];
  readonly width: number;
  rows = 0;
  /** Row after row, with room to spare. */
  values: Int32Array;

  constructor(fields: readonly string[], rows = 0) {
    this.fields = fields;
    this.width = fields.length + 1;
    this.rows = rows;
    this.values = new Int32Array(this.width * Math.max(rows, 8));
  }

  tickAt(row: number): number {
    return this.values[row * this.width];
  }

  /** Adds a row, and returns the index in `values` of its first field. */
  append(tick: number): number {
    const at = this.rows++ * this.width;
    if (at === this.values.length) {
      const grown = new Int32Array((this.rows < FEW_ROWS ? 8 : 2) * at);
      grown.set(this.values);
      this.values = grown;
    }
    this.values[at] = tick;
    return at + 1;
  }

  /** Drops every other row, but neither the first nor the last. */
  thin(): void {
    const { values, width, rows } = this;
    this.rows = 0;
    for (let row = 0; row < rows; row++) {
      if (row % 2 === 0 || row === rows - 1)
        values.copyWithin(this.rows++ * width, row * width, (row + 1) * width);
    }
    this.values = values.slice(0, (this.rows + 1) * width);
  }

  /** The last row at or before a tick, or else the first. */
  rowAt(tick: number): number {
    return Math.max(0, countUpTo(this.rows, (row) => this.tickAt(row), tick) - 1);
  }
}

/** Of so many things in order of time, how many are at or before `tick`. */
export function countUpTo(count: number, tickAt: (index: number) => number, tick: number): number {
  let [low, high] = [0, count];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (tickAt(middle) <= tick) low = middle + 1;
    else high = middle;
  }
  return low;
}
