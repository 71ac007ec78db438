// The grid of characters on which the generator draws, and which it finally prints as maze text.

/** A rectangle of cells. */
export interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Stands for any wall until `print` picks `+`, `-` or `|` from its neighbours. */
export const WALL = '#';
export const FLOOR = ' ';
/** Floor that must stay clear, such as a threshold. It prints as plain floor. */
export const CLEAR = '.';
export const CRATE = 'X';
export const CRACKED = '*';

const code = (symbol: string): number => symbol.charCodeAt(0);

function codeSet(symbols: string): Uint8Array {
  const set = new Uint8Array(128);
  for (const symbol of symbols) set[code(symbol)] = 1;
  return set;
}

const MASONRY = codeSet(WALL + CRACKED);
const BLOCKS = codeSet(WALL + CRACKED + CRATE);

/** How to write a wall with so many others (0 to 2) beside it, and so many above and below it. */
export function wallSymbol(beside: number, upright: number): string {
  return beside === 2 && upright === 0 ? '-' : upright === 2 && beside === 0 ? '|' : '+';
}

export class Sketch {
  readonly width: number;
  readonly height: number;
  private readonly cells: Uint8Array;
  /** Offsets of the eight neighbours, in a circle: sides at even places, corners at odd ones. */
  private readonly ring: readonly number[];

  /** Starts as solid wall. */
  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.cells = new Uint8Array(width * height).fill(code(WALL));
    this.ring = [1, width + 1, width, width - 1, -1, -width - 1, -width, 1 - width];
  }

  is(x: number, y: number, symbol: string): boolean {
    return this.cells[y * this.width + x] === code(symbol);
  }

  set(x: number, y: number, symbol: string): void {
    this.cells[y * this.width + x] = code(symbol);
  }

  fill({ x, y, width, height }: Area, symbol: string): void {
    for (let row = y; row < y + height; row++) {
      this.cells.fill(code(symbol), row * this.width + x, row * this.width + x + width);
    }
  }

  /**
   * Puts an obstacle on bare floor, unless it would join two others or touch one only by a corner.
   * An obstacle so placed can always be walked around, so no amount of furniture cuts the maze in two.
   */
  obstruct(x: number, y: number, symbol: string): boolean {
    if (!this.is(x, y, FLOOR)) return false;
    const cell = y * this.width + x;
    let runs = 0;
    let sides = 0;
    let before = BLOCKS[this.cells[cell + this.ring[7]]];
    for (let place = 0; place < 8; place++) {
      const blocked = BLOCKS[this.cells[cell + this.ring[place]]];
      if (blocked > before) runs++;
      if (place % 2 === 0) sides += blocked;
      before = blocked;
    }
    if (runs !== Math.min(sides, 1)) return false;
    this.set(x, y, symbol);
    return true;
  }

  /** The drawing, one line a row. */
  print(): string {
    const { width, height, cells } = this;
    const [wall, clear, floor] = [WALL, CLEAR, FLOOR].map(code);
    const text = new Uint8Array((width + 1) * height).fill(code('\n'));
    for (let y = 0, cell = 0; y < height; y++) {
      for (let x = 0; x < width; x++, cell++) {
        let symbol = cells[cell] === clear ? floor : cells[cell];
        if (symbol === wall) {
          const beside = (x && MASONRY[cells[cell - 1]]) + (x < width - 1 ? MASONRY[cells[cell + 1]] : 0);
          const upright =
            (y && MASONRY[cells[cell - width]]) + (y < height - 1 ? MASONRY[cells[cell + width]] : 0);
          symbol = code(wallSymbol(beside, upright));
        }
        text[cell + y] = symbol;
      }
    }
    return new TextDecoder().decode(text);
  }
}
