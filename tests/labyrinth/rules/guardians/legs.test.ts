// How guardians get about, in tight places and far from the hunter.
import { expect, test } from 'vitest';
import { distance } from '../../../../src/core/math.ts';
import { ticksIn } from '../../../../src/core/time.ts';
import { createWorld } from '../../../../src/labyrinth/rules/create-world.ts';
import { alert } from '../../../../src/labyrinth/rules/guardians/alertness.ts';
import { step } from '../../../../src/labyrinth/rules/step.ts';
import { corridorMaze, roomsMaze } from '../mazes.ts';
import { BLIND, currentSeed, draw, IMMORTAL, onEverySeed, Scene, scene } from '../scene.ts';
import { createInspector, createWanderer } from './inspector.ts';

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

test.each([
  ['rooms', roomsMaze({ width: 50, height: 36, guardians: 12, seed: 1 })],
  ['corridors one cell wide', corridorMaze(21, 8, 1)],
  ['a knot of crates and teleporters', KNOT],
])(
  'in two minutes among %s, nobody freezes, jitters, sticks or ends up inside anything',
  onEverySeed((_, maze) => {
    const world = createWorld(
      { ...maze, goal: 'carry' },
      { seed: currentSeed(), overrides: { ...IMMORTAL, 'guardian.health': 400 } },
    );
    const { faults, afterTick } = createInspector(world);
    const wander = createWanderer(currentSeed());
    for (let tick = 0; tick < ticksIn(120); tick++) {
      step(world, wander());
      afterTick();
    }
    expect(faults).toEqual([]);
    expect(world.tally.guardianShots).toBeGreaterThan(5);
  }, 6),
);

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
  }, 5),
);
