// Step 5 draws the plan, a layer at a time: what the mission needs comes first, and what merely adorns it last.
import type { Random } from '../../core/random.ts';
import { cellsIn, sidesOf } from './area.ts';
import { cutDoorway, cutWindow, hollow } from './carve.ts';
import { dress } from './dress.ts';
import { furnish } from './furnish.ts';
import { addRoamers, clearVerges, drawBeat, station } from './guards.ts';
import { isKey, type Room, type UsedRoom, usedRoomsOf, type Wing } from './plan.ts';
import type { Recipe } from './recipe.ts';
import { CLEAR, Sketch } from './sketch.ts';
import { Spots } from './spots.ts';
import { addDiversions, supply } from './supplies.ts';

export interface Heist {
  readonly wings: readonly Wing[];
  readonly start: Room;
  readonly guardians: number;
  /** A note for the hunter's first room, in the words of the legend. */
  readonly briefing: string;
}

/** Puts the act's goal in the middle of its sanctum. Returns the number of guardians that this takes. */
function placeGoal(sketch: Sketch, { wing: { act }, hub, guards }: Room): number {
  const keeper = act.goal === 'keeper' ? guards.shift() : undefined;
  const thing = 'lock' in act ? `${isKey(act.goal) ? 'key' : act.goal} ${act.lock}` : act.goal;
  sketch.set(hub, keeper ? `${keeper.kind} asleep carries ${thing}` : thing);
  for (const side of sidesOf(hub)) sketch.put(side, CLEAR);
  return keeper ? 1 : 0;
}

/** Furnishes a room round its guardians. Returns how many of them found a place. */
function occupy(sketch: Sketch, room: UsedRoom, random: Random): number {
  const keepers = room.role === 'sanctum' ? placeGoal(sketch, room) : 0;
  const walker = room.guards.find(({ stance }) => stance === 'beat');
  const trail = walker ? drawBeat(sketch, room, walker, random) : [];
  furnish(sketch, room, random);
  clearVerges(sketch, trail);
  const others = room.guards.filter((guard) => guard !== walker || trail.length === 0);
  const spots = others.length > 0 && new Spots(sketch, room, random);
  const stationed = others.filter((guard) => spots && station(sketch, room, spots, guard));
  return keepers + Number(trail.length > 0) + stationed.length;
}

export function build({ wings, start, guardians, briefing }: Heist, recipe: Recipe, random: Random): Sketch {
  const sketch = new Sketch(recipe.width, recipe.height);
  const rooms = wings.flatMap(usedRoomsOf);
  const borders = rooms.flatMap((room) => room.borders.filter((border) => border.rooms[0] === room));
  for (const room of rooms) hollow(sketch, room, random);
  for (const border of borders)
    if (border.doorway) cutDoorway(sketch, border, border.doorway, recipe, random);
  for (const border of borders) if (!border.doorway) cutWindow(sketch, border, random);

  // In a wing of one room, the goal has the middle.
  const [corner] = cellsIn(start).filter((cell) => !sketch.isBlocked(cell));
  const hunter = start.role === 'porch' ? start.hub : corner;
  sketch.set(hunter, 'hunter');
  let posted = 0;
  for (const room of rooms) posted += occupy(sketch, room, random);
  addRoamers(sketch, rooms, { count: guardians - posted, kinds: recipe.kinds, hunter });

  if (wings.length > 1) sidesOf(hunter).some((side) => sketch.put(side, briefing));
  supply(sketch, wings, recipe, random);
  addDiversions(sketch, wings, random);
  for (const room of rooms) dress(sketch, room, recipe, random);
  return sketch;
}
