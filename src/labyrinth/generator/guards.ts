// The guardians' places: beats are drawn before the furniture and the rest after it. Whoever is left roams.
import type { Cell } from '../../../maze-compiler/maze.ts';
import { distance } from '../../core/math.ts';
import type { Random } from '../../core/random.ts';
import { type Area, between, cellsIn, rimOf, shrunk, sidesOf } from './area.ts';
import { type Guard, isKey, type Room } from './plan.ts';
import { CLEAR, FLOOR, type Sketch } from './sketch.ts';
import type { Spots } from './spots.ts';

/** The least side of a loop, and the least length of a line, in cells. */
const SHORTEST_BEAT = 5;
/** No guardian roams from nearer to the hunter than this, in cells, unless the maze is too crowded. */
const BREATHING_SPACE = 16;

/** The widest loop that fits in a room, or else a line along it. */
function findTrail(sketch: Sketch, room: Room): Area | undefined {
  const { hub } = room;
  const loops = [1, 2, 3, 4]
    .map((margin) => shrunk(room, margin))
    .filter(({ width, height }) => Math.min(width, height) >= SHORTEST_BEAT);
  const lines = [1, 2]
    .map((margin) => shrunk(room, margin))
    .map((inner) =>
      room.width > room.height ? { ...inner, y: hub.y, height: 1 } : { ...inner, x: hub.x, width: 1 },
    )
    .filter(({ width, height }) => Math.max(width, height) >= SHORTEST_BEAT - 1);
  return [...loops, ...lines].find((trail) => rimOf(trail).every((cell) => sketch.at(cell) === FLOOR));
}

/** Draws a beat with a pause at either end, and the guardian on it. Returns its cells, if there is room for one. */
export function drawBeat(sketch: Sketch, room: Room, { kind }: Guard, random: Random): Cell[] {
  const trail = findTrail(sketch, room);
  const cells = trail ? rimOf(trail) : [];
  cells.forEach((cell, rank) => sketch.set(cell, rank === 0 || rank === cells.length - 1 ? 'pause' : 'beat'));
  if (trail) sketch.set(random.pick(cells.slice(1, -1)), kind);
  return cells;
}

/** The compiler would lead a trail on through a thing that lay beside it. */
export function clearVerges(sketch: Sketch, trail: readonly Cell[]): void {
  for (const cell of trail) for (const side of sidesOf(cell)) sketch.put(side, CLEAR);
}

function facing(from: Cell, to: Cell): string {
  const [right, down] = [to.x - from.x, to.y - from.y];
  if (Math.abs(right) > Math.abs(down)) return right > 0 ? 'east' : 'west';
  return down > 0 ? 'south' : 'north';
}

/** A post or a statue stands back and looks across the room. A sleeper lies in a corner. */
export function station(sketch: Sketch, room: Room, spots: Spots, { kind, stance }: Guard): boolean {
  const { hub } = room;
  const { act } = room.wing;
  const outlook = (cell: Cell): number =>
    Math.min(distance(cell, hub), 4) -
    cellsIn(between(cell, hub)).filter((at) => sketch.isBlocked(at)).length;
  const cell = spots.find(stance === 'asleep' ? spots.snugness : outlook);
  if (!cell) return false;
  const post = `facing ${facing(cell, hub)}`;
  // A lever, a plate or the theft wakes a statue. Where there is only a key to take, it keeps a post instead.
  const statue = 'lock' in act ? (isKey(act.goal) ? post : `dormant ${act.lock}`) : 'dormant';
  const orders = stance === 'asleep' ? 'asleep' : stance === 'dormant' ? statue : post;
  sketch.set(cell, `${kind} ${orders}`);
  return true;
}

/** Spreads guardians with no orders evenly over the bare floor. */
export function addRoamers(
  sketch: Sketch,
  rooms: readonly Room[],
  { count, kinds, hunter }: { count: number; kinds: readonly string[]; hunter: Cell },
): void {
  if (count === 0) return;
  const bareIn = (room: Room, radius: number): Cell[] =>
    cellsIn(room).filter((cell) => sketch.at(cell) === FLOOR && distance(cell, hunter) >= radius);
  const total = (radius: number): number => rooms.reduce((sum, room) => sum + bareIn(room, radius).length, 0);
  const roomy = total(BREATHING_SPACE);
  const [radius, cells] = roomy >= count ? [BREATHING_SPACE, roomy] : [0, total(0)];
  let [passed, placed] = [0, 0];
  for (const room of rooms)
    for (const cell of bareIn(room, radius))
      if (++passed * count > (placed + 0.5) * cells) sketch.set(cell, kinds[placed++ % kinds.length]);
}
