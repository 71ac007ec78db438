// The cover: columns, screens, stores or a small labyrinth. `Sketch.obstruct` refuses any piece
// that would block the way, so these only say where they would like one.
import type { Random } from '../../core/random.ts';
import { between, cellsIn, rimOf, shrunk } from './area.ts';
import type { Role, Room, UsedRoom } from './plan.ts';
import { type Sketch, WALL } from './sketch.ts';

type Furnisher = (sketch: Sketch, room: Room, random: Random) => void;

/** Places at about every `pitch` cells along a side, the same from either end and two cells in from both. */
function spaced(from: number, side: number, pitch: number): number[] {
  const span = side - 5;
  const gaps = Math.floor(span / pitch);
  if (gaps < 1) return span < 2 ? [from + (side >> 1)] : [from + 2, from + 2 + span];
  return Array.from({ length: gaps + 1 }, (_, place) =>
    place * 2 <= gaps
      ? from + 2 + Math.round((place * span) / gaps)
      : from + 2 + span - Math.round(((gaps - place) * span) / gaps),
  );
}

/** A forest of columns, or with `isHollow` a single rank of them round an open middle. */
function columns(isHollow: boolean): Furnisher {
  return (sketch, room) => {
    const [xs, ys] = [spaced(room.x, room.width, 3), spaced(room.y, room.height, 3)];
    const isOuter = (place: number, all: number[]): boolean => place === all[0] || place === all.at(-1);
    for (const y of ys)
      for (const x of xs) if (!isHollow || isOuter(x, xs) || isOuter(y, ys)) sketch.obstruct({ x, y }, WALL);
  };
}
const [hypostyle, peristyle] = [columns(false), columns(true)];

/** Four corners of wall round the middle, which leave a way in on every side. */
const baldachin: Furnisher = (sketch, room, random) => {
  if (Math.min(room.width, room.height) < 9) return peristyle(sketch, room, random);
  const [reachX, reachY] = [room.width, room.height].map((side) => (side >= 13 ? 3 : 2));
  for (const right of [-1, 1]) {
    for (const down of [-1, 1]) {
      const [x, y] = [room.hub.x + right * reachX, room.hub.y + down * reachY];
      for (const cell of [
        { x, y },
        { x: x - right, y },
        { x, y: y - down },
      ])
        sketch.obstruct(cell, WALL);
    }
  }
};

/** A block in the middle, to be circled. */
const cloister: Furnisher = (sketch, room, random) => {
  const block = shrunk(room, Math.min(room.width, room.height) >= 12 ? 4 : 3);
  if (Math.min(block.width, block.height) < 2) return peristyle(sketch, room, random);
  for (const cell of cellsIn(block)) sketch.obstruct(cell, WALL);
};

/** Walls that jut from either side in turn, so that the way winds between them. */
const screens: Furnisher = (sketch, { x, y, width, height }, random) => {
  const isWide = width > height;
  const [long, short] = isWide ? [width, height] : [height, width];
  let fromStart = random.chance(0.5);
  for (let along = 2; along < long - 2; along += 3, fromStart = !fromStart) {
    for (let step = 0; step < short - 2; step++) {
      const across = fromStart ? step : short - 1 - step;
      sketch.obstruct(isWide ? { x: x + along, y: y + across } : { x: x + across, y: y + along }, WALL);
    }
  }
};

/** From each post of a lattice, a wall grows to the right or downwards for as long as it may. */
const labyrinth: Furnisher = (sketch, room, random) => {
  for (let y = room.y + 2; y < room.y + room.height - 2; y += 3) {
    for (let x = room.x + 2; x < room.x + room.width - 2; x += 3) {
      const isUpright = random.chance(0.5);
      const stroke = cellsIn(between(isUpright ? { x, y: y - 2 } : { x: x - 2, y }, { x, y }));
      for (const cell of stroke) sketch.obstruct(cell, WALL);
    }
  }
};

/** Stubs of wall that make stalls along the two longer sides. */
const stalls: Furnisher = (sketch, room) => {
  const isWide = room.width > room.height;
  for (const cell of rimOf(room))
    if ((isWide ? cell.x - room.x : cell.y - room.y) % 3 === 2) sketch.obstruct(cell, WALL);
};

/** Small heaps, one for each `cellsPerHeap` of the plot. */
function heaps(meaning: string, cellsPerHeap: number): Furnisher {
  return (sketch, room, random) => {
    for (let left = (room.width * room.height) / cellsPerHeap - random.next(); left > 0; left--) {
      const x = room.x + random.integer(0, room.width - 1);
      const y = room.y + random.integer(0, room.height - 1);
      if (!sketch.obstruct({ x, y }, meaning)) continue;
      if (random.chance(0.5)) sketch.obstruct({ x: x + 1, y }, meaning);
      if (random.chance(0.3)) sketch.obstruct({ x, y: y + 1 }, meaning);
    }
  };
}
const [stores, oddCrates, boulders] = [heaps('crate', 16), heaps('crate', 40), heaps(WALL, 22)];

const FURNITURE: Record<Role, readonly Furnisher[]> = {
  porch: [oddCrates, peristyle],
  hall: [hypostyle, peristyle, peristyle, cloister, stalls, stores],
  byway: [screens, labyrinth, labyrinth, stores],
  sanctum: [baldachin, peristyle],
  treasury: [peristyle, stalls, stores],
  barracks: [stalls],
  closet: [oddCrates],
};

export function furnish(sketch: Sketch, room: UsedRoom, random: Random): void {
  if (Math.min(room.width, room.height) < 5) return oddCrates(sketch, room, random);
  const isWild = room.wing.style === 'caves' && room.role !== 'sanctum';
  random.pick(isWild ? [boulders, boulders, oddCrates] : FURNITURE[room.role])(sketch, room, random);
}
