// Makes up a maze from a seed, and prints it as ordinary maze text that compiles without a warning.
// The daily and endless mazes, the workshop and `dedale generate` all come through here.
import { LIMITS, THEMES } from '../../../../maze-compiler/maze.ts';
import { Random } from '../../../../src/core/random.ts';
import { measureDepths, openDoorways } from './doorways.ts';
import { furnish } from './furnish.ts';
import { dropSupplies, hideSecret, LEGEND, postGuardians } from './populate.ts';
import { centreOf, divideIntoRooms, type Room } from './rooms.ts';
import { FLOOR, Sketch } from './sketch.ts';

export interface RoomsRequest {
  /** In characters, outer wall included. */
  readonly width: number;
  readonly height: number;
  /** Left out, it suits the size. */
  readonly guardians?: number;
  readonly seed: number;
}

export const SHORTEST_SIDE = 5;
const CELLS_PER_GUARDIAN = { usual: 220, fewest: 6 };
/** Par allows for a walk at a third of full speed, and a moment with each of the first guardians. */
const PAR = { secondsPerCell: 0.75, secondsPerGuardian: 4, guardiansMet: 15 };
/** Minoan sites, which read the same in every language. */
const SITES = ['Knossos', 'Phaistos', 'Zakros', 'Malia', 'Gournia', 'Tylissos', 'Kommos', 'Amnisos'];

/** The most guardians that fit in a maze of this size. */
export function mostGuardians(width: number, height: number): number {
  return Math.min(LIMITS.guardians, Math.floor(((width - 2) * (height - 2)) / CELLS_PER_GUARDIAN.fewest));
}

function checkRange(what: string, value: number, min: number, max: number): void {
  if (Number.isInteger(value) && value >= min && value <= max) return;
  throw new RangeError(`${what} must be a whole number from ${min} to ${max}, not ${value}`);
}

/** The deepest room, give or take a preference for a large one. */
function chooseVault(rooms: readonly Room[]): Room {
  const merit = (room: Room): number => room.depth * (2 + Math.min(room.width, room.height, 9));
  return rooms.reduce((best, room) => (!room.isCorridor && merit(room) > merit(best) ? room : best));
}

function drawMaze(sketch: Sketch, guardians: number, random: Random): { walk: number } {
  const rooms = divideIntoRooms({ x: 1, y: 1, width: sketch.width - 2, height: sketch.height - 2 }, random);
  for (const room of rooms) sketch.fill(room, FLOOR);
  openDoorways(sketch, rooms, random);

  // The list begins and ends with opposite corners of the maze.
  const entrance = rooms[random.pick([0, rooms.length - 1])];
  measureDepths(entrance);
  const vault = chooseVault(rooms);
  const treasure = centreOf(vault);
  const hunter = vault === entrance ? { x: entrance.x, y: entrance.y } : centreOf(entrance);
  sketch.set(hunter.x, hunter.y, 'C');
  sketch.set(treasure.x, treasure.y, 'T');

  const isOrdinary = (room: Room): boolean => room !== entrance && room !== vault;
  const closet = hideSecret(sketch, rooms.filter(isOrdinary));
  const open = rooms.filter((room) => room !== closet);
  for (const room of open) furnish(sketch, room, !isOrdinary(room), random);
  dropSupplies(sketch, open.filter(isOrdinary), vault, random);
  postGuardians(sketch, open, { vault, hunter, count: guardians }, random);
  return { walk: vault.depth };
}

/** The same request always gives the same text. One that cannot be met throws a `RangeError`. */
export function plainRooms({ width, height, guardians, seed }: RoomsRequest): string {
  checkRange('the width', width, SHORTEST_SIDE, LIMITS.side);
  checkRange('the height', height, SHORTEST_SIDE, LIMITS.side);
  const most = mostGuardians(width, height);
  guardians ??= Math.min(most, Math.ceil((width * height) / CELLS_PER_GUARDIAN.usual));
  checkRange(`the number of guardians in a maze of ${width}x${height}`, guardians, 0, most);
  checkRange('the seed', seed, -Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);

  const random = new Random(seed);
  const sketch = new Sketch(width, height);
  const { walk } = drawMaze(sketch, guardians, random);
  const drawing = sketch.print();
  const par = walk * PAR.secondsPerCell + Math.min(guardians, PAR.guardiansMet) * PAR.secondsPerGuardian;
  const header = [
    `name = ${random.pick(SITES)} ${seed}`,
    `theme = ${random.pick(THEMES)}`,
    `par = ${10 + 5 * Math.round(par / 5)}`,
    ...Object.entries(LEGEND)
      .filter(([letter]) => drawing.includes(letter))
      .map(([letter, meaning]) => `${letter} = ${meaning}`),
  ];
  return `${header.join('\n')}\n\n${drawing}`;
}
