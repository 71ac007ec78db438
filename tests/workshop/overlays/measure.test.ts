// The overlays say what happens in the game.
import { expect, it } from 'vitest';
import { compileMaze } from '../../../maze-compiler/compile.ts';
import { idleCommand } from '../../../src/labyrinth/rules/command.ts';
import { createWorld } from '../../../src/labyrinth/rules/create-world.ts';
import { makeNoise } from '../../../src/labyrinth/rules/guardians/alertness.ts';
import { canSeeHunter } from '../../../src/labyrinth/rules/guardians/senses.ts';
import { updateCondition } from '../../../src/labyrinth/rules/hunter/condition.ts';
import { step } from '../../../src/labyrinth/rules/step.ts';
import { CONE_GRADES, type Layer, type Question } from '../../../src/workshop/overlays/layer.ts';
import { measure } from '../../../src/workshop/overlays/measure.ts';
import { Rehearsal } from '../../../src/workshop/overlays/rehearsal.ts';

const MAZE = compileMaze(`lighting = drawn
! = torch
O = door
. = beat
~ = carpet
Z = warden asleep
v = sentinel facing east

+---+------------+-----+
| C O ..G..     !|  Z  |
+---+        X   O  ~  |
    +------------+  T  |
    |v           +-----+
    +------------+`).maze!;
const AREA = { x: 0, y: 0, width: MAZE.width, height: MAZE.height };
const rehearsal = new Rehearsal(MAZE, { seed: 1 });

function layerOf(question: Question, area = AREA) {
  const work = measure(rehearsal, area, question);
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

const gradeAt = ({ grades, area, detail }: Layer, x: number, y: number) =>
  grades[
    Math.floor((y + 0.5 - area.y) * detail) * area.width * detail + Math.floor((x + 0.5 - area.x) * detail)
  ];

it('the cones show exactly where a hunter would be seen, also after the slider has gone back', () => {
  layerOf({ overlay: 'cones', seconds: 9 });
  const { grades, detail } = layerOf({ overlay: 'cones', seconds: 5 });
  const world = createWorld(MAZE, { seed: 1 });
  while (world.tick < 300) step(world, idleCommand());
  const isSeen = Array.from(grades, (_, sample) => {
    const across = MAZE.width * detail;
    const place = { x: ((sample % across) + 0.5) / detail, y: (Math.floor(sample / across) + 0.5) / detail };
    if (world.terrain.tiles[Math.floor(place.y) * MAZE.width + Math.floor(place.x)] !== 0) return false;
    world.hunter.standAt(place);
    updateCondition(world);
    return world.guardians.some((guardian) => guardian.state === 'awake' && canSeeHunter(world, guardian));
  });
  expect(Array.from(grades, (grade) => grade === CONE_GRADES.seen)).toEqual(isSeen);
  expect(new Set(grades).size).toBe(3);
});

it('a cell is watched always, at times or never, and never by a sleeper or far off in the dark', () => {
  const watched = layerOf({ overlay: 'watched' });
  expect([gradeAt(watched, 6, 4), gradeAt(watched, 15, 4), gradeAt(watched, 21, 1)]).toEqual([5, 1, 1]);
  expect([2, 3, 4]).toContain(gradeAt(watched, 5, 1));
});

it('the light of a part of the maze is that of the whole', () => {
  const part = layerOf({ overlay: 'light' }, { x: 4, y: 1, width: 14, height: 2 });
  const whole = layerOf({ overlay: 'light' });
  for (let x = 4; x < 18; x++) expect(gradeAt(part, x, 1)).toBe(gradeAt(whole, x, 1));
  expect(gradeAt(part, 16, 1)).toBeGreaterThan(5);
  expect([gradeAt(part, 5, 1), gradeAt(part, 13, 2)]).toEqual([1, 0]);
});

it('a noise is shown to reach just the guardians that it disturbs', () => {
  const counts = [6, 11, 16, 21].map((x) => {
    const layer = layerOf({ overlay: 'noise', noise: 'pebble', from: { x, y: 2 } });
    const world = createWorld(MAZE, { seed: 1 });
    makeNoise(world, { x: x + 0.5, y: 2.5 }, world.parameters['noise.pebble'], 'heard');
    const hearers = world.guardians.filter(({ heard }) => heard.length > 0);
    expect(layer.guardians.map(({ kind }) => kind)).toEqual(hearers.map(({ kind }) => kind));
    expect(MAZE.guardians.map((each) => gradeAt(layer, each.x, each.y) > 0)).toEqual(
      world.guardians.map((guardian) => hearers.includes(guardian)),
    );
    return hearers.length;
  });
  expect(Math.min(...counts)).toBe(1);
  expect(layerOf({ overlay: 'noise', noise: 'run', from: { x: 20, y: 2 } }).range).toBe(0);
  expect(layerOf({ overlay: 'noise', noise: 'run', from: { x: 0, y: 0 } }).range).toBeUndefined();
});
