// What looks dark is dark in the rules, as doors move, lamps pass and smoke spreads.
import { expect, test } from 'vitest';
import { openTile, shutTile } from '../../../../src/labyrinth/rules/barriers.ts';
import { lightAt, setLamp } from '../../../../src/labyrinth/rules/guardians/lamps.ts';
import { setLight } from '../../../../src/labyrinth/rules/pieces/torches.ts';
import type { World } from '../../../../src/labyrinth/rules/world.ts';
import { castAt } from '../../../../src/labyrinth/view/actors/shadows.ts';
import { smokeAt } from '../../../../src/labyrinth/view/atmosphere.ts';
import { PALETTES } from '../../../../src/labyrinth/view/palette.ts';
import { Chunks } from '../../../../src/labyrinth/view/scenery/chunks.ts';
import { EDGE_LIGHT } from '../../../../src/labyrinth/view/scenery/pools.ts';
import { Scenery } from '../../../../src/labyrinth/view/scenery/scenery.ts';
import { worldOf } from '../../rules/mazes.ts';
import { room } from './support.ts';

const AMBIENT = PALETTES.palace.ambient[0];

/** Reads the red light on screen at a point, a second after the latest events. */
function viewOf(world: World) {
  const scenery = new Scenery(world, {
    x: 1.5,
    y: 1.5,
    heading: 0,
    pitch: 0,
    roll: 0,
    spreadX: 1,
    spreadY: 1,
  });
  const settle = () => {
    scenery.afterTick();
    world.events.length = 0;
    for (let frame = 0; frame < 20; frame++) scenery.update(0.05);
  };
  return { settle, redAt: (x: number, y: number) => scenery.lightAt(x, y, [0, 0, 0])[0] };
}

const twoRooms = (between: string) =>
  worldOf(`lighting = drawn\n! = torch\nZ = ${between}
+-----+-------+----------+
|C    |       |          |
|   ! Z    G  |         T|
|     |       |          |
+-- --+--- ---+-- -------+
|                        |
+------------------------+`);

test('the floor is twice as bright just inside a pool as just outside it, and the edge is where the rules put it', () => {
  const world = worldOf(
    `lighting = drawn\n! = torch\n${room(22, 18, (x, y) => (x === 8 && y === 10 ? '!' : ' '))}`,
  );
  const { settle, redAt } = viewOf(world);
  settle();
  const samples = Array.from({ length: 2500 }, (_, at) => {
    const [x, y] = [3 + (at % 50) * 0.22, 5 + Math.floor(at / 50) * 0.22];
    return { rules: world.lights.at(x, y), screen: redAt(x, y) };
  });
  const dark = samples.filter(({ rules }) => rules < EDGE_LIGHT / 2).map(({ screen }) => screen);
  const lit = samples.filter(({ rules }) => rules > EDGE_LIGHT * 1.7).map(({ screen }) => screen);
  expect(Math.min(dark.length, lit.length)).toBeGreaterThan(300);
  expect(Math.min(...lit)).toBeGreaterThan(2 * Math.max(...dark));
  expect(Math.min(...dark)).toBeGreaterThan(0.9 * AMBIENT);
});

test('light comes through a door while it is open, and while its torch burns', () => {
  const world = twoRooms('door');
  const { settle, redAt } = viewOf(world);
  const [[door], [torch]] = [world.maze.plainDoors, world.lights.within(4, 2, 5, 3)];
  const isLitAfter = (change: () => unknown) => {
    change();
    settle();
    return redAt(7.5, 2.5) > 1.5 * AMBIENT;
  };
  expect(isLitAfter(() => {})).toBe(false);
  expect(isLitAfter(() => openTile(world, door, 'plainDoor'))).toBe(true);
  expect(isLitAfter(() => setLight(world, torch, false))).toBe(false);
  expect(isLitAfter(() => setLight(world, torch, true))).toBe(true);
  expect(isLitAfter(() => shutTile(world, door, 'plainDoor'))).toBe(false);
});

test('once the light has caught up with a door, the faces are as if it had always been open', () => {
  const world = twoRooms('door');
  const cells = Array.from({ length: 13 }, (_, at) => at + 1);
  const facesIn = (chunks: Chunks) => cells.map((x) => Object.values(chunks.facesOf(x, 2)).join());
  const chunks = new Chunks(world, new Map());
  const before = facesIn(chunks);
  openTile(world, world.maze.plainDoors[0], 'plainDoor');
  chunks.relight(6.5, 2.5, 8);
  for (let frame = 0; frame < 10; frame++) {
    chunks.catchUp();
    facesIn(chunks);
  }
  expect(facesIn(chunks)).not.toEqual(before);
  expect(facesIn(chunks)).toEqual(facesIn(new Chunks(world, new Map())));
});

test('light comes through a grille', () => {
  const { settle, redAt } = viewOf(twoRooms('grille'));
  settle();
  expect(redAt(7.5, 2.5)).toBeGreaterThan(1.5 * AMBIENT);
});

test('a lamp lights the passage outside its room, and not the far side of a wall, until it goes out', () => {
  const world = twoRooms('door');
  const { settle, redAt } = viewOf(world);
  const [passage, beyond] = [
    { x: 10.2, y: 5.5 },
    { x: 15.5, y: 2.5 },
  ];
  settle();
  const before = [passage, beyond].map(({ x, y }) => redAt(x, y));
  setLamp(world, world.guardians[0], true);
  settle();
  expect([lightAt(world, passage) > EDGE_LIGHT, lightAt(world, beyond)]).toEqual([true, 0]);
  expect(redAt(passage.x, passage.y)).toBeGreaterThan(1.5 * before[0]);
  expect(redAt(beyond.x, beyond.y)).toBe(before[1]);
  setLamp(world, world.guardians[0], false);
  settle();
  expect(redAt(passage.x, passage.y)).toBe(before[0]);
});

test('a shadow falls away from the torch, and there is none in the dark', () => {
  const world = twoRooms('door');
  const lights = world.lights.within(0, 0, 30, 7);
  expect(castAt(world, lights, { x: 2.5, y: 2.5 })).toMatchObject({ way: { x: -1, y: 0 }, strength: 1 });
  expect(castAt(world, lights, { x: 7.5, y: 2.5 })).toBeUndefined();
});

test('smoke closes the view inside its cloud, but not through a wall or once it has cleared', () => {
  const world = twoRooms('door');
  world.clouds.push({ x: 5.5, y: 1.5, burstAt: 0, clearsAt: 400 });
  expect([4.5, 7.5, 1.5].map((x) => smokeAt(world, { x, y: 1.5 }))).toEqual([1, 0, 0]);
  world.tick = 400;
  expect(smokeAt(world, { x: 4.5, y: 1.5 })).toBe(0);
});
