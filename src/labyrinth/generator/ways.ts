// Step 3, the ways: through each wing a short one that is watched and a long one that is dark, which make a
// cycle from the porch to the act's goal, then a way on to the next wing, and rooms off them all.
import FlatQueue from 'flatqueue';
import { highest } from '../../core/lists.ts';
import { distance } from '../../core/math.ts';
import type { Random } from '../../core/random.ts';
import { middleOf } from './area.ts';
import { across, type Act, type Border, isKey, type Role, type Room, type Wing } from './plan.ts';
import { FLOOR } from './sketch.ts';

/** The chance that a plot beside a room becomes a room too. */
const SPRAWL = { palace: 1, temple: 0.4, cellars: 0.35, caves: 0.35 };
/** The chance that a doorway on the long way has a door. */
const DOOR_CHANCE = 0.5;
/** The chance of a second doorway between two rooms that are off the ways. */
const LOOP_CHANCE = 0.15;
const SIDE_ROLES: readonly Role[] = ['treasury', 'barracks', 'treasury', 'barracks', 'closet'];

/** What multiplies the cost of entering a room across a border. */
type Toll = (room: Room, border: Border) => number;

/** A room's borders with others of its own wing. */
const inWing = (room: Room): Border[] => room.borders.filter((each) => across(each, room).wing === room.wing);

/** Dijkstra's search: the borders to cross, in order from `to` back to `from`, each with the room beyond it. */
function findWay(from: Room, to: Room, toll: Toll): [Border, Room][] {
  const cameBy = new Map<Room, Border | undefined>();
  const queue = new FlatQueue<{ room: Room; border?: Border; cost: number }>();
  queue.push({ room: from, cost: 0 }, 0);
  for (let next = queue.pop(); next && !cameBy.has(to); next = queue.pop()) {
    const { room } = next;
    if (cameBy.has(room)) continue;
    cameBy.set(room, next.border);
    for (const border of inWing(room)) {
      const beyond = across(border, room);
      const cost = next.cost + distance(room.hub, beyond.hub) * toll(beyond, border);
      if (!cameBy.has(beyond)) queue.push({ room: beyond, border, cost }, cost);
    }
  }
  const way: [Border, Room][] = [];
  for (let room = to, by = cameBy.get(to); by; room = across(by, room), by = cameBy.get(room))
    way.push([by, room]);
  return way;
}

/** Gives a role to the rooms on the cheapest way that have none yet. Returns the doorways that it opens. */
function openWay(from: Room, to: Room, role: Role, toll: Toll): Border[] {
  const way = findWay(from, to, toll);
  const walls = way.map(([border]) => border).filter(({ doorway }) => !doorway);
  for (const [, room] of way) room.role ??= role;
  for (const border of walls) border.doorway = FLOOR;
  return walls;
}

/** The way on should not run along the long way, which would then be no quieter. */
const spareByways: Toll = ({ role }) => (role === 'byway' ? 3 : 1);

/** The long way keeps as far as it can from the short one. */
function shunHalls(room: Room, border: Border): number {
  if (border.doorway || room.role === 'hall') return 100;
  return inWing(room).some((each) => across(each, room).role === 'hall') ? 3 : 1;
}

function addSideRooms(wing: Wing, random: Random): void {
  const isSide = ({ role }: Room): boolean => role === 'treasury' || role === 'barracks';
  const reached = random.shuffled(wing.rooms.filter(({ role }) => role && role !== 'sanctum'));
  for (const room of reached) {
    for (const border of inWing(room)) {
      const beyond = across(border, room);
      if (isSide(room) && isSide(beyond) && random.chance(LOOP_CHANCE)) border.doorway ??= FLOOR;
      if (beyond.role || !random.chance(SPRAWL[wing.style])) continue;
      beyond.role = random.pick(SIDE_ROLES);
      border.doorway = beyond.role === 'closet' ? 'cracked' : 'door';
      if (beyond.role !== 'closet') reached.push(beyond);
    }
  }
}

function barrierOf(act: Act): string {
  if (!('lock' in act)) return 'door';
  return `${isKey(act.goal) ? 'door' : 'gate'} ${act.lock}`;
}

/** Far from these rooms, and not too cramped to be an occasion. */
function remoteness(room: Room, ...others: Room[]): number {
  const gaps = others.reduce((sum, other) => sum + Math.sqrt(distance(room.hub, other.hub)), 0);
  return others.includes(room) ? 0 : gaps * (6 + Math.min(room.width, room.height, 10));
}

/** Opens the wing from its porch to its sanctum, and on to the next wing, whose porch it returns. */
function planWing(porch: Room, next: Wing | undefined, random: Random): Room | undefined {
  const { rooms, act } = porch.wing;
  const frontier = rooms.flatMap((room) =>
    room.borders.filter((border) => across(border, room).wing === next).map((border) => ({ room, border })),
  );
  // The next porch should be small, to leave that wing's large rooms to its guardians.
  const size = ({ width, height }: Room): number => width * height;
  const onward = highest(
    frontier,
    ({ room, border }) => remoteness(room, porch) - size(across(border, room)) / 8,
  ).at(0);
  // The vault has the way out at its back. Any other goal is a detour.
  const ends = onward ? [porch, onward.room] : [porch];
  const sanctum =
    act.goal === 'treasure' && onward ? onward.room : highest(rooms, (room) => remoteness(room, ...ends))[0];
  porch.role = 'porch';
  sanctum.role = 'sanctum';

  openWay(porch, sanctum, 'hall', () => 1);
  const doorways = openWay(porch, sanctum, 'byway', shunHalls);
  for (const border of doorways) if (random.chance(DOOR_CHANCE)) border.doorway = 'door';
  if (onward) {
    openWay(sanctum, onward.room, 'hall', spareByways);
    if (act.goal === 'treasure') for (const border of inWing(sanctum)) border.doorway &&= 'gate alarm';
    onward.border.doorway = barrierOf(act);
  }
  addSideRooms(porch.wing, random);
  return onward && across(onward.border, onward.room);
}

/** Gives rooms their roles, and borders their doorways. Returns the room in which the hunter starts. */
export function planWays(wings: readonly Wing[], random: Random): Room {
  const beyond = middleOf(wings.at(1) ?? wings[0]);
  const [start] = highest(wings[0].rooms, ({ hub }) => distance(hub, beyond) * random.between(1, 1.5));
  let porch: Room | undefined = start;
  for (let next = 1; porch; next++) porch = planWing(porch, wings.at(next), random);
  return start;
}
