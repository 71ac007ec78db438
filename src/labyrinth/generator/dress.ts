// The dressing: light, loot, hiding places and floors, each where a room's role calls for it.
import type { Cell } from '../../../maze-compiler/maze.ts';
import { distance } from '../../core/math.ts';
import type { Random } from '../../core/random.ts';
import { between, shrunk, sidesOf } from './area.ts';
import type { Role, Room, UsedRoom } from './plan.ts';
import type { Recipe } from './recipe.ts';
import { CLEAR, FLOOR, type Sketch, WALL } from './sketch.ts';
import { Spots } from './spots.ts';

interface Scene {
  readonly sketch: Sketch;
  readonly room: Room;
  readonly spots: Spots;
  readonly recipe: Recipe;
  readonly random: Random;
}

type Touch = (scene: Scene) => unknown;

/** One for so many cells of a lit room, and never nearer to another than this. */
const TORCHES = { cellsEach: 28, apart: 3 };

const nearHub = (room: Room) => (cell: Cell) => -distance(cell, room.hub);

const sometimes =
  (chance: number, touch: Touch): Touch =>
  (scene) =>
    scene.random.chance(chance) && touch(scene);

/** Along the walls where it can, and apart. */
const torches: Touch = ({ sketch, room, spots, recipe }) => {
  // The way out is dark, since the whole garrison is up by then.
  if (!recipe.hasTorches || (room.wing.act.goal === 'exit' && room.role === 'hall')) return;
  const lit: Cell[] = [];
  const darkness = (cell: Cell): number => Math.min(8, ...lit.map((torch) => distance(torch, cell)));
  for (let left = (room.width * room.height) / TORCHES.cellsEach; left > 0; left--) {
    const cell = spots.find((each) => darkness(each) + (spots.snugness(each) === 1 ? 3 : 0));
    if (cell && darkness(cell) >= TORCHES.apart && sketch.put(cell, 'torch')) lit.push(cell);
  }
};

const loot: Touch = ({ room, spots }) => room.loot && spots.put(`loot ${room.loot}`, spots.snugness);
const jar: Touch = ({ spots }) => spots.obstruct('jar');
const smoke: Touch = ({ spots }) => spots.put('smoke', spots.snugness);
const secret: Touch = ({ room, spots }) => spots.put('secret', nearHub(room));
const mark: Touch = ({ room, spots }) => spots.put('mark', nearHub(room));
const gong: Touch = ({ spots, recipe, random }) =>
  random.chance(recipe.gongs) && spots.put('gong', spots.snugness);

/** On a wall that is the room's alone, and never the outer one. */
const fresco: Touch = ({ sketch, spots }) => {
  const viewer = spots.find((cell) => Number(spots.snugness(cell) === 1));
  const isFlat = (wall: Cell): boolean =>
    sketch.at(wall) === WALL && sidesOf(wall).filter((side) => sketch.at(side) === WALL).length >= 2;
  const isInner = ({ x, y }: Cell): boolean =>
    x > 0 && y > 0 && x < sketch.width - 1 && y < sketch.height - 1;
  const wall = viewer && sidesOf(viewer).filter(isInner).find(isFlat);
  if (!viewer || !wall) return;
  sketch.set(wall, 'fresco');
  sketch.set(viewer, CLEAR);
};

/** A runner down the length of the room. */
const carpet: Touch = ({ sketch, room }) => {
  const { x, y, width, height, hub } = room;
  const runner = width > height ? { x, y: hub.y, width, height: 1 } : { x: hub.x, y, width: 1, height };
  sketch.replace(runner, FLOOR, 'carpet');
};

/** A patch that can be walked round, with care. */
const gravel: Touch = ({ sketch, room, random }) => {
  const { x, y, width, height } = shrunk(room, 1);
  const corner = { x: x + random.pick([0, width - 1]), y: y + random.pick([0, height - 1]) };
  sketch.replace(between(corner, room.hub, 1), FLOOR, 'gravel');
};
const rubble: Touch = (scene) => scene.random.chance(scene.recipe.gravel) && gravel(scene);

const TOUCHES: Record<Role, readonly Touch[]> = {
  porch: [jar, fresco],
  hall: [loot, torches, gong, sometimes(0.4, jar), sometimes(0.5, fresco), rubble, sometimes(0.2, carpet)],
  byway: [sometimes(0.5, jar), sometimes(0.15, smoke), rubble],
  sanctum: [loot, torches, jar, fresco, sometimes(0.5, mark), rubble, sometimes(0.5, carpet)],
  treasury: [loot, torches, sometimes(0.5, fresco), rubble],
  barracks: [loot, sometimes(0.3, smoke), carpet, gravel],
  closet: [secret, loot],
};

export function dress(sketch: Sketch, room: UsedRoom, recipe: Recipe, random: Random): void {
  const scene = { sketch, room, spots: new Spots(sketch, room, random), recipe, random };
  for (const touch of TOUCHES[room.role]) touch(scene);
}
