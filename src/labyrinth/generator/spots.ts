// The bare floor of a room, from which things take the places that suit them.
import type { Cell } from '../../../maze-compiler/maze.ts';
import { highest } from '../../core/lists.ts';
import type { Random } from '../../core/random.ts';
import { type Area, cellsIn, sidesOf } from './area.ts';
import { FLOOR, type Sketch, WALL } from './sketch.ts';

/** A thing takes the best of so many cells, which keeps rooms from all looking alike. */
const CHOICES = 10;

export class Spots {
  private readonly sketch: Sketch;
  private readonly random: Random;
  private readonly cells: Cell[];

  constructor(sketch: Sketch, room: Area, random: Random) {
    this.sketch = sketch;
    this.random = random;
    this.cells = cellsIn(room).filter((cell) => sketch.at(cell) === FLOOR);
  }

  /** A bare cell that scores well, or nothing in a room that is full. */
  find(score: (cell: Cell) => number = () => 0): Cell | undefined {
    const isBare = (cell: Cell): boolean => this.sketch.at(cell) === FLOOR;
    const drawn: Cell[] = [];
    while (drawn.length < Math.min(CHOICES, this.cells.length)) drawn.push(this.random.pick(this.cells));
    return highest(drawn.filter(isBare), score).at(0) ?? this.cells.find(isBare);
  }

  put(meaning: string, score?: (cell: Cell) => number): Cell | undefined {
    const cell = this.find(score);
    if (cell) this.sketch.set(cell, meaning);
    return cell;
  }

  /** Puts an obstacle against a wall, where it is in nobody's way. Returns that place, if it finds one. */
  obstruct(meaning: string): Cell | undefined {
    for (let tries = 0; tries < 3; tries++) {
      const cell = this.find(this.snugness);
      if (cell && this.sketch.obstruct(cell, meaning)) return cell;
    }
    return undefined;
  }

  /** The number of walls beside a cell. */
  readonly snugness = (cell: Cell): number =>
    sidesOf(cell).filter((side) => this.sketch.at(side) === WALL).length;
}
