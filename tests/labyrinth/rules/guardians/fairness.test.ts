// A mind learns nothing of a hunter that its body has not noticed, and nothing from another mind.
import { expect, test } from 'vitest';
import { distance } from '../../../../src/core/math.ts';
import { Random } from '../../../../src/core/random.ts';
import type { GuardianMind } from '../../../../src/labyrinth/rules/agents/guardian-mind.ts';
import { openTile } from '../../../../src/labyrinth/rules/barriers.ts';
import { createWorld } from '../../../../src/labyrinth/rules/create-world.ts';
import { makeNoise } from '../../../../src/labyrinth/rules/guardians/alertness.ts';
import { builtInMind } from '../../../../src/labyrinth/rules/guardians/mind/mind.ts';
import { setLight } from '../../../../src/labyrinth/rules/pieces/torches.ts';
import { centreOf } from '../../../../src/labyrinth/rules/space/grid.ts';
import { walkToHunter } from '../../../../src/labyrinth/rules/space/hearing.ts';
import { isClear } from '../../../../src/labyrinth/rules/space/sight.ts';
import { WAY } from '../../../../src/labyrinth/rules/space/ways.ts';
import type { World } from '../../../../src/labyrinth/rules/world.ts';
import { compile, roomsMaze } from '../mazes.ts';
import { DAYLIGHT, IMMORTAL, Scene, scene } from '../scene.ts';

/** Wide enough for the hunter to be remote from some guardians and not from others. */
const MAZES = [1, 2, 3].map((seed) => roomsMaze({ width: 90, height: 40, guardians: 10, seed }));
const SEEDS = Array.from({ length: 20 }, (_, seed) => seed);

/** Puts the hunter on some cell that no guardian can see, even after its next step. */
function hide(play: Scene, random: Random) {
  const { guardians, terrain, paths, maze } = play.world;
  for (;;) {
    const cell = { x: random.integer(0, maze.width - 1), y: random.integer(0, maze.height - 1) };
    const { x, y } = centreOf(cell);
    if (paths.ways.tiles[cell.y * maze.width + cell.x] !== WAY.open || distance(cell, maze.treasure) < 2)
      continue;
    const isInView = guardians.some(
      (guardian) =>
        distance(guardian, { x, y }) < 35 &&
        [-0.2, 0, 0.2].some((dx) =>
          [-0.2, 0, 0.2].some((dy) => isClear(terrain, guardian.x + dx, guardian.y + dy, x, y)),
        ),
    );
    if (!isInView) return play.spirit(cell.x, cell.y);
  }
}

/**
 * Every order of a game in which the hunter is fought for two seconds, and then hides somewhere new on
 * every tick. Only the hiding places depend on `hideouts`. A noise and a death keep the garrison busy.
 */
function ordersOf(mindFor: (peek: () => World) => GuardianMind, seed: number, hideouts: number) {
  const orders: unknown[][] = [];
  const guardianMind: GuardianMind = (kit) => {
    const think = mindFor(() => play.world)(kit);
    return (senses) => {
      const given = think(senses);
      orders.push([senses.time, senses.self.id, given]);
      return given;
    };
  };
  // A trail is something to notice, and these jumps would leave one.
  const overrides = { ...IMMORTAL, ...DAYLIGHT, 'hound.scent': 0 };
  const play = new Scene(createWorld(MAZES[seed % MAZES.length], { seed, overrides, guardianMind }));
  const { world } = play;
  const [first, second, third] = world.guardians;
  const random = new Random(hideouts);
  play.spirit(Math.floor(first.x), Math.floor(first.y));
  play.play(2);
  hide(play, random);
  play.play(14, {}, () => {
    hide(play, random);
    // As the sound does. It changes which distance fields are kept.
    if (world.tick % 30 === 0) walkToHunter(world, world.hunter.x, world.hunter.y);
    if (world.tick === 300) makeNoise(world, second, 10, 'heard');
    if (world.tick === 400) play.kill(third);
  });
  return orders;
}

test("moving an unnoticed hunter changes no guardian's orders", () => {
  const done = new Set();
  for (const seed of SEEDS) {
    const [here, there] = [1, 2].map((hideouts) => ordersOf(() => builtInMind, seed, hideouts));
    expect(JSON.stringify(here) === JSON.stringify(there), `seed ${seed}`).toBe(true);
    for (const [, , orders] of here) done.add((orders as { doing: string }).doing);
  }
  expect([...done]).toEqual(
    expect.arrayContaining(['attack', 'chase', 'search', 'investigate', 'guard', 'patrol']),
  );
});

test('it does change those of a mind that peeks, even at nothing but how far the hunter is', () => {
  const peeking =
    (peek: () => World): GuardianMind =>
    (kit) => {
      const think = builtInMind(kit);
      return (senses) => {
        if (distance(senses.self, peek().hunter) < 44) kit.random();
        return think(senses);
      };
    };
  for (const seed of SEEDS.slice(0, 3))
    expect(JSON.stringify(ordersOf(peeking, seed, 1)) === JSON.stringify(ordersOf(peeking, seed, 2))).toBe(
      false,
    );
});

test('a mind is asked ten times a second, however far the hunter is', () => {
  const asked = MAZES[0].guardians.map(() => 0);
  const guardianMind: GuardianMind = () => (senses) => {
    if (senses.time > 1) asked[senses.self.id]++;
    return {};
  };
  const play = new Scene(createWorld(MAZES[0], { seed: 1, guardianMind }));
  play.play(3);
  expect(play.world.guardians.some((guardian) => distance(guardian, play.hunter) > 60)).toBe(true);
  expect(new Set(asked)).toEqual(new Set([20]));
});

const HALL = `
  +--------------------+
  |C             <   T |
  |              <     |
  +--------------------+`;

test('a hunter in view is not in the senses until noticed, and the kit does not say where they start', () => {
  const told: unknown[] = [];
  const guardianMind: GuardianMind = (kit) => (senses) =>
    void told.push(...senses.seen, senses.lead, 'hunter' in kit.maze);
  const play = scene(HALL, { ...DAYLIGHT, 'sight.noticeTime': 5 }, { guardianMind });
  play.play(2);
  expect(play.guardian).toMatchObject({ seesHunter: true, alertness: 'calm' });
  expect(told.filter(Boolean)).toEqual([]);
  play.until(() => play.guardian.alertness !== 'calm');
  expect(told).toContainEqual({ x: 1.5, y: 1.5 });
});

test('senses and orders are plain data, and nothing in them changes afterwards', () => {
  const kept: [object, string][] = [];
  const guardianMind: GuardianMind = (kit) => {
    const think = builtInMind(kit);
    return (senses) => {
      const both = { senses, orders: think(senses) };
      kept.push([both, JSON.stringify(both)]);
      return both.orders;
    };
  };
  const play = scene(HALL.replace('<', 'D'), { ...DAYLIGHT, ...IMMORTAL }, { guardianMind });
  play.play(6, { forward: 0.3, pace: 'run' });
  play.kill(play.guardian);
  play.play(1);
  for (const [both, then] of kept) {
    expect(both).toEqual(JSON.parse(then));
    expect(both).toStrictEqual(structuredClone(both));
  }
});

test("one mind's draws shift neither another's nor any body's dice", () => {
  function play(greed: number) {
    const draws: number[] = [];
    const guardianMind: GuardianMind = (kit) => (senses) => {
      if (senses.self.id === 1) draws.push(kit.random());
      else for (let draw = 0; draw < greed; draw++) kit.random();
      return { face: senses.seen[0], fire: true };
    };
    const staged = scene(HALL, { ...DAYLIGHT, ...IMMORTAL }, { guardianMind });
    const { world } = staged;
    staged.play(15);
    expect(world.tally.guardianShots).toBeGreaterThan(5);
    return [draws, world.tally, world.guardians.map(({ potential }) => potential)];
  }
  expect(play(3)).toEqual(play(0));
});

test('a kit tells of an open door or a dark torch only where the guardian can see it', () => {
  const ask = (drawing: string) => {
    let kit!: Parameters<GuardianMind>[0];
    const guardianMind: GuardianMind = (given) => ((kit = given), () => undefined);
    const { world } = new Scene(
      createWorld(compile(`O = door\nlighting = lit\n${drawing}`), { seed: 1, guardianMind }),
    );
    const [west, east] = [
      { x: 2.5, y: 1.5 },
      { x: 7.5, y: 1.5 },
    ];
    const lit = kit.lightAt(east);
    expect([kit.isClear(west, east), lit > 0]).toEqual([false, true]);
    openTile(world, world.maze.plainDoors[0], 'plainDoor');
    for (const source of world.lights.within(0, 0, 99, 99)) setLight(world, source, false);
    return { seesThrough: kit.isClear(west, east), seesTheDark: kit.lightAt(east) < lit };
  };
  const rooms = (upper: string, lower: string) =>
    `+----+----+\n|C   O  ${upper} |\n|    |   T|\n+----+----+\n|   ${lower}     |\n+---------+`;
  expect(ask(rooms('G', ' '))).toEqual({ seesThrough: true, seesTheDark: true });
  expect(ask(rooms(' ', 'G'))).toEqual({ seesThrough: false, seesTheDark: false });
});
