// The platformer's physics: how forces act on light and heavy bodies.
import { expect, test } from 'vitest';
import { addFriction, addGravity, applyForces } from '../../../src/arcade/platformer/rules/systems/forces.ts';
import { PHYSICS, TILE } from '../../../src/arcade/platformer/rules/tuning.ts';
import { find, hold, peak, scene, sky } from './scene.ts';

test('components are plain data', () => {
  const { entities } = scene('..... @oRM- k_SGC #####');
  expect(structuredClone(entities)).toStrictEqual(entities);
});

test('forces add up, are applied as a = F ÷ m, and are cleared', () => {
  const world = scene('... @.C ...');
  const { body } = find(world, 'block');
  body.forceX = 7800;
  body.forceY = -1300;
  addGravity(world);
  expect(body.forceY).toBe(130 * PHYSICS.gravity - 1300);
  applyForces(world);
  expect(body.vx).toBeCloseTo(1);
  expect(body.vy).toBeCloseTo((PHYSICS.gravity - 10) / 60);
  expect([body.forceX, body.forceY]).toEqual([0, 0]);
});

test('forces act before collisions: a push into a wall is spent within its tick', () => {
  const world = scene('... @C# ###');
  const { body, shape } = find(world, 'block');
  body.forceX = 1e7;
  hold(world, 1);
  expect(shape.x + shape.halfWidth).toBe(2 * TILE);
  expect(body).toMatchObject({ vx: 0, forceX: 0 });
});

test('a heavy and a light body fall alike', () => {
  const world = scene(`..... @.c.C ${sky(8, 5)}`);
  const [basket, block] = [find(world, 'basket'), find(world, 'block')];
  expect(block.body.mass).toBeGreaterThan(6 * basket.body.mass);
  hold(world, 24);
  expect(block.body.vy).toBeCloseTo(PHYSICS.gravity * 0.4);
  expect(basket.body.vy).toBeCloseTo(block.body.vy);
  expect(basket.shape.y).toBeCloseTo(block.shape.y);
});

test('an infinite mass never moves, whatever pushes it', () => {
  const world = scene('..... ..... @.G._ #####');
  const { body, shape, home } = find(world, 'gate');
  body.forceX = 1e12;
  hold(world, 90, 'right');
  expect(body).toMatchObject({ mass: Infinity, vx: 0, vy: 0 });
  expect(shape).toMatchObject(home);
  expect(world.hero.shape.x).toBe(shape.x - shape.halfWidth - world.hero.shape.halfWidth);
});

test('only a collision that pushes a body up marks it as resting', () => {
  const world = scene('... ... @.c ... ###');
  const { body } = find(world, 'basket');
  Object.assign(body, { vx: 900, vy: -900 });
  while (body.vy < 0) hold(world, 1);
  // It has met the wall, and has just been stopped by the ceiling.
  expect(body).toMatchObject({ vx: 0, vy: 0, resting: false });
  hold(world, 30);
  expect(body.resting).toBe(true);
  body.vy = -300;
  hold(world, 1);
  expect(body.resting).toBe(false);
});

test('friction opposes horizontal velocity, in proportion to it, on resting bodies only', () => {
  const world = scene('... @.c ###');
  const { body } = find(world, 'basket');
  const friction = (vx: number, resting: boolean) => {
    Object.assign(body, { vx, vy: 50, resting, forceX: 0, forceY: 0 });
    addFriction(world);
    expect(body.forceY).toBe(0);
    return body.forceX;
  };
  const unit = friction(-1, true);
  expect(unit).toBeGreaterThan(0);
  expect([friction(100, true), friction(300, true), friction(300, false)]).toEqual([
    -100 * unit,
    -300 * unit,
    0,
  ]);
});

test('the hero runs fastest on ice and slowest on sand, and slides furthest on ice', () => {
  const [sand, stone, ice] = [':', '#', '%'].map((ground) => {
    const world = scene(`${sky(1, 50)} @${sky(1, 49)} ${ground.repeat(50)}`);
    hold(world, 120, 'right');
    const [speed, x] = [world.hero.body.vx, world.hero.shape.x];
    hold(world, 120);
    return { speed, slide: world.hero.shape.x - x };
  });
  expect([sand.speed, stone.speed].map(Math.round)).toEqual([135, 275]);
  expect(ice.speed).toBeGreaterThan(450);
  expect(stone.slide).toBeLessThan(TILE / 2);
  expect(ice.slide).toBeGreaterThan(5 * TILE);
});

test('a crate is pushed at the speed that the two masses share', () => {
  for (const [glyph, kind, mass] of [
    ['c', 'basket', 20],
    ['C', 'block', 130],
  ] as const) {
    const world = scene(`${sky(1, 14)} @${glyph}${sky(1, 12)} ${'#'.repeat(14)}`);
    hold(world, 60, 'right');
    expect(find(world, kind).body.vx).toBeCloseTo((275 * 60) / (60 + mass), 0);
  }
});

test('a spring throws a light body higher than a heavy one', () => {
  const height = (glyph: string, kind: string) => {
    const world = scene(`${sky(10, 3)} ..${glyph} @.S ###`);
    return peak(world, find(world, kind).shape, 60) / TILE + 1;
  };
  expect(height('C', 'block')).toBeLessThan(2.5);
  expect(height('c', 'basket')).toBeGreaterThan(7);
});

test('rising air lifts the hero, and not a block', () => {
  const world = scene(`${'AAAAA '.repeat(6)} A@ACA #####`);
  expect(peak(world, world.hero.shape, 60)).toBeGreaterThan(4 * TILE);
  expect(find(world, 'block').body.resting).toBe(true);
});

test('a raft holds its own weight, sinks under the hero, and rises when he has gone', () => {
  const world = scene(`...... .@.... .R..R. ${sky(8, 6)}`);
  const [loaded, empty] = world.entities.filter(({ kind }) => kind === 'raft');
  hold(world, 90);
  const sunk = loaded.shape.y;
  expect(sunk - loaded.home.y).toBeGreaterThan(2 * TILE);
  expect(world.hero.body.resting).toBe(true);
  expect(empty.shape.y).toBeCloseTo(empty.home.y);
  hold(world, 90, 'right');
  expect(loaded.shape.y).toBeLessThan(sunk - TILE);
});

test('a balloon lifts the hero while jump is held, and bursts in the end', () => {
  const world = scene(`${sky(14, 2)} B. .. @. ##`);
  hold(world, 1);
  expect(peak(world, world.hero.shape, 150, 'jump')).toBeGreaterThan(10 * TILE);
  expect(hold(world, 120, 'jump')).toEqual(['pop']);
});
