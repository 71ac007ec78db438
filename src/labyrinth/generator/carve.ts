// The masonry: hollows each room out of the rock in a shape that suits its wing, and cuts the doorways.
import type { Cell } from '../../../maze-compiler/maze.ts';
import { clamp } from '../../core/math.ts';
import type { Random } from '../../core/random.ts';
import { between, middleOf } from './area.ts';
import type { Border, Room, Wing } from './plan.ts';
import type { Recipe } from './recipe.ts';
import { CLEAR, FLOOR, type Sketch, WALL } from './sketch.ts';

/**
 * How far a room reaches to the left and to the right of its middle, from 0 to 1, in the row at `v`, which goes
 * from -1 to 1. Every row holds the middle column, so no shape can fall in two.
 */
type Shape = (v: number, random: Random) => readonly [number, number];

const even = (reach: number): [number, number] => [reach, reach];
const box: Shape = () => even(1);
const round: Shape = (v) => even(Math.sqrt(1.1 - v * v));
const octagon: Shape = (v) => even(1.5 - Math.abs(v));
const lozenge: Shape = (v) => even(1.2 - Math.abs(v));
const cross: Shape = (v) => even(Math.abs(v) < 0.55 ? 1 : 0.5);
const apse: Shape = (v, random) => (v < 0 ? round : box)(v, random);
const tee: Shape = (v) => even(v < 0.2 ? 1 : 0.45);
const ell: Shape = (v) => [1, v < 0.3 ? 1 : 0.2];
const chamber: Shape = (v) => even(Math.abs(v) < 0.75 ? 0.72 : 0);
const cavern: Shape = (v, random) => {
  const reach = (): number => Math.sqrt(1.15 - v * v) * random.between(0.7, 1.05);
  return [reach(), reach()];
};
/** Nothing but the lanes from its doorways. */
const passage: Shape = () => even(0);

/** The shapes of a style's rooms, and of those on its long way. */
const SHAPES: Record<Wing['style'], { rooms: readonly Shape[]; byways: readonly Shape[] }> = {
  palace: { rooms: [box], byways: [box] },
  temple: { rooms: [round, round, octagon, apse, lozenge, cross], byways: [passage, octagon, cross, box] },
  cellars: { rooms: [chamber, cross, tee, ell, box], byways: [passage, passage, ell, box] },
  caves: { rooms: [cavern], byways: [cavern, cavern, passage] },
};
/** A smaller room is a box, unless it is a passage. */
const SMALLEST_SHAPED = 5;
/** The chance of a window where the long way runs beside a lit room. */
const GRILLE_CHANCE = 0.6;

export function hollow(sketch: Sketch, room: Room, random: Random): void {
  const { x, y, width, height, hub, wing, role, guards } = room;
  const wish = random.pick(SHAPES[wing.style][role === 'byway' && guards.length === 0 ? 'byways' : 'rooms']);
  const shape = wish !== passage && Math.min(width, height) < SMALLEST_SHAPED ? box : wish;
  const [up, isMirrored] = [random.pick([-1, 1]), random.chance(0.5)];
  const rockBeside = (reach: number): number => Math.round(((1 - Math.min(reach, 1)) * (width - 1)) / 2);
  for (let row = 0; row < height; row++) {
    const reaches = shape((up * (2 * row + 1 - height)) / height, random);
    if (reaches[0] === 0) continue;
    const [left, right] = (isMirrored ? [reaches[1], reaches[0]] : reaches).map(rockBeside);
    const first = { x: Math.min(hub.x, x + left), y: y + row };
    const last = { x: Math.max(hub.x, x + width - 1 - right), y: y + row };
    sketch.replace(between(first, last), WALL, FLOOR);
  }
}

/** A lane two cells wide, straight in from the threshold and then along the room's axis to its hub. */
function cutLane(sketch: Sketch, { hub }: Room, from: Cell, isUpright: boolean): void {
  const bend = isUpright ? { x: hub.x, y: from.y } : { x: from.x, y: hub.y };
  sketch.replace(between(from, bend, 1), WALL, FLOOR);
  sketch.replace(between(bend, hub, 1), WALL, FLOOR);
}

/** A grand doorway is on the axis of one of its rooms. One on the long way is anywhere. */
function placeDoorway({ rooms, wall }: Border, random: Random): Cell {
  const wish = rooms.some(({ role }) => role === 'byway')
    ? { x: wall.x + random.integer(0, wall.width), y: wall.y + random.integer(0, wall.height) }
    : random.pick(rooms).hub;
  const along = (at: number, from: number, cells: number): number =>
    cells < 4 ? from : clamp(at, from + 1, from + cells - 3);
  return { x: along(wish.x, wall.x, wall.width), y: along(wish.y, wall.y, wall.height) };
}

export function cutDoorway(
  sketch: Sketch,
  border: Border,
  doorway: string,
  recipe: Recipe,
  random: Random,
): void {
  const isUpright = border.wall.width === 1;
  const { x, y } = placeDoorway(border, random);
  /** The cell so far through the wall, towards the second room, and so far along it. */
  const at = (through: number, along = 0): Cell =>
    isUpright ? { x: x + through, y: y + along } : { x: x + along, y: y + through };
  cutLane(sketch, border.rooms[0], at(-2), isUpright);
  cutLane(sketch, border.rooms[1], at(1), isUpright);
  const isArch = doorway === FLOOR;
  const hasSpikes = (isArch || doorway === 'door') && random.chance(recipe.spikes);
  // A cracked wall is hinted at from outside its closet.
  const [near, far] = border.rooms.map(({ role }) =>
    doorway === 'cracked' && role !== 'closet' ? 'hint crack' : CLEAR,
  );
  for (const along of isArch ? [0, 1] : [0]) {
    sketch.set(at(0, along), isArch ? CLEAR : doorway);
    sketch.put(at(-1, along), hasSpikes ? 'spikes' : near);
    sketch.put(at(1, along), far);
  }
}

/** Lets the hunter study a lit room from the dark, where one wall is all that parts them. */
export function cutWindow(sketch: Sketch, { rooms, wall }: Border, random: Random): void {
  const roles = rooms.map(({ role }) => role);
  const isLookout = roles.includes('byway') && (roles.includes('hall') || roles.includes('sanctum'));
  if (!isLookout || rooms[0].wing !== rooms[1].wing || !random.chance(GRILLE_CHANCE)) return;
  const { x, y } = middleOf(wall);
  const sides = [-1, 1].map((step) => (wall.width === 1 ? { x: x + step, y } : { x, y: y + step }));
  if (sides.some((side) => sketch.at(side) !== FLOOR)) return;
  sketch.set({ x, y }, 'grille');
  for (const side of sides) sketch.set(side, CLEAR);
}
