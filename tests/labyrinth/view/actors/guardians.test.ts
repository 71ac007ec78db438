// The guardians' models, read from their file and posed as the game does it, agree with the rules.
import { readdirSync, readFileSync } from 'node:fs';
import { NullEngine } from '@babylonjs/core/Engines/nullEngine';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { Scene } from '@babylonjs/core/scene';
import { describe, expect, test } from 'vitest';
import { KINDS } from '../../../../maze-compiler/kinds.ts';
import { GUARDIAN_KINDS, type GuardianKind } from '../../../../maze-compiler/maze.ts';
import { buildTerrain } from '../../../../maze-compiler/terrain.ts';
import { Random } from '../../../../src/core/random.ts';
import type { Point } from '../../../../src/labyrinth/rules/events.ts';
import { SQUEEZED } from '../../../../src/labyrinth/rules/guardians/jostle.ts';
import { centreAt, indexOf } from '../../../../src/labyrinth/rules/space/grid.ts';
import { slide } from '../../../../src/labyrinth/rules/space/slide.ts';
import { drawBelongings } from '../../../../src/labyrinth/view/actors/belongings.ts';
import { type Motion, STILL } from '../../../../src/labyrinth/view/actors/gait.ts';
import { GUARDIAN_LOOKS } from '../../../../src/labyrinth/view/actors/guardian-looks.ts';
import { VERTEX } from '../../../../src/labyrinth/view/actors/levels-of-detail.ts';
import { readScripted } from '../../../../src/labyrinth/view/actors/load-models.ts';
import { isScripted } from '../../../../src/labyrinth/view/actors/model-format.ts';
import { Model } from '../../../../src/labyrinth/view/actors/model.ts';
import { Placement } from '../../../../src/labyrinth/view/actors/placement.ts';
import { scatterParts, SETTLING_SECONDS } from '../../../../src/labyrinth/view/actors/wreck.ts';
import { floorCells, rubble, worldOf } from '../../rules/mazes.ts';
import { draw } from '../../rules/scene.ts';

const scratch = new Placement();
const scene = new Scene(new NullEngine());
const files = readdirSync('assets/models').map((name) => ({
  name,
  bytes: readFileSync(`assets/models/${name}`),
}));
const scripted = (
  await Promise.all(
    files.filter(({ bytes }) => isScripted(bytes)).map(({ bytes }) => readScripted(bytes, scene)),
  )
).flat();
/** An imported model has no parts that the view poses. */
const isImported = (kind: GuardianKind) =>
  files.some(({ name, bytes }) => name === `${GUARDIAN_LOOKS[kind].model}.glb` && !isScripted(bytes));

function modelOf(kind: GuardianKind) {
  const { shapes, levels } = scripted.find((each) => each.shapes[0].name === GUARDIAN_LOOKS[kind].model)!;
  return Object.assign(new Model(shapes, () => {}), { levels, geometry: levels.coarsest(0, false) });
}

/** At the origin, facing +x, so that +y is its right. */
function posed(kind: GuardianKind, motion: Partial<Motion> = {}) {
  const model = modelOf(kind);
  GUARDIAN_LOOKS[kind].gait(model, { ...STILL, ...motion });
  return model.place(new Placement().stand(0, 0, 0));
}

function pointsOf({ geometry, joints }: ReturnType<typeof modelOf>, { vertices } = geometry) {
  return Array.from({ length: vertices.length / VERTEX.size }, (_, index) => {
    const vertex = vertices.subarray(index * VERTEX.size);
    const { x, y, z } = scratch
      .copyFrom(joints[vertex[VERTEX.joint]].place)
      .move(vertex[0], vertex[1], vertex[2]);
    return { x, y, z };
  });
}

const CORRIDOR = buildTerrain(
  draw(`
    +-----+
    |C   T|
    +-----+`),
);

/** The points of a guardian that fell in the corridor, with a shoulder against its wall. */
function wreck(kind: GuardianKind, id: number, age: number) {
  const fallen = { x: 3.5, y: 1 + KINDS[kind].shape.radius, heading: id, id };
  const model = posed(kind).place(new Placement().stand(fallen.x, fallen.y, 0, fallen.heading));
  scatterParts(model, fallen, CORRIDOR, age);
  return pointsOf(model);
}

describe.each(GUARDIAN_KINDS.filter((kind) => !isImported(kind)))('a %s', (kind) => {
  const { height, eye } = KINDS[kind].shape;

  test('stands on the floor, as tall as it is to a shot', () => {
    const heights = pointsOf(posed(kind)).map(({ z }) => z);
    expect(Math.abs(Math.min(...heights))).toBeLessThan(0.03);
    expect(Math.abs(Math.max(...heights) - height)).toBeLessThan(0.13);
  });

  test('has its eye where the rules see from, looking where they look', () => {
    const { place } = posed(kind, { headTurn: 0.8 }).joint.eye;
    expect(Math.abs(place.z - eye)).toBeLessThan(0.12);
    expect(place.heading).toBeCloseTo(0.8, 1);
  });

  test('points its weapon ahead when it aims', () => {
    expect(Math.abs(posed(kind, { ready: 1, aim: 1 }).joint.muzzle.place.heading)).toBeLessThan(0.2);
  });

  test('walks down a corridor one cell wide without touching the walls', () => {
    for (let phase = 0; phase < 6.3; phase += 0.5) {
      const sides = pointsOf(posed(kind, { pace: 1, phase })).map(({ y }) => Math.abs(y));
      expect(Math.max(...sides)).toBeLessThan(0.5);
    }
  });

  test('keeps its weapon, or its jaws, out of the walls however it stands', () => {
    const random = new Random(1);
    for (let trial = 0; trial < 300; trial++) {
      const terrain = rubble(random, 7, 0.4);
      const centre = centreAt(terrain, random.pick(floorCells(terrain)));
      slide(terrain, centre, SQUEEZED, random.between(-1, 1), random.between(-1, 1));
      const [ready, aim] = random.pick([
        [0, 0],
        [random.next(), 0],
        [1, random.next()],
        [1, 1],
      ]);
      const model = posed(kind, { ready, aim, pace: random.next(), phase: random.between(0, 7) });
      model.place(new Placement().stand(centre.x, centre.y, 0, random.between(0, 7)));
      GUARDIAN_LOOKS[kind].clearance(model, centre, terrain);
      const part = model.joints.indexOf(model.joint.weapon ?? model.joint.jaw);
      const points = pointsOf(model).filter(
        (_, at) => model.geometry.vertices[at * VERTEX.size + VERTEX.joint] === part,
      );
      // A graze does not show.
      const isBuried = ({ x, y }: Point) =>
        [-0.04, 0.04].every((dx) =>
          [-0.04, 0.04].every((dy) => terrain.tiles[indexOf(terrain, { x: x + dx, y: y + dy })]),
        );
      expect(points.length).toBeGreaterThan(0);
      expect(points.filter(isBuried).length, `trial ${trial}`).toBe(0);
    }
  });

  test('keeps its height and breadth at a distance, with far fewer triangles', () => {
    const model = posed(kind);
    const far = model.levels.coarsest(0.11, false);
    expect(far.indices.length).toBeLessThan(model.geometry.indices.length / 2.5);
    for (const side of [({ z }: Point) => z, ({ y }: Point) => y, ({ y }: Point) => -y]) {
      const reach = (geometry = model.geometry) => Math.max(...pointsOf(model, geometry).map(side));
      expect(reach() - reach(far)).toBeLessThan(0.06);
    }
  });

  test('falls into a heap that is too low to look like cover, and then lies still', () => {
    const heap = (age: number) => wreck(kind, 7, age).map(({ z }) => z);
    expect(Math.max(...heap(0))).toBeGreaterThan(height - 0.2);
    expect(Math.max(...heap(3))).toBeLessThan(0.6);
    expect(wreck(kind, 7, 60)).toEqual(wreck(kind, 7, SETTLING_SECONDS));
  });

  test('leaves its pieces in the corridor, and not in the walls', () => {
    const points = [1, 2, 3, 4, 5, 6].flatMap((id) => wreck(kind, id, SETTLING_SECONDS));
    // The ends of a spear are longer than the corridor is wide.
    expect(points.filter(({ y }) => y < 1 || y > 2).length / points.length).toBeLessThan(0.01);
  });
});

test("a warden's shield covers its front, until it aims", () => {
  const middle = ({ joint: { shield } }: Model) =>
    scratch.copyFrom(shield.place).move(...shield.centre.asArray());
  expect(Math.abs(middle(posed('warden', { ready: 1 })).y)).toBeLessThan(0.1);
  expect(middle(posed('warden', { ready: 1, aim: 1 })).y).toBeLessThan(-0.4);
});

test.each([
  [['eye', 'muzzle'], ['lantern']],
  [
    ['eye', 'muzzle', 'hips'],
    ['purse', 'lantern'],
  ],
  [
    ['eye', 'muzzle', 'hips', 'shinRight'],
    ['pin', 'purse', 'lantern'],
  ],
])('an imported guardian with the nodes %j shows its %j', (nodes, belongings) => {
  const { guardians, hunter } = worldOf('K = sentinel carries loot 20\n+-----+\n|C K T|\n+-----+');
  guardians[0].hasLamp = true;
  const drawn: string[] = [];
  const box = { pivot: Vector3.Zero(), centre: Vector3.Zero(), halfSize: Vector3.One() };
  const shapes = ['idol', ...nodes].map((name, at) => ({ name, parent: at ? 0 : -1, ...box }));
  const models = new Proxy({}, { get: (_, name: string) => new Model(shapes, () => drawn.push(name)) });
  const sprites = new Proxy({}, { get: (_, name) => () => (name === 'span' ? 1 : sprites) });
  const model = new Model(shapes, () => {}).place(new Placement().stand(3.5, 1.5, 0));
  drawBelongings({ models, sprites, eye: hunter, now: { time: 0 } }, guardians[0], model);
  expect(drawn).toEqual(belongings);
});
