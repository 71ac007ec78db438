// How a garrison splits into defenders and hunters.
import { describe, expect, test } from 'vitest';
import { distance } from '../../../../src/core/math.ts';
import { createWorld } from '../../../../src/labyrinth/rules/create-world.ts';
import { indexOf } from '../../../../src/labyrinth/rules/space/grid.ts';
import { roomsMaze } from '../mazes.ts';
import { BLIND, currentSeed, freeScene, onEverySeed, Scene } from '../scene.ts';

/** A garrison that notices nothing, so that only its instincts move it. */
function garrison(guardians: number, overrides = {}, seed = currentSeed()) {
  const maze = roomsMaze({ width: 60, height: 40, guardians, seed });
  const kinds = maze.guardians.map((guardian) => ({ ...guardian, kind: 'sentinel' as const }));
  return new Scene(
    createWorld({ ...maze, guardians: kinds }, { seed, overrides: { ...BLIND, ...overrides } }),
  );
}

function inRole({ world }: Scene, role: string) {
  return world.guardians.filter((guardian) => guardian.health > 0 && guardian.role === role);
}

test.each([2, 3, 4, 11, 50])(
  'a full garrison of %i fills both roles, and never leaves the treasure alone',
  onEverySeed((size) => {
    const play = garrison(size);
    play.play(3);
    play.play(40, {}, () => {
      if (inRole(play, 'defend').length === 0 || inRole(play, 'hunt').length === 0)
        throw new Error('A role is empty.');
    });
    expect(inRole(play, 'defend').length).toBeLessThanOrEqual(Math.ceil(size / 2));
  }, 5),
);

test(
  'a lone guardian defends',
  onEverySeed(() => {
    const play = garrison(1);
    play.play(30);
    expect([play.guardian.role, play.thoughts()]).toEqual(['defend', []]);
  }),
);

test(
  'as the garrison thins, the last few fall back and defend',
  onEverySeed(() => {
    const play = garrison(11);
    play.play(10);
    for (const guardian of [...inRole(play, 'defend'), ...inRole(play, 'hunt')].slice(0, 9))
      play.kill(guardian);
    play.play(20);
    expect(inRole(play, 'defend')).toHaveLength(2);
  }),
);

test(
  'when the defenders die, others turn back within 3 seconds',
  onEverySeed(() => {
    const play = garrison(11);
    play.play(10);
    for (const guardian of inRole(play, 'defend')) play.kill(guardian);
    expect(play.until(() => inRole(play, 'defend').length >= 2)).toBeLessThan(3);
  }),
);

test(
  'between the thresholds a guardian keeps its role, and past them it changes',
  onEverySeed(() => {
    const play = garrison(11);
    const { guardians } = play.world;
    let roles = guardians.map(({ role }) => role);
    play.play(60, {}, () => {
      const expected = guardians.map(({ potential }, id) =>
        potential > 0.25 ? 'hunt' : potential < 0.1 ? 'defend' : roles[id],
      );
      roles = guardians.map(({ role }) => role);
      if (roles.join() !== expected.join()) expect(roles).toEqual(expected);
    });
  }, 5),
);

test(
  'each guardian weighs its role once a second, and not all on the same tick',
  onEverySeed(() => {
    const play = garrison(11, { 'protection.noise': 0.2 });
    const { guardians } = play.world;
    let before = guardians.map(({ potential }) => potential);
    const perTick: number[] = [];
    play.play(5, {}, () => {
      perTick.push(guardians.filter(({ potential }, id) => potential !== before[id]).length);
      before = guardians.map(({ potential }) => potential);
    });
    expect(perTick.reduce((sum, count) => sum + count) / 11).toBeCloseTo(5, 0);
    expect(Math.max(...perTick)).toBeLessThan(5);
  }),
);

test(
  'a guardian with no way to the treasure stays out of the count',
  onEverySeed(() => {
    const play = freeScene(
      `
    +-----------+---+
    |C     G   T|G G|
    +-----------+---+`,
      BLIND,
    );
    play.play(20);
    expect(play.world.guardians.map(({ role }) => role)).toEqual(['defend', 'hunt', 'hunt']);
    expect(play.world.garrison.protection).toBe(play.guardian.protection);
  }),
);

describe.each([1, 2, 3, 4])('over five minutes with eleven guardians (seed %i)', (seed) => {
  const play = garrison(11, {}, seed);
  const { world } = play;
  const visited = new Set<number>();
  const blockOf = ({ x, y }: { x: number; y: number }) => Math.floor(y / 10) * 6 + Math.floor(x / 10);
  const posted: number[] = [];
  play.play(300, {}, () => {
    if (world.tick % 60 !== 0) return;
    for (const hunting of inRole(play, 'hunt')) visited.add(blockOf(hunting));
    const atPosts = inRole(play, 'defend').filter(
      (guardian) =>
        guardian.speed === 0 && world.garrison.defence.walkFrom(indexOf(world.terrain, guardian)) < 20,
    );
    if (world.tick > 30 * 60) posted.push(atPosts.length);
  });

  test('roles do change, but under twice a minute per guardian', () => {
    const changes = play.events('mind-changed').length;
    expect(changes).toBeGreaterThan(0);
    expect(changes / 11 / 5).toBeLessThan(2);
  });

  test('defenders hold posts around the treasure, apart from each other', () => {
    // All may be on the move for a moment, as one takes over from another.
    expect(posted.filter((count) => count === 0).length / posted.length).toBeLessThan(0.03);
    expect(posted.reduce((sum, count) => sum + count) / posted.length).toBeGreaterThan(2);
    const [first, second] = inRole(play, 'defend');
    expect(distance(first.goal, second.goal)).toBeGreaterThanOrEqual(2);
  });

  test('hunters spread over the whole maze', () => {
    expect(visited.size).toBe(24);
  });
});
