// Divides the ground into rooms and corridors that share their walls, like the plan of a palace.
import type { Random } from '../../../../src/core/random.ts';
import type { Area } from './sketch.ts';

/** The floor of a room, without its walls. */
export interface Room extends Area {
  readonly isCorridor: boolean;
  readonly doorways: Doorway[];
  /** Roughly the walk from the hunter's room, in cells. */
  depth: number;
}

export interface Doorway {
  readonly rooms: readonly [Room, Room];
  /** The cells taken out of the wall. */
  readonly gap: Area;
  /** True where the wall runs down the page. */
  readonly isUpright: boolean;
}

/** Sides of a room, in cells. One between `usual` and `longest` is left whole now and then. */
const SIDE = { shortest: 3, usual: 9, longest: 17 };
/** Longer corridors would be shooting ranges. */
const CORRIDOR = { width: 2, shortest: 11, longest: 36, chance: 0.65 };

/** The band of `area` that starts `from` cells along one axis. */
function band(area: Area, alongX: boolean, from: number, size: number): Area {
  const { x, y, width, height } = area;
  return alongX ? { x: x + from, y, width: size, height } : { x, y: y + from, width, height: size };
}

export function divideIntoRooms(ground: Area, random: Random): Room[] {
  const rooms: Room[] = [];
  const keep = ({ x, y, width, height }: Area, isCorridor: boolean): void =>
    void rooms.push({ x, y, width, height, isCorridor, doorways: [], depth: Infinity });

  function divide(area: Area): void {
    const alongX = area.width > area.height;
    const [long, short] = alongX ? [area.width, area.height] : [area.height, area.width];
    const isHall = long <= SIDE.longest && long < short * 2 && area !== ground && random.chance(0.55);
    if (long <= SIDE.usual || isHall) return keep(area, false);

    const hasCorridor =
      Math.min(long - 2, short) >= CORRIDOR.shortest &&
      short <= CORRIDOR.longest &&
      random.chance(CORRIDOR.chance);
    const parting = hasCorridor ? CORRIDOR.width + 2 : 1;
    const least = Math.max(SIDE.shortest, Math.floor((long - parting) * 0.3));
    const first = random.integer(least, long - parting - least);
    divide(band(area, alongX, 0, first));
    if (hasCorridor) keep(band(area, alongX, first + 1, CORRIDOR.width), true);
    divide(band(area, alongX, first + parting, long - parting - first));
  }

  divide(ground);
  return rooms;
}

export function centreOf({ x, y, width, height }: Area): { x: number; y: number } {
  return { x: x + (width >> 1), y: y + (height >> 1) };
}
