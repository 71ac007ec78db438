// Opens the walls between rooms: first just enough to join them all, then more, which make loops.
import { distance } from '../../../../src/core/math.ts';
import type { Random } from '../../../../src/core/random.ts';
import { centreOf, type Doorway, type Room } from './rooms.ts';
import { CLEAR, type Sketch } from './sketch.ts';

/** The chance that a wall which need not be opened is opened all the same. */
const LOOP_CHANCE = 0.24;

/** A stretch of wall with a room on either side, which are named by their places in the list. */
interface SharedWall {
  readonly first: number;
  readonly second: number;
  readonly isUpright: boolean;
}

function findSharedWalls(rooms: readonly Room[], { width, height }: Sketch): SharedWall[] {
  const roomAt = new Int32Array(width * (height + 1)).fill(-1);
  rooms.forEach((room, index) => {
    for (let y = room.y; y < room.y + room.height; y++) {
      roomAt.fill(index, y * width + room.x, y * width + room.x + room.width);
    }
  });
  const walls: SharedWall[] = [];
  function scan(first: number, start: number, cells: number, isUpright: boolean): void {
    let previous = -1;
    for (let step = 0; step < cells; step++) {
      const second = roomAt[start + step * (isUpright ? width : 1)];
      if (second >= 0 && second !== previous) walls.push({ first, second, isUpright });
      previous = second;
    }
  }
  rooms.forEach((room, index) => {
    scan(index, room.y * width + room.x + room.width + 1, room.height, true);
    scan(index, (room.y + room.height + 1) * width + room.x, room.width, false);
  });
  return walls;
}

/** Where two rooms face each other along their wall: its first cell and its length. */
function overlap(a: Room, b: Room, isUpright: boolean): { from: number; cells: number } {
  const from = isUpright ? Math.max(a.y, b.y) : Math.max(a.x, b.x);
  const to = isUpright ? Math.min(a.y + a.height, b.y + b.height) : Math.min(a.x + a.width, b.x + b.width);
  return { from, cells: to - from };
}

function open(sketch: Sketch, a: Room, b: Room, isUpright: boolean, random: Random): void {
  const { from, cells } = overlap(a, b, isUpright);
  const size = Math.min(cells, cells === 3 && !a.isCorridor && !b.isCorridor ? 1 : 2);
  const margin = cells >= size + 2 ? 1 : 0;
  const at = random.integer(from + margin, from + cells - size - margin);
  const gap = isUpright
    ? { x: a.x + a.width, y: at, width: 1, height: size }
    : { x: at, y: a.y + a.height, width: size, height: 1 };
  sketch.fill(isUpright ? { ...gap, x: gap.x - 1, width: 3 } : { ...gap, y: gap.y - 1, height: 3 }, CLEAR);
  const doorway: Doorway = { rooms: [a, b], gap, isUpright };
  a.doorways.push(doorway);
  b.doorways.push(doorway);
}

/** Kruskal's spanning tree, with walls taken in turns so that corridors carry most of the traffic. */
export function openDoorways(sketch: Sketch, rooms: readonly Room[], random: Random): void {
  const turns: SharedWall[][] = Array.from({ length: 16 }, () => []);
  const lastTurn = turns.length - 1;
  for (const wall of findSharedWalls(rooms, sketch)) {
    const [a, b] = [rooms[wall.first], rooms[wall.second]];
    const isCramped = overlap(a, b, wall.isUpright).cells < 2;
    const corridors = Number(a.isCorridor) + Number(b.isCorridor);
    turns[isCramped ? lastTurn : corridors === 2 ? 0 : random.integer(1, corridors ? 11 : 14)].push(wall);
  }

  const leaders = Int32Array.from(rooms.keys());
  function leaderOf(room: number): number {
    while (leaders[room] !== room) room = leaders[room] = leaders[leaders[room]];
    return room;
  }
  turns.forEach((walls, turn) => {
    for (const { first, second, isUpright } of walls) {
      const isNeeded = leaderOf(first) !== leaderOf(second);
      if (!isNeeded && (turn === lastTurn || !random.chance(LOOP_CHANCE))) continue;
      leaders[leaderOf(first)] = leaderOf(second);
      open(sketch, rooms[first], rooms[second], isUpright, random);
    }
  });
}

/** Sets each room's `depth`, along the route with the fewest doorways. */
export function measureDepths(start: Room): void {
  start.depth = 0;
  const reached = [start];
  for (const room of reached) {
    for (const { rooms, gap } of room.doorways) {
      const next = rooms[rooms[0] === room ? 1 : 0];
      if (next.depth < Infinity) continue;
      next.depth = room.depth + distance(centreOf(room), gap) + distance(gap, centreOf(next));
      reached.push(next);
    }
  }
}
