// What touches what, pixel by pixel, and the lives that it costs.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { CREATURES } from '../../../src/arcade/invaders/rules/creatures.ts';
import { readShape, touches, type Placed } from '../../../src/arcade/invaders/rules/shape.ts';
import { BUNKER, HARPOON } from '../../../src/arcade/invaders/rules/things.ts';
import { addMissile, play, scene } from './scene.ts';

describe('two sprites', () => {
  const ring = { x: 0, y: 0, shape: readShape('WWWWW W...W W...W W...W WWWWW') };
  const dot = (x: number) => ({ x, y: 0, shape: readShape('W') });

  it('touch only where their opaque pixels overlap, whatever their boxes do', () => {
    const found = [0, 5, 5.1, 14.9, 15].map((x) => touches(ring, dot(x)));
    expect(found).toEqual([false, false, true, true, false]);
  });

  it('whose boxes are apart have no pixel read', () => {
    const unread = {
      columns: 1,
      rows: 1,
      get pixels(): Uint8Array {
        throw new Error('A pixel was read.');
      },
    };
    expect(touches({ x: 15, y: 0, shape: unread }, ring)).toBe(false);
  });

  it('touch exactly when a test of every pair of pixels says so', () => {
    const centres = ({ x, y, shape: { columns, rows, pixels } }: Placed) =>
      [...pixels.keys()]
        .filter((i) => pixels[i])
        .map((i) => [
          x + ((i % columns) - (columns - 1) / 2) * 5,
          y + (Math.floor(i / columns) - (rows - 1) / 2) * 5,
        ]);
    const at = fc.integer({ min: -80, max: 80 }).map((halves) => halves / 2);
    const shape = fc.constantFrom(HARPOON, ...CREATURES.crab.poses, ...CREATURES.ray.poses);
    const placed = fc.record({ x: at, y: at, shape });
    const property = fc.property(placed, placed, (a, b) => {
      const others = centres(b);
      const overlap = centres(a).some(([x, y]) =>
        others.some(([u, v]) => Math.abs(x - u) < 5 && Math.abs(y - v) < 5),
      );
      return touches(a, b) === overlap;
    });
    fc.assert(property, { seed: 1, numRuns: 400 });
  });
});

describe('a missile', () => {
  it.each(['ally', 'enemy'] as const)(
    'of the %s erases the bunker’s touching pixels, at a life each',
    (side) => {
      const state = scene();
      // Over columns 2 to 4 of row 5, with a hole over column 3.
      const missile = addMissile(state, side, { x: 150 + 17.5, y: 545 + 27.5 }, 10, 'W.W');
      play(state, 3);
      const erased = state.bunkers.map(({ shape }) =>
        [...shape.pixels.keys()].filter((i) => shape.pixels[i] !== BUNKER.pixels[i]),
      );
      expect(erased).toEqual([[5 * 20 + 2, 5 * 20 + 4], [], []]);
      expect(missile.lives).toBe(8);
    },
  );

  it('bores through a bunker in the end, shot after shot', () => {
    const state = play(scene(), 20, { fire: true });
    expect(state.missiles.every(({ y }) => y > 545)).toBe(true);
    while (state.ticks < 600 && !state.missiles.some(({ y }) => y < 500)) play(state, 1, { fire: true });
    expect(state.tally.shots).toBeLessThan(9);
    expect(state.tally.shots).toBeGreaterThan(2);
  });

  it.each([
    [1, 3, 0, 2],
    [5, 3, 2, 0],
    [2, 2, 0, 0],
  ])('of %d lives on a ship of %d leaves them %d and %d', (missileLives, shipLives, ...left) => {
    const state = scene([[2, shipLives, 'crab']]);
    const [enemy] = state.enemies;
    const missile = addMissile(state, 'ally', enemy, missileLives);
    play(state, 1);
    expect([missile.lives, enemy.lives]).toEqual(left);
  });

  it('from an ordinary enemy has one life, and so costs the player one', () => {
    const state = play(scene([[1, 1, 'jellyfish']], { fireProbability: 60, bunkerCount: 0 }), 1);
    expect(state.missiles).toMatchObject([{ lives: 1 }]);
    expect(play(state, 180).ship.lives).toBe(2);
  });

  it('dies with any missile of the other side that it meets, whatever their lives', () => {
    const state = scene();
    addMissile(state, 'ally', { x: 50, y: 300 }, 5);
    addMissile(state, 'enemy', { x: 52, y: 302 }, 2);
    expect(play(state, 1).missiles).toEqual([]);
  });

  it('ignores the ships and missiles of its own side', () => {
    const state = scene();
    for (const ship of [state.ship, state.ship, state.enemies[0], state.enemies[0]])
      addMissile(state, ship.side, ship);
    play(state, 2);
    expect([state.ship, ...state.enemies, ...state.missiles].map(({ lives }) => lives)).toEqual([
      3, 1, 1, 1, 1, 1, 1,
    ]);
  });
});
