// How guardians get about, in tight places and far from the hunter.
import { describe, expect, test } from 'vitest';
import { distance } from '../../../../src/core/math.ts';
import { ticksIn } from '../../../../src/core/time.ts';
import { type Command, idleCommand } from '../../../../src/labyrinth/rules/command.ts';
import { createWorld } from '../../../../src/labyrinth/rules/create-world.ts';
import { alert } from '../../../../src/labyrinth/rules/guardians/alertness.ts';
import { step } from '../../../../src/labyrinth/rules/step.ts';
import type { World } from '../../../../src/labyrinth/rules/world.ts';
import { corridorMaze, roomsMaze } from '../mazes.ts';
import { BLIND, currentSeed, draw, IMMORTAL, onEverySeed, Scene, scene } from '../scene.ts';
import { createInspector, createWanderer, SPAN } from './inspector.ts';

test.each(['G', 'W'])(
  'a sentinel squeezes past a %s in a corridor one cell wide',
  onEverySeed((other) => {
    const play = scene(
      `
    +-----------------+
    |C  >    ${other}       T|
    +-----------------+`,
      BLIND,
    );
    const inspector = createInspector(play.world);
    alert(play.world, play.guardian, 'heard', { x: 16.5, y: 1.5 });
    play.play(10, {}, inspector.afterTick);
    expect(play.guardian.x).toBeGreaterThan(15);
    expect(inspector.faults).toEqual([]);
  }),
);

const KNOT = draw(`
  +-----------+--------+
  |C  X  G  1 | D   2  |
  | X   X     *   X  W |
  |2  X   +-+ +-+  X   |
  +-+ +---+ |K  1  G   |
  | G   D   +-+ +----+ |
  |  X X  G     |T  G  |
  +-------------+------+`);

describe.each([
  ['rooms', roomsMaze({ width: 50, height: 36, guardians: 12, seed: 1 })],
  ['corridors one cell wide', corridorMaze(21, 8, 1)],
  ['a knot of crates and teleporters', KNOT],
])('among %s', (_, maze) => {
  function inspect(world: World, seconds: number, hunter: () => Command) {
    const { faults, afterTick } = createInspector(world);
    for (let tick = 0; tick < ticksIn(seconds); tick++) {
      step(world, hunter());
      afterTick();
    }
    return { faults, shots: world.tally.guardianShots };
  }

  test(
    'nobody on their rounds freezes, jitters, sticks or ends up inside anything',
    onEverySeed(() => {
      const world = createWorld(maze, { seed: currentSeed(), overrides: { 'hound.scent': 0 } });
      // Once the game is over, they carry on as if there were no hunter.
      world.outcome = 'lost';
      expect(inspect(world, 60, idleCommand).faults).toEqual([]);
    }, 5),
  );

  // A crowd pressed into a corner does tremble now and then: in under one span of a thousand.
  test('in a long brawl nobody freezes or leaves the floor, and any other fault is rare', () => {
    const overrides = { ...IMMORTAL, 'guardian.health': 400 };
    const games = [1, 2, 3].map((seed) =>
      inspect(createWorld({ ...maze, goal: 'carry' }, { seed, overrides }), 120, createWanderer(seed)),
    );
    const faults = games.flatMap((game) => game.faults);
    const spans = (games.length * maze.guardians.length * ticksIn(120)) / SPAN;
    expect(faults.filter((fault) => /frozen|in a wall/.test(fault))).toEqual([]);
    expect(faults.length / spans).toBeLessThan(0.01);
    for (const { shots } of games) expect(shots).toBeGreaterThan(5);
  });
});

test(
  'guardians far from the hunter still patrol and keep both roles',
  onEverySeed(() => {
    const play = new Scene(
      createWorld(roomsMaze({ width: 200, height: 200, guardians: 60, seed: 1 }), { seed: currentSeed() }),
    );
    const far = play.world.guardians.filter((guardian) => distance(guardian, play.hunter) > 80);
    play.play(15);
    expect(far.length).toBeGreaterThan(30);
    expect(new Set(far.map(({ role }) => role))).toEqual(new Set(['defend', 'hunt']));
    for (const guardian of far.filter(({ role }) => role === 'hunt'))
      expect(guardian.walked).toBeGreaterThan(5);
  }, 2),
);
