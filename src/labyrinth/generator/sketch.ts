// The grid on which the generator draws. A cell holds a meaning in the words of a maze's legend, such as
// `key red`; `print.ts` finds the symbols.
import type { Cell } from '../../../maze-compiler/maze.ts';
import type { Area } from './area.ts';

export const WALL = 'wall';
export const FLOOR = 'floor';
/** Floor on which nothing may be put, such as a threshold. */
export const CLEAR = 'clear';

/** What cannot be walked over. A teleporter counts, since nobody can cross one. */
const BLOCKING = /^(wall|cracked|fresco|grille|crate|jar|cabinet|teleporter)/;

export class Sketch {
  readonly width: number;
  readonly height: number;
  /** Each cell is a place in `meanings`. */
  readonly cells: Uint8Array;
  readonly meanings: string[] = [];
  private readonly codes = new Map<string, number>();
  private readonly blocks = new Uint8Array(256);
  /** Offsets of the eight neighbours, in a circle: sides at even places, corners at odd ones. */
  readonly ring: readonly number[];

  /** Starts as solid wall. */
  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.cells = new Uint8Array(width * height).fill(this.codeOf(WALL));
    this.ring = [1, width + 1, width, width - 1, -1, -width - 1, -width, 1 - width];
  }

  at({ x, y }: Cell): string {
    return this.meanings[this.cells[y * this.width + x]];
  }

  isBlocked({ x, y }: Cell): boolean {
    return this.blocks[this.cells[y * this.width + x]] === 1;
  }

  set({ x, y }: Cell, meaning: string): void {
    this.cells[y * this.width + x] = this.codeOf(meaning);
  }

  /** Changes the cells of an area that hold `old`. */
  replace({ x, y, width, height }: Area, old: string, meaning: string): void {
    const [from, to] = [this.codeOf(old), this.codeOf(meaning)];
    for (let row = y; row < y + height; row++)
      for (let cell = row * this.width + x, end = cell + width; cell < end; cell++)
        if (this.cells[cell] === from) this.cells[cell] = to;
  }

  /** Puts something on bare floor. Returns false if the cell is not that. */
  put(cell: Cell, meaning: string): boolean {
    const isBare = this.at(cell) === FLOOR;
    if (isBare) this.set(cell, meaning);
    return isBare;
  }

  /**
   * Puts an obstacle on bare floor, unless it would join two others or touch one only by a corner.
   * An obstacle so placed can always be walked around, so no amount of furniture cuts the maze in two.
   */
  obstruct(cell: Cell, meaning: string): boolean {
    if (this.at(cell) !== FLOOR) return false;
    const index = cell.y * this.width + cell.x;
    // Going round the cell: the stretches of obstacles, and those that touch it by a side.
    let runs = 0;
    let sides = 0;
    let before = this.blocks[this.cells[index + this.ring[7]]];
    for (let place = 0; place < 8; place++) {
      const blocked = this.blocks[this.cells[index + this.ring[place]]];
      if (blocked > before) runs++;
      if (place % 2 === 0) sides += blocked;
      before = blocked;
    }
    return runs === Math.min(sides, 1) && this.put(cell, meaning);
  }

  private codeOf(meaning: string): number {
    let code = this.codes.get(meaning);
    if (code === undefined) {
      code = this.meanings.push(meaning) - 1;
      this.codes.set(meaning, code);
      this.blocks[code] = Number(BLOCKING.test(meaning));
    }
    return code;
  }
}
