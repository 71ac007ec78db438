// The camera: how it follows the hunter between ticks, and honours the settings.
import { expect, test } from 'vitest';
import { type Command, idleCommand } from '../../../src/labyrinth/rules/command.ts';
import { JAR_HEIGHT } from '../../../src/labyrinth/rules/dimensions.ts';
import { step } from '../../../src/labyrinth/rules/step.ts';
import { HunterEye } from '../../../src/labyrinth/view/hunter-eye.ts';
import type { Input } from '../../../src/platform/input/controls.ts';
import type { Settings } from '../../../src/platform/settings.ts';
import { worldOf } from '../rules/mazes.ts';
import { room } from './scenery/support.ts';

function watch(motion = 1, maze = room(30, 3)) {
  const world = worldOf(maze);
  const eye = new HunterEye(world.hunter);
  const look = { right: 0, up: 0 };
  const settings = { fieldOfView: 90, bob: motion, shake: motion } as Settings;
  const draw = (blend = 1, aspect = 16 / 9) => {
    eye.move({ blend, seconds: 1 / 60, input: { look } as unknown as Input }, settings, aspect);
    eye.standBack(world);
    return eye;
  };
  const tick = (command: Partial<Command>) => {
    step(world, { ...idleCommand(), ...command });
    eye.afterTick(world.events);
    Object.assign(look, { right: 0, up: 0 });
  };
  tick({});
  draw();
  return { hunter: world.hunter, look, draw, tick };
}

test('the mouse turns the view before the next tick, and that tick does not pull it back', () => {
  const { look, draw, tick } = watch();
  Object.assign(look, { right: 0.3, up: 0.1 });
  expect(draw(0.5)).toMatchObject({ heading: 0.3, pitch: 0.1 });
  tick({ heading: 0.3, pitch: 0.1 });
  expect(draw(0)).toMatchObject({ heading: expect.closeTo(0.3), pitch: expect.closeTo(0.1) });
});

test('walking, and a turn by keys, are blended between ticks', () => {
  const { hunter, draw, tick } = watch();
  tick({ heading: 0.2, forward: 1 });
  expect(draw(0.5)).toMatchObject({ heading: expect.closeTo(0.1), x: (hunter.previous.x + hunter.x) / 2 });
});

test('running and firing move the head, unless bob and shake are off', () => {
  const poses = [1, 0].map((motion) => {
    const { draw, tick } = watch(motion);
    const seen = Array.from({ length: 60 }, () => {
      tick({ forward: 1, pace: 'run', fire: true });
      const { z, heading, pitch, roll, spreadX } = draw();
      return [z, heading, pitch, roll, spreadX].join();
    });
    return new Set(seen).size;
  });
  expect(poses).toEqual([60, 1]);
});

test('the field of view is as set on a 16:9 screen, and a wider one sees more', () => {
  const { draw } = watch();
  expect(draw().spreadX).toBeCloseTo(1);
  expect(draw(1, 32 / 9).spreadX).toBeCloseTo(2);
  expect(draw(1, 9 / 16).spreadY).toBeCloseTo(1);
});

test('a dead hunter falls to the floor', () => {
  const { hunter, draw } = watch();
  hunter.health = 0;
  expect(Array.from({ length: 60 }, () => draw().z).at(-1)).toBeLessThan(0.3);
});

test('pressed against a shut door, the eye stands half a cell back, along its line of sight', () => {
  const { hunter, draw, tick } = watch(0, 'D = door red\nK = key red\n+---+-+\n|KC D |\n+-+T+-+\n  +-+');
  for (let ticks = 0; ticks < 60; ticks++) tick({ forward: 1 });
  expect([hunter.x, draw().x]).toEqual([expect.closeTo(3.72), expect.closeTo(3.52)]);

  for (let ticks = 0; ticks < 2; ticks++) tick({ heading: 0.6, pitch: 0.3 });
  const eye = draw();
  const back = Math.hypot(hunter.x - eye.x, hunter.y - eye.y);
  expect(Math.atan2(hunter.y - eye.y, hunter.x - eye.x)).toBeCloseTo(0.6);
  expect(Math.atan2(hunter.shape.eye - eye.z, back)).toBeCloseTo(0.3);
});

test('leaning rolls the head that way', () => {
  const { draw, tick } = watch();
  const rolls = [1, -1, 0].map((lean) => {
    for (let ticks = 0; ticks < 40; ticks++) {
      tick({ lean });
      draw();
    }
    return draw().roll;
  });
  expect(rolls).toEqual([expect.closeTo(0.16), expect.closeTo(-0.16), expect.closeTo(0)]);
});

test('the eye climbs over the rim of a jar and back, with no jump', () => {
  const { hunter, draw, tick } = watch(0, 'U = jar\n+----+\n|CU  |\n|   T|\n+----+');
  const use = () =>
    Array.from({ length: 50 }, (_, ticks) => {
      tick({ use: ticks === 0 });
      const { x, z } = draw();
      return { x, z };
    });
  const start = hunter.x;
  const path = [...use(), ...use()];
  expect(path[49]).toEqual({ x: start + 1, z: expect.closeTo(JAR_HEIGHT + 0.08) });
  expect(path[99]).toEqual({ x: start, z: hunter.shape.eye });
  const steps = path.slice(1).map(({ x, z }, index) => Math.hypot(x - path[index].x, z - path[index].z));
  expect(Math.max(...steps)).toBeLessThan(0.2);
});
