// A hunter's mind: what it is told, and what its body makes of its orders.
import { describe, expect, test } from 'vitest';
import { angleBetween, DEGREE, distance } from '../../../../src/core/math.ts';
import type {
  HunterKit,
  HunterMind,
  HunterSenses,
} from '../../../../src/labyrinth/rules/agents/hunter-mind.ts';
import { careful } from '../../../../src/labyrinth/rules/bots/careful.ts';
import { roomsMaze } from '../mazes.ts';
import { createWorld } from '../../../../src/labyrinth/rules/create-world.ts';
import { BLIND, DAYLIGHT, freeScene, IMMORTAL, onEverySeed, Scene, scene } from '../scene.ts';
import { always, play } from './play.ts';

const beginner: HunterMind = () => (senses) => {
  const [foe] = senses.seen;
  return foe ? { face: foe, fire: true } : { goTo: senses.goal, pace: 'sneak' };
};

test(
  'a mind of four lines wins a simple maze',
  onEverySeed(() => {
    const staged = freeScene(`
      +-----------+-------+
      |C          |  G   T|
      |     +     +       |
      |     |             |
      +-----+-------------+`);
    play(staged, 60, beginner);
    expect(staged.world.outcome).toBe('won');
  }),
);

describe('the senses', () => {
  const ROOM = `
    +-----------------+
    |                 |
    |>    C   > X >  T|
    |H      >        I|
    +-----------------+`;
  const FACE_EAST = always({ face: { x: 17.5, y: 2.5 } });

  test('come ten times a second, and a mind that returns nothing stands still', () => {
    const staged = scene(ROOM, BLIND);
    const told = play(staged, 1, always());
    expect(told.map(({ time }) => Math.round(time * 10))).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
    expect(told.at(-1)!.self).toEqual(told[0].self);
  });

  test('show the working guardians on the screen, nearest first, and none behind the hunter or a crate', () => {
    const staged = scene(ROOM, BLIND);
    const seen = () => play(staged, 1, FACE_EAST).at(-1)!.seen;
    expect(seen()).toMatchObject([
      { id: 3, kind: 'sentinel', x: 8.5, y: 3.5, alertness: 'calm', aiming: false },
      { id: 1 },
    ]);
    staged.kill(staged.world.guardians[1]);
    expect(seen().map(({ id }) => id)).not.toContain(1);
  });

  test('tell of a guardian behind that notices the hunter, and then of its wind-up and its shot', () => {
    const told = play(
      scene('+--------+\n|>   C  T|\n+--------+', DAYLIGHT),
      4,
      always({ face: { x: 9, y: 1.5 } }),
    );
    expect(told.flatMap(({ seen }) => seen)).toEqual([]);
    expect(told.flatMap(({ watchers }) => watchers)[0].bearing).toBeCloseTo(Math.PI);
    expect(told.flatMap(({ heard }) => heard.map(({ cause }) => cause))).toEqual(
      expect.arrayContaining(['wind-up', 'shot']),
    );
  });

  test('list an item until it is taken, and a torch until it is shot out', () => {
    const staged = scene('+--------+\n|C S  I T|\n+--------+');
    const told = play(
      staged,
      8,
      () =>
        ({ pickups: [item], torches: [torch] }) =>
          item ? { goTo: item } : torch && { face: torch, fire: true, weapon: 'crossbow' },
    );
    expect(told[0]).toMatchObject({
      pickups: [{ kind: 'weapon', weapon: 'scattergun', x: 3.5 }],
      torches: [{}],
    });
    expect(told.at(-1)).toMatchObject({ pickups: [], torches: [], self: { ammunition: { scattergun: 14 } } });
  });

  test('name each errand in turn', () => {
    const staged = scene('+-------+\n|Y C R T|\n+-------+');
    const told = play(staged, 20, beginner);
    expect([...new Set(told.map(({ goal }) => `${goal.kind} ${goal.x}`))]).toEqual([
      'key 1.5',
      'treasure 7.5',
    ]);
  });

  test('are plain data that shares nothing with the world, and the kit does not say where guardians start', () => {
    const world = createWorld(roomsMaze({ width: 50, height: 36, seed: 1 }), {
      seed: 1,
      overrides: IMMORTAL,
    });
    let kit!: HunterKit;
    const copies: HunterSenses[] = [];
    const told = play(new Scene(world), 30, (given) => {
      const think = careful((kit = given));
      return (senses) => (copies.push(structuredClone(senses)), think(senses));
    });
    expect(told.some(({ seen }) => seen.length > 0)).toBe(true);
    expect(told).toStrictEqual(copies);
    expect(kit.maze.guardians).toEqual(world.guardians.map(({ kind }) => ({ kind })));
  });
});

test('the careful bot plays the same game when its senses and orders are copied on their way', () => {
  const copying: HunterMind = (kit) => {
    const think = careful(kit);
    return (senses) => structuredClone(think(structuredClone(senses)));
  };
  const maze = roomsMaze({ width: 50, height: 36, seed: 2 });
  const [direct, copied] = [careful, copying].map((mind) =>
    play(new Scene(createWorld(maze, { seed: 1 })), 30, mind),
  );
  expect(copied).toEqual(direct);
});

describe('the orders', () => {
  const HALL = `
    +-----------+--+
    |C    |     *  |
    |     *     +--+
    |     |       T|
    |              |
    +--------------+`;

  test.each([
    ['round a cracked wall that it need not break', { x: 8.2, y: 2.7 }, 0],
    ['straight through cracked walls once it must break one', { x: 14.5, y: 1.5 }, 2],
  ])('`goTo` goes %s, and stops there', (_, goTo, broken) => {
    const staged = scene(HALL);
    play(staged, 15, always({ goTo }));
    expect(distance(staged.hunter, goTo)).toBeLessThan(0.11);
    expect([staged.hunter.speed, staged.events('tile-opened').length]).toEqual([0, broken]);
  });

  test('`goTo` takes the corner of a cell, even against a wall', () => {
    const staged = scene('+-------+\n|C     T|\n+-------+');
    play(staged, 3, always({ goTo: { x: 4, y: 1 } }));
    expect(distance(staged.hunter, { x: 4, y: 1 })).toBeLessThan(0.4);
  });

  test('`goTo` stays put where there is no way', () => {
    const staged = scene('+-------+\n|T C  | |\n+-------+');
    play(staged, 3, always({ goTo: { x: 7.5, y: 1.5 } }));
    expect(staged.hunter).toMatchObject({ x: 3.5, y: 1.5 });
  });

  test('`goTo` opens what it can even while facing elsewhere, and plays no cabinet for a mere short cut', () => {
    const forced = scene('+---------+\n|A C * R T|\n+---------+');
    play(forced, 30, () => (senses) => ({ goTo: senses.goal, face: { x: 4, y: 0 } }));
    const free = scene('+-----+\n|AC RT|\n|+ ++ |\n|+    |\n+-----+');
    play(free, 30, beginner);
    expect([forced, free].map(({ world }) => [world.outcome, world.cabinetsWon.size])).toEqual([
      ['won', 1],
      ['won', 0],
    ]);
  });

  test('`use` starts the cabinet in reach', () => {
    const staged = scene('+------+\n|AC R T|\n+------+');
    play(staged, 2, always({ face: { x: 1.5, y: 1.5 }, use: true }));
    expect(staged.world.cabinetsWon.size).toBe(1);
  });

  test.each([2, 5, 8])('`throwAt` drops a pebble %i cells away', (gap) => {
    const staged = scene('+-------------+\n|C           T|\n+-------------+');
    const throwAt = { x: 1.5 + gap, y: 1.5 };
    play(staged, 2, always({ throwAt }));
    expect(distance(staged.events('pebble-landed')[0].at, throwAt)).toBeLessThan(0.5);
  });

  test('no order turns the hunter faster than 300° a second', () => {
    const staged = scene(HALL);
    const turns: number[] = [];
    const { hunter } = staged;
    const jittery: HunterMind = (kit) => () => ({ face: { x: kit.random() * 3, y: kit.random() * 3 } });
    play(staged, 30, jittery, () =>
      turns.push(Math.abs(angleBetween(hunter.previous.heading, hunter.heading)) * 60),
    );
    expect(Math.max(...turns)).toBeGreaterThan(200 * DEGREE);
    expect(Math.max(...turns)).toBeLessThan(301 * DEGREE);
  });

  test('no mind has a steady hand: a far guardian that stands still is sometimes missed', () => {
    const inside = `C${' '.repeat(14)}>  T`;
    const wall = `+${'-'.repeat(inside.length)}+`;
    const staged = scene(`${wall}\n|${inside}|\n${wall}`, {
      ...BLIND,
      ...IMMORTAL,
      'guardian.health': 1e9,
      'crossbow.endless': 1,
      'crossbow.reload': 0.2,
      'guardian.runSpeed': 0.2,
      'guardian.walkSpeed': 0.2,
    });
    play(staged, 20, beginner);
    const { shots, hits } = staged.world.tally;
    expect(hits / shots).toBeGreaterThan(0.2);
    expect(hits / shots).toBeLessThan(0.9);
  });
});
