// From the mouse and the keys to the hunter's commands.
import { expect, test } from 'vitest';
import { angleBetween } from '../../src/core/math.ts';
import type { Action } from '../../src/labyrinth/controls.ts';
import { MAX_PITCH } from '../../src/labyrinth/rules/command.ts';
import { step } from '../../src/labyrinth/rules/step.ts';
import { Steering } from '../../src/labyrinth/steering.ts';
import { worldOf } from './rules/mazes.ts';

const HOUND_AHEAD = `
D = hound
+------+
|C D  T|
+------+`;

function steer(text = HOUND_AHEAD) {
  const world = worldOf(text);
  const steering = new Steering(world);
  /** Holds the actions for some ticks, and returns the last command. */
  function hold(strengths: Partial<Record<Action, number>>, ticks = 1, look = { right: 0, up: 0 }) {
    const strength = (action: Action) => strengths[action] ?? 0;
    const isDown = (action: Action) => strength(action) > 0;
    const input = { strength, held: isDown, pressed: isDown, look, buttonName: String };
    for (let tick = 1; tick < ticks; tick++) steering.read(input);
    return { ...steering.read(input) };
  }
  return { world, hunter: world.hunter, hold };
}

test('the mouse turns the hunter by exactly its movement, and never past straight up', () => {
  const { hold } = steer();
  expect(hold({}, 2, { right: 0.25, up: 0.1 })).toMatchObject({ heading: 0.5, pitch: 0.2 });
  expect(hold({}, 1, { right: 0, up: 9 }).pitch).toBe(MAX_PITCH);
});

test('a tap on an arrow turns by under a degree, and holding it turns about in little over a second', () => {
  expect(steer().hold({ turnRight: 1 }).heading).toBeLessThan(Math.PI / 180);
  expect(steer().hold({ turnLeft: 1 }, 75).heading).toBeLessThan(-Math.PI);
});

test('a player on the arrows is aimed down at a hound, and one with the mouse is left alone', () => {
  const { hold } = steer();
  expect(hold({}, 30).pitch).toBe(0);
  hold({ turnRight: 1 });
  expect(hold({}, 30).pitch).toBeCloseTo(Math.atan2(-0.5, 2));
  hold({}, 1, { right: 0, up: 0.5 });
  expect(hold({}, 30).pitch).toBeGreaterThan(0.2);
});

test('the aid gives away no hound behind a wall', () => {
  const { hold } = steer('D = hound\n+------+\n|C T|D |\n+------+');
  hold({ turnRight: 1 });
  expect(hold({}, 30).pitch).toBe(0);
});

test('a player who has looked up at a torch can turn on the spot without losing the pitch', () => {
  const { hold } = steer();
  const { pitch } = hold({ lookUp: 1 }, 20);
  expect(hold({ turnLeft: 1 }, 5).pitch).toBe(pitch);
  expect(hold({ turnLeft: 1, forward: 1 }, 40).pitch).toBe(0);
});

test('a gentle tilt of the stick sneaks, and sneaking wins over running', () => {
  const { hold } = steer();
  expect(hold({ forward: 0.4 }).pace).toBe('sneak');
  expect(hold({ forward: 0.9 }).pace).toBe('walk');
  expect(hold({ forward: 1, run: 1 }).pace).toBe('run');
  expect(hold({ forward: 1, run: 1, sneak: 1 }).pace).toBe('sneak');
});

test('the wheel goes round the weapons that have ammunition', () => {
  const { hunter, hold } = steer();
  hunter.ammunition.lance = 3;
  expect(hold({ nextWeapon: 1 }).weapon).toBe('lance');
  expect(hold({ previousWeapon: 1 }).weapon).toBe('lance');
  hunter.weapon = 'lance';
  expect(hold({ nextWeapon: 1 }).weapon).toBe('crossbow');
  expect(hold({}).weapon).toBeUndefined();
});

test('Lean takes the side that is open and keeps it, unless left or right chooses another', () => {
  const corner = ['+------+', '|     T|', '| +----+', '|C|', '+-+'];
  for (const [rows, side] of [
    [corner, -1],
    [corner.toReversed(), 1],
  ] as const) {
    const { hunter, hold } = steer(rows.join('\n'));
    // Facing east at the wall, just short of its end.
    hunter.standAt({ x: hunter.x, y: hunter.y + 1.3 * side });
    hold({}, 1, { right: -hunter.heading, up: 0 });
    expect(hold({ lean: 1 }, 5).lean).toBe(side);
    expect(hold({ lean: 1, [side > 0 ? 'left' : 'right']: 1 })).toMatchObject({ lean: -side, strafe: 0 });
    expect(hold({ lean: 1 }).lean).toBe(-side);
    expect(hold({ right: 1 })).toMatchObject({ lean: 0, strafe: 1 });
  }
});

test.each([
  ['round, where it stands against a wall', '|T     CU|', Math.PI],
  ['not at all, where it looks down a passage', '|CU     T|', 0],
])('a player who climbs into a jar is turned %s', (_, row, heading) => {
  const { world, hunter, hold } = steer(`U = jar\n+--------+\n${row}\n|        |\n+--------+`);
  step(world, hold({}, 1, { right: -hunter.heading, up: 0 }));
  const turns = Array.from({ length: 60 }, (_each, tick) => {
    step(world, hold({ use: Number(tick === 0) }));
    return Math.abs(angleBetween(hunter.previous.heading, hunter.heading));
  });
  expect(hunter.hiding).toBeDefined();
  expect(angleBetween(heading, hunter.heading)).toBeCloseTo(0);
  expect(Math.max(...turns)).toBeLessThan(0.2);
});
