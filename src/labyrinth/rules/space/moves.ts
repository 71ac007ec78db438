// The moves that a search for shortest walks needs to try from a cell. Of the many equal walks across
// open floor it follows only the one whose diagonal steps come first, so most cells have just one.
//
// Directions 0 to 3 are the sides, clockwise, and 4 + n is the corner between sides n and n + 1. A move
// is one hexadecimal digit, `MOVE` + its direction. A cell's moves make one integer: those to sides in
// its low half and those to corners in its high half, each read from the lowest digit up to a 0.
import { NEIGHBOURS, UNUSUAL, WAY } from './ways.ts';

export const MOVE = 8;
/** Stands in `MOVES` where the walls alone do not decide. */
export const UNLISTED = -1;

/** By move: the change of cell index in a grid of this width. The digit 0 goes nowhere. */
export function stepsIn(width: number): Int32Array {
  const steps = new Int32Array(2 * MOVE);
  steps.set([1, width, -1, -width, width + 1, width - 1, -width - 1, 1 - width], MOVE);
  return steps;
}

/** The moves to the sides from `first` clockwise to `last`, and to the corners between them. */
export function movesBetween(
  tiles: Uint8Array,
  steps: Int32Array,
  cell: number,
  first: number,
  last: number,
): number {
  let sides = 0;
  let corners = 0;
  for (let turn = last; turn >= first; turn--) {
    const side = MOVE + (turn & 3);
    const corner = side + 4;
    const nextSide = MOVE + ((turn + 1) & 3);
    // A whole turn ends on the side that it began with.
    if (turn < first + 4 && tiles[cell + steps[side]] !== WAY.solid) sides = (sides << 4) | side;
    const cutsCorner = tiles[cell + steps[side]] !== WAY.open || tiles[cell + steps[nextSide]] !== WAY.open;
    if (turn < last && !cutsCorner && tiles[cell + steps[corner]] !== WAY.solid)
      corners = (corners << 4) | corner;
  }
  return sides | (corners << 16);
}

/** The moves from a cell that the search entered in the direction `entry`. */
export function movesAfter(tiles: Uint8Array, steps: Int32Array, cell: number, entry: number): number {
  const behind = cell - steps[MOVE + entry];
  if (tiles[cell] !== WAY.open || tiles[behind] === WAY.pad)
    return movesBetween(tiles, steps, cell, entry, entry + 4);
  if (entry >= 4) return movesBetween(tiles, steps, cell, entry, entry + 1);
  // After a straight step it turns only round the end of a wall.
  const right = steps[MOVE + ((entry + 1) & 3)];
  const first = tiles[behind - right] === WAY.open ? entry : entry - 1;
  const last = tiles[behind + right] === WAY.open ? entry : entry + 1;
  return movesBetween(tiles, steps, cell, first, last);
}

/** `movesAfter`, worked out once for the middle of each 3 × 3 grid. */
function listMoves(): Int32Array {
  const moves = new Int32Array((UNUSUAL + 1) * 8).fill(UNLISTED);
  const tiles = new Uint8Array(9);
  const steps = stepsIn(3);
  for (let walls = 0; walls < UNUSUAL; walls++) {
    NEIGHBOURS.forEach((cell, bit) => (tiles[cell] = (walls >> bit) & 1 ? WAY.solid : WAY.open));
    for (let entry = 0; entry < 8; entry++) moves[walls * 8 + entry] = movesAfter(tiles, steps, 4, entry);
  }
  return moves;
}

/** By 8 × a cell's `walls` + its entry: the moves to try. */
export const MOVES = listMoves();
