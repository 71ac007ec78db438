// What the plan says of the floor: where it is loud, and where beats have worn it.
import type { Cell } from '../../../../../maze-compiler/maze.ts';
import { cos, sin } from '../../../../core/math.ts';
import type { HunterKit } from '../../agents/hunter-mind.ts';
import type { Place } from '../../agents/mind.ts';

const withSides = ({ x, y }: Cell): Cell[] => [
  { x, y },
  ...[-1, 1].flatMap((side) => [
    { x: x + side, y },
    { x, y: y + side },
  ]),
];

export class Floor {
  readonly isGravel: (place: Place) => boolean;
  /** On it, or a step to one side. */
  readonly isByGravel: (place: Place) => boolean;
  readonly isByBeat: (place: Place) => boolean;
  readonly isBeat: (place: Place) => boolean;
  readonly isDoorway: (place: Place) => boolean;

  constructor({ maze }: HunterKit) {
    const keyOf = ({ x, y }: Place): number => Math.floor(x) + Math.floor(y) * maze.width;
    const among = (cells: readonly Cell[]): ((place: Place) => boolean) => {
      const keys = new Set(cells.map(keyOf));
      return (place) => keys.size > 0 && keys.has(keyOf(place));
    };
    this.isGravel = among(maze.gravel);
    this.isByGravel = among(maze.gravel.flatMap(withSides));
    this.isBeat = among([...maze.beats, ...maze.pauses]);
    this.isByBeat = among(maze.beats.flatMap(withSides));
    this.isDoorway = among([...maze.plainDoors, ...maze.doors]);
  }

  /** The same way, with a square turn wherever it would cut a corner of gravel. */
  skirt(from: Place, cells: readonly Place[]): Place[] {
    return cells.flatMap((cell, index) => {
      const before = cells[index - 1] ?? { x: Math.floor(from.x) + 0.5, y: Math.floor(from.y) + 0.5 };
      if (Math.abs(cell.x - before.x) !== 1 || Math.abs(cell.y - before.y) !== 1) return cell;
      const quiet = [
        { x: cell.x, y: before.y },
        { x: before.x, y: cell.y },
      ].filter((corner) => !this.isGravel(corner));
      return quiet.length === 1 ? [...quiet, cell] : cell;
    });
  }

  /** The next so many cells of the beat that leads on from a place, if one does. At its end it turns back. */
  beatFrom(from: Place, heading: number, length: number): Place[] {
    const isAcross = Math.abs(cos(heading)) > Math.abs(sin(heading));
    let [dx, dy] = isAcross ? [Math.sign(cos(heading)), 0] : [0, Math.sign(sin(heading))];
    let [x, y] = [Math.floor(from.x) + 0.5, Math.floor(from.y) + 0.5];
    const isAt = (ahead: number, aside: number): boolean =>
      this.isBeat({ x: x + ahead * dx - aside * dy, y: y + ahead * dy + aside * dx });
    const cells: Place[] = [];
    if (!isAt(0, 0) && !isAt(1, 0)) return cells;
    while (cells.length < length) {
      const side = isAt(1, 0) ? undefined : [1, -1].find((each) => isAt(0, each));
      // A trail has a gap at a door, and where its guardian was drawn.
      const goesOn = isAt(1, 0) || isAt(2, 0) || isAt(1, 1) || isAt(1, -1);
      if (side) [dx, dy] = [-side * dy, side * dx];
      else if (!goesOn) [dx, dy] = [-dx, -dy];
      cells.push({ x: (x += dx), y: (y += dy) });
    }
    return cells;
  }
}
