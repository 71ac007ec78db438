// How the platformer's hero answers the keys, on the ground and in the air.
import { expect, test } from 'vitest';
import { TILE } from '../../../src/arcade/platformer/rules/tuning.ts';
import { hold, peak, scene, sky } from './scene.ts';

function standing(drawing: string, tuning = {}) {
  const world = scene(drawing, tuning);
  hold(world, 1);
  return world;
}

const FLAT = `${sky(6, 9)} @........ #########`;

test('the hero jumps from rest, and not again in mid-air', () => {
  const world = standing(FLAT);
  expect(hold(world, 1, 'jump')).toEqual(['jump']);
  expect([
    ...hold(world, 1),
    ...hold(world, 2, 'jump'),
    ...hold(world, 1),
    ...hold(world, 2, 'jump'),
  ]).toEqual([]);
});

test.each([
  [0.1, 5, true],
  [0.1, 6, false],
  [0, 0, false],
])('with a grace of %d s, %i ticks after leaving a ledge, a jump works: %s', (graceSeconds, ticks, works) => {
  const world = standing(`${sky(2, 9)} @........ ##....... ${sky(6, 9)}`, { graceSeconds });
  while (world.hero.body.resting) hold(world, 1, 'right');
  hold(world, ticks, 'right');
  expect(hold(world, 1, 'right', 'jump').includes('jump')).toBe(works);
});

test('running and jumping combine, and left and right cancel', () => {
  const world = standing(FLAT);
  hold(world, 10, 'left', 'right');
  expect(world.hero.body.vx).toBe(0);
  hold(world, 10, 'right', 'jump');
  expect(world.hero.body.vx).toBeGreaterThan(200);
  expect(world.hero.body.vy).toBeLessThan(-300);
});

test('a held jump clears three tiles but not four, and a tap is a hop', () => {
  const held = standing(FLAT);
  expect(Math.floor((peak(held, held.hero.shape, 40, 'jump') + held.tuning.nudge) / TILE)).toBe(3);
  const tapped = standing(FLAT);
  hold(tapped, 1, 'jump');
  expect(peak(tapped, tapped.hero.shape, 40)).toBeLessThan(1.2 * TILE);
});

test('a jump pressed just before landing counts, one pressed long before does not, and holding does not repeat it', () => {
  const drop = `.. @. ${sky(3, 2)} ##`;
  const measure = scene(drop);
  while (!hold(measure, 1).includes('land'));
  const pressedEarly = (ticks: number) => {
    const world = scene(drop);
    hold(world, measure.ticks - ticks);
    return hold(world, 120, 'jump').filter((kind) => kind === 'jump').length;
  };
  expect([pressedEarly(6), pressedEarly(12)]).toEqual([1, 0]);
});

test('the hero is nudged past a ceiling corner that he barely clips', () => {
  const height = (overlap: number) => {
    const world = standing(`${sky(3, 3)} ..# ... .@. ###`);
    world.hero.shape.x = 2 * TILE - world.hero.shape.halfWidth + overlap;
    return peak(world, world.hero.shape, 30, 'jump') / TILE;
  };
  expect(height(8)).toBeGreaterThan(3);
  expect(height(14)).toBeLessThan(1);
});

test('the hero is nudged onto a ledge that he barely misses', () => {
  const reaches = (short: number) => {
    const world = scene('.... .@.. ..## .... ....');
    const { shape, body } = world.hero;
    Object.assign(shape, { x: 2 * TILE - shape.halfWidth - 1, y: shape.y + short });
    body.vx = 275;
    hold(world, 10, 'right');
    return shape.x > 2 * TILE;
  };
  expect([reaches(8), reaches(14)]).toEqual([true, false]);
});
