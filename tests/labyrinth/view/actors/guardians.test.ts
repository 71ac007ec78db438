// The guardians' models, read from their file and posed as the game does it, agree with the rules.
import { readFileSync } from 'node:fs';
import { NullEngine } from '@babylonjs/core/Engines/nullEngine';
import { Scene } from '@babylonjs/core/scene';
import { describe, expect, test } from 'vitest';
import { GUARDIAN_KINDS, type GuardianKind } from '../../../../maze-compiler/maze.ts';
import { buildTerrain } from '../../../../maze-compiler/terrain.ts';
import { Random } from '../../../../src/core/random.ts';
import { KINDS } from '../../../../maze-compiler/kinds.ts';
import { SQUEEZED } from '../../../../src/labyrinth/rules/guardians/jostle.ts';
import { indexOf, placeAt } from '../../../../src/labyrinth/rules/space/grid.ts';
import { slide } from '../../../../src/labyrinth/rules/space/slide.ts';
import { keepOutOfWalls } from '../../../../src/labyrinth/view/actors/clearance.ts';
import { type Motion, POSES, STILL } from '../../../../src/labyrinth/view/actors/gait.ts';
import { readModels } from '../../../../src/labyrinth/view/actors/load-models.ts';
import { VERTEX } from '../../../../src/labyrinth/view/actors/geometry.ts';
import type { Model } from '../../../../src/labyrinth/view/actors/model.ts';
import { Transform } from '../../../../src/labyrinth/view/actors/transform.ts';
import { scatterPieces, SETTLING_SECONDS } from '../../../../src/labyrinth/view/actors/wreck.ts';
import { floorCells, rubble } from '../../rules/mazes.ts';
import { draw } from '../../rules/scene.ts';

const models = await readModels(readFileSync('assets/models/guardians.glb'), new Scene(new NullEngine()));

/** At the origin, facing +x, so that +y is its right. */
function posed(kind: GuardianKind, motion: Partial<Motion> = {}) {
  POSES[kind](models[kind].rest(), { ...STILL, ...motion });
  return models[kind].place(new Transform().stand(0, 0, 0, 0));
}

function pointsOf({ geometry, joints }: Model, { vertices } = geometry) {
  return Array.from({ length: vertices.length / VERTEX.size }, (_, index) => {
    const [right, up, ahead, joint] = vertices.subarray(index * VERTEX.size);
    return new Transform().copy(joints[joint].place).move(right, up, ahead);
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
  const model = posed(kind).place(new Transform().stand(fallen.x, fallen.y, 0, fallen.heading));
  scatterPieces(model, fallen, CORRIDOR, age);
  return pointsOf(model);
}

function headingOf({ axes }: Transform) {
  return Math.atan2(axes[7], axes[6]);
}

describe.each(GUARDIAN_KINDS)('a %s', (kind) => {
  const { height, eye } = KINDS[kind].shape;

  test('stands on the floor, as tall as it is to a shot', () => {
    const heights = pointsOf(posed(kind)).map(({ z }) => z);
    expect(Math.abs(Math.min(...heights))).toBeLessThan(0.03);
    expect(Math.abs(Math.max(...heights) - height)).toBeLessThan(0.13);
  });

  test('has its eye where the rules see from, looking where they look', () => {
    const { place } = posed(kind, { headTurn: 0.8 }).joint.eye;
    expect(Math.abs(place.z - eye)).toBeLessThan(0.12);
    expect(headingOf(place)).toBeCloseTo(0.8, 1);
  });

  test('points its weapon ahead when it aims', () => {
    expect(Math.abs(headingOf(posed(kind, { ready: 1, aim: 1 }).joint.muzzle.place))).toBeLessThan(0.2);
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
      const centre = placeAt({ x: 0, y: 0 }, terrain, random.pick(floorCells(terrain)));
      slide(terrain, centre, SQUEEZED, random.between(-1, 1), random.between(-1, 1));
      const [ready, aim] = random.pick([
        [0, 0],
        [random.next(), 0],
        [1, random.next()],
        [1, 1],
      ]);
      const model = posed(kind, { ready, aim, pace: random.next(), phase: random.between(0, 7) });
      model.place(new Transform().stand(centre.x, centre.y, 0, random.between(0, 7)));
      keepOutOfWalls(model, centre, terrain);
      const part = model.joints.indexOf(model.joint.weapon ?? model.joint.jaw);
      const points = pointsOf(model).filter(
        (_, at) => model.geometry.vertices[at * VERTEX.size + VERTEX.joint] === part,
      );
      // A graze does not show.
      const isBuried = ({ x, y }: Transform) =>
        [-0.04, 0.04].every((dx) =>
          [-0.04, 0.04].every((dy) => terrain.tiles[indexOf(terrain, { x: x + dx, y: y + dy })]),
        );
      expect(points.length).toBeGreaterThan(0);
      expect(points.filter(isBuried).length, `trial ${trial}`).toBe(0);
    }
  });

  test('keeps its height and breadth at a distance, with far fewer triangles', () => {
    const model = posed(kind);
    const far = model.version(0.11, false);
    expect(far.indices.length).toBeLessThan(model.geometry.indices.length / 2.5);
    for (const side of [({ z }: Transform) => z, ({ y }: Transform) => y, ({ y }: Transform) => -y]) {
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
    new Transform().copy(shield.place).move(...shield.shape.centre);
  expect(Math.abs(middle(posed('warden', { ready: 1 })).y)).toBeLessThan(0.1);
  expect(middle(posed('warden', { ready: 1, aim: 1 })).y).toBeLessThan(-0.4);
});
