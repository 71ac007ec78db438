// What each of the platformer's pieces does when the hero meets it.
import { expect, test } from 'vitest';
import { TILE } from '../../../src/arcade/platformer/rules/tuning.ts';
import { bottomOf } from '../../../src/arcade/platformer/rules/world.ts';
import { find, hold, scene, sky } from './scene.ts';

test.each([
  ['across', `${sky(1, 9)} ..@...... ..M----.. ${sky(2, 9)}`],
  ['up and down', `${sky(2, 5)} ..|.. ..|.. ..|@. ..M.. .....`],
])('a platform carries the hero %s, at rest all the way', (_, drawing) => {
  const world = scene(drawing);
  const deck = find(world, 'platform').shape;
  hold(world, 5);
  const offset = world.hero.shape.x - deck.x;
  let travelled = 0;
  for (let tick = 0; tick < 200; tick++) {
    hold(world, 1);
    travelled += Math.hypot(deck.x - deck.lastX, deck.y - deck.lastY);
    expect(world.hero.body.resting).toBe(true);
    expect(bottomOf(world.hero.shape)).toBeCloseTo(deck.y - deck.halfHeight);
    expect(world.hero.shape.x - deck.x).toBeCloseTo(offset);
  }
  expect(travelled).toBeGreaterThan(8 * TILE);
});

test.each([
  ['C', true],
  ['c', false],
  ['.', false],
])('with "%s" pushed onto its plate, a gate opens: %s', (crate, opens) => {
  const world = scene(`${sky(2, 8)} @${crate}....G. ###_#### ########`);
  expect(hold(world, 150, 'right').includes('gate')).toBe(opens);
  expect(world.hero.shape.x > 7 * TILE).toBe(opens);
});

test('a fall goes back to the checkpoint, keeps the coins, and puts back the crates beyond it', () => {
  const world = scene(`${sky(1, 12)} @o!.C......^ ############`);
  const block = find(world, 'block');
  expect(hold(world, 60, 'right')).toEqual(['coin', 'checkpoint']);
  expect(block.shape.x).toBeGreaterThan(block.home.x + 20);
  expect([...hold(world, 1, 'retry'), ...hold(world, 40)]).toEqual(['hurt', 'return']);
  expect(world).toMatchObject({ coins: 1, falls: 1 });
  expect([world.hero.shape.x, block.shape.x]).toEqual([2.5 * TILE, block.home.x]);
});

test.each([
  ['spikes', '.... @..^ ####', 'hurt'],
  ['a crab', '...... @...k. ######', 'hurt'],
  ['the sea', '.... @... #~~~ #~~~', 'splash'],
])('walking into %s is a fall', (_, drawing, event) => {
  expect(hold(scene(drawing), 45, 'right')[0]).toBe(event);
});

test('landing on a crab beats it', () => {
  expect(hold(scene('... .@. ... ... #k# ###'), 120)).toEqual(['stomp', 'land']);
});

test('a crate that falls in the sea comes back', () => {
  const world = scene('..... @c... ##~~~ ##~~~');
  const { shape, body, home } = find(world, 'basket');
  body.vx = 600;
  expect(hold(world, 40)).toContain('splash');
  expect(shape.x).toBe(home.x);
});

test('a timed level is lost when its time runs out', () => {
  const world = scene('.. @. ##', { timeLimit: 1 });
  hold(world, 90);
  expect(world).toMatchObject({ outcome: 'lost', ticks: 60 });
});
