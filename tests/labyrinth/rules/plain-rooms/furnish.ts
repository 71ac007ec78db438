// Gives each room its cover: columns, a shrine, screens or stores. `Sketch.obstruct` refuses any piece
// that would block the way, so these only say where they would like one.
import type { Random } from '../../../../src/core/random.ts';
import { centreOf, type Room } from './rooms.ts';
import { CRATE, type Sketch, WALL } from './sketch.ts';

type Furnisher = (sketch: Sketch, room: Room, random: Random) => void;

/** Places at about every `pitch` cells along a side, the same from either end and two cells in from both. */
function spaced(from: number, side: number, pitch: number): number[] {
  const span = side - 5;
  const gaps = Math.max(1, Math.floor(span / pitch));
  return Array.from({ length: gaps + 1 }, (_, place) =>
    place * 2 <= gaps
      ? from + 2 + Math.round((place * span) / gaps)
      : from + 2 + span - Math.round(((gaps - place) * span) / gaps),
  );
}

const columns: Furnisher = (sketch, { x, y, width, height }) => {
  for (const row of spaced(y, height, 3)) {
    for (const column of spaced(x, width, 3)) sketch.obstruct(column, row, WALL);
  }
};

/** Four corners of wall round the middle, which leave a way in on every side. */
const shrine: Furnisher = (sketch, room) => {
  const centre = centreOf(room);
  const [reachX, reachY] = [room.width, room.height].map((side) => (side >= 12 ? 3 : 2));
  for (const right of [-1, 1]) {
    for (const down of [-1, 1]) {
      const [x, y] = [centre.x + right * reachX, centre.y + down * reachY];
      sketch.obstruct(x, y, WALL);
      sketch.obstruct(x - right, y, WALL);
      sketch.obstruct(x, y - down, WALL);
    }
  }
};

/** Walls that jut from either side in turn, so that the way winds between them. */
const screens: Furnisher = (sketch, { x, y, width, height }, random) => {
  const isWide = width > height;
  const [long, short] = isWide ? [width, height] : [height, width];
  let fromStart = random.chance(0.5);
  for (let along = 2; along < long - 2; along += 3, fromStart = !fromStart) {
    for (let step = 0; step < short - 2; step++) {
      const across = fromStart ? step : short - 1 - step;
      if (isWide) sketch.obstruct(x + along, y + across, WALL);
      else sketch.obstruct(x + across, y + along, WALL);
    }
  }
};

/** Small heaps of crates, one for each `cellsPerHeap` of floor. */
function heaps(cellsPerHeap: number): Furnisher {
  return (sketch, room, random) => {
    for (let left = (room.width * room.height) / cellsPerHeap - random.next(); left > 0; left--) {
      const x = room.x + random.integer(0, room.width - 1);
      const y = room.y + random.integer(0, room.height - 1);
      if (!sketch.obstruct(x, y, CRATE) || room.isCorridor) continue;
      if (random.chance(0.5)) sketch.obstruct(x + 1, y, CRATE);
      if (random.chance(0.3)) sketch.obstruct(x, y + 1, CRATE);
    }
  };
}

const stores = heaps(20);
const oddCrates = heaps(45);

export function furnish(sketch: Sketch, room: Room, isGrand: boolean, random: Random): void {
  const side = Math.min(room.width, room.height);
  const grand = side >= 9 ? shrine : side >= 7 ? columns : oddCrates;
  if (isGrand) return grand(sketch, room, random);
  const styles = side >= 7 ? [grand, columns, screens, stores] : side >= 5 ? [screens, stores] : [oddCrates];
  random.pick(styles)(sketch, room, random);
}
