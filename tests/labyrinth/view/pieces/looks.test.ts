// The looks of pieces load what they draw, stand where they should, and keep time with the rules.
import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'node:path';
import { NodeIO } from '@gltf-transform/core';
import { expect, test } from 'vitest';
import { LOCKS } from '../../../../maze-compiler/maze.ts';
import { PIECE_NAMES } from '../../../../maze-compiler/things.ts';
import { SPIKES } from '../../../../src/labyrinth/rules/pieces/spikes.ts';
import { drop } from '../../../../src/labyrinth/rules/pickups.ts';
import type { World } from '../../../../src/labyrinth/rules/world.ts';
import { Model } from '../../../../src/labyrinth/view/actors/model.ts';
import { Nearby } from '../../../../src/labyrinth/view/nearby.ts';
import { PALETTES } from '../../../../src/labyrinth/view/palette.ts';
import { gateLift } from '../../../../src/labyrinth/view/pieces/gate.ts';
import { needlessFiles, piecesIn } from '../../../../src/labyrinth/view/pieces/piece-looks.ts';
import { Pieces } from '../../../../src/labyrinth/view/pieces/pieces.ts';
import { backingOf, hasFace } from '../../../../src/labyrinth/view/pieces/placing.ts';
import { spikesOut } from '../../../../src/labyrinth/view/pieces/spikes.ts';
import { Chunks } from '../../../../src/labyrinth/view/scenery/chunks.ts';
import { SHOWCASE } from '../../../screenshots/showcase.ts';
import { worldOf } from '../../rules/mazes.ts';
import { stoneOf, room } from '../scenery/support.ts';

const ORIGIN = { x: 0, y: 0, z: 0 };

/** By file, the names of the joints of each of its models. */
const JOINTS = await Promise.all(
  readdirSync('assets/models').map(async (file) => {
    const document = await new NodeIO().readBinary(readFileSync(`assets/models/${file}`));
    const roots = document.getRoot().listScenes()[0].listChildren();
    const models = roots.map((root) => {
      const names = [];
      root.traverse((node) => names.push(node.getName()));
      return names;
    });
    return { file: parse(file).name, models };
  }),
);

/** The models that a frame draws, with every cell in view and only the files that the maze loads. */
function framesOf(world: World) {
  const needless = needlessFiles(world.maze);
  const drawn: string[] = [];
  const models = JOINTS.filter(({ file }) => !needless.has(file))
    .flatMap((each) => each.models)
    .map((names) => {
      const shapes = names.map((name, at) => ({ name, parent: at ? 0 : -1, pivot: ORIGIN }));
      return [names[0], new Model(shapes, () => drawn.push(names[0]))];
    });
  const sprites = new Proxy({}, { get: (_, name) => () => (name === 'span' ? 1 : sprites) });
  const nearby = new Nearby(world);
  const eye = { x: world.hunter.x, y: world.hunter.y, z: 1 };
  const now = { blend: 0, step: 0, time: 0 };
  const palette = PALETTES.palace;
  const pieces = new Pieces({
    world,
    eye,
    nearby,
    now,
    palette,
    sprites,
    inView: () => true,
    models: Object.fromEntries(models),
  });
  return () => {
    nearby.follow(eye);
    pieces.drawForemost();
    const foremost = drawn.length;
    pieces.drawRest();
    return { foremost, models: drawn.splice(0) };
  };
}

const withOne = (meaning: string) =>
  worldOf(`goal = carry\nZ = ${meaning}\n${room(7, 4, (x, y) => (y === 3 && x === 4 ? 'Z' : ' '))}`);

test('the showcase has every piece that is new to the heist', () => {
  const shown = piecesIn(worldOf(SHOWCASE).maze);
  expect(PIECE_NAMES.slice(PIECE_NAMES.indexOf('beat')).filter((name) => !shown.includes(name))).toEqual([]);
});

test.each([
  ['door', 'plainDoor'],
  ['gate alarm', 'sign alarm'],
  ['jar', 'jar'],
  ['gong', 'gong'],
  ['loot 500', 'loot'],
  ['smoke', 'smoke'],
  ['note "Hello"', 'note'],
  ['shrine', 'shrine'],
  ['cabinet boss gives medkit', 'cabinet'],
  ['key blue', 'sign blue'],
])('a maze with only a %s loads and draws its %s, and one without does not load it', (meaning, model) => {
  expect(framesOf(withOne(meaning))().models).toContain(model);
  const { file } = JOINTS.find(({ models }) => models.some(([name]) => name === model))!;
  expect(needlessFiles(worldOf(room(5, 2)).maze)).toContain(file);
});

test.each(LOCKS)('a door, a key, a gate, a lever and a plate each bear the sign of %s', (lock) => {
  const legend = ['door', 'key', 'gate', 'lever', 'plate'].map(
    (piece, at) => `${'DKYLP'[at]} = ${piece} ${lock}`,
  );
  const world = worldOf(`${legend.join('\n')}\n+-------------+\n|C K L P D Y T|\n+-------------+`);
  const signs = framesOf(world)().models.filter((name) => name.startsWith('sign'));
  expect(signs).toEqual(Array(5).fill(`sign ${lock}`));
});

test('what a guardian carries shows once it is dropped, and until it is taken', () => {
  const world = withOne('sentinel carries key blue carries loot 20');
  const frame = framesOf(world);
  expect(frame().models).not.toContain('loot');
  for (const item of [...world.guardians[0].carries, { kind: 'bolts' }])
    drop(world, item, { x: 3.2, y: 2.7 });
  expect(frame().models).toEqual(expect.arrayContaining(['loot', 'key', 'sign blue', 'bolts']));
  for (const pickup of world.things.near(world.hunter, 9).pickups) world.things.take(pickup);
  expect(frame().models).not.toContain('loot');
});

test('a field of one piece leaves room for the guardians, and for a piece beyond it', () => {
  const world = worldOf(
    `lighting = drawn\nV = shrine\nO = gong\n${room(36, 30, (x, y) => (x === 36 && y === 30 ? 'O' : 'V'))}`,
  );
  const { foremost, models } = framesOf(world)();
  expect(foremost).toBeLessThan(20);
  expect(models.length).toBeLessThan(200);
  expect(models).toContain('gong');
});

test('a row of grilles has faces toward the rooms, and none between its cells or against a wall', () => {
  const world = worldOf(': = grille\n+------+\n|C    T|\n+-::-- +\n|      |\n+------+');
  const sidesOf = (x: number) => [0, 1, 2, 3].filter((side) => hasFace(world.terrain, { x, y: 2 }, side));
  expect([sidesOf(2), sidesOf(3)]).toEqual([
    [1, 3],
    [1, 3],
  ]);
});

test('a thing stands at the far end of a recess, and free where there is no wall', () => {
  const { maze } = worldOf('+------+\n|C     +-+\n|        |\n|     T+-+\n+------+');
  expect(
    [
      { x: 8, y: 2 },
      { x: 3, y: 1 },
      { x: 3, y: 2 },
    ].map((cell) => backingOf(maze, cell)),
  ).toEqual([0, 3, -1]);
});

test('a trail is worn in each cell of a round, under its guardian too, and meets the next at their edge', () => {
  const world = worldOf('. = beat\n+-------+\n|C     T|\n| .G..  |\n| .  .  |\n| ....  |\n+-------+');
  const chunks = new Chunks(world, new Map());
  const trailIn = (x: number, y: number) =>
    stoneOf(chunks.facesOf(x, y))
      .flat()
      .filter(({ z }) => z > 0.007 && z < 0.011);
  const round = [
    [2, 2],
    [3, 2],
    [4, 2],
    [5, 2],
    [5, 3],
    [5, 4],
    [4, 4],
    [3, 4],
    [2, 4],
    [2, 3],
  ];
  round.forEach(([x, y], at) => {
    const next = trailIn(...round[(at + 1) % round.length]);
    const shared = trailIn(x, y).filter((a) => next.some((b) => Math.hypot(a.x - b.x, a.y - b.y) < 1e-4));
    expect(shared, `${x}, ${y}`).toHaveLength(2);
  });
  expect(trailIn(3, 3)).toEqual([]);
});

test('spikes are hidden while it is safe, show their tips as a warning, and stand up while they hurt', () => {
  expect([SPIKES.warning + 0.01, -SPIKES.up].map(spikesOut)).toEqual([0, 0]);
  expect(spikesOut(SPIKES.warning / 2)).toBeCloseTo(0.3);
  expect([0, -SPIKES.up / 2].map(spikesOut)).toEqual([1, 1]);
});

test('a rising gate is above the eye of a hunter who runs at it, and a dropped one comes to rest', () => {
  expect([gateLift(false, 0, 5), gateLift(false, 0, 0.2), gateLift(false, Infinity, 5)]).toEqual([0, 1, 1]);
  expect(gateLift(true, 0, 5)).toBe(1);
  expect(gateLift(true, Infinity, 5)).toBeCloseTo(0);
});
