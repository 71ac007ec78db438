// What a guardian's body makes of the orders of any mind.
import { expect, test } from 'vitest';
import { angleBetween, distance } from '../../../../src/core/math.ts';
import type {
  GuardianKit,
  GuardianOrders,
  GuardianSenses,
} from '../../../../src/labyrinth/rules/agents/guardian-mind.ts';
import { createWorld } from '../../../../src/labyrinth/rules/create-world.ts';
import { windingMaze } from '../mazes.ts';
import { BLIND, DAYLIGHT, freeScene, IMMORTAL, Scene, scene } from '../scene.ts';

const HALL = `
  +--------------------+
  |C         <         |
  |                  T |
  +--------------------+`;
const FIGHT = { ...DAYLIGHT, ...IMMORTAL };

function obeying(think: (senses: GuardianSenses, kit: GuardianKit) => GuardianOrders | undefined) {
  return { guardianMind: (kit: GuardianKit) => (senses: GuardianSenses) => think(senses, kit) };
}

test('with no orders it stands still, and stops once they end', () => {
  const play = scene(
    HALL,
    BLIND,
    obeying(({ time, treasure }) => (time > 1 && time < 3 ? { goTo: treasure } : undefined)),
  );
  play.play(1);
  expect(play.guardian.walked).toBe(0);
  play.play(2.2);
  const { walked } = play.guardian;
  play.play(2);
  expect(walked).toBeGreaterThan(1);
  expect(play.guardian.walked).toBe(walked);
});

test('it runs and turns no faster than it can', () => {
  const play = scene(
    HALL,
    BLIND,
    obeying(({ time }) => ({ goTo: { x: time % 4 < 2 ? 20.5 : 5.5, y: 1.5 }, pace: 100 })),
  );
  const { guardian } = play;
  let [speed, turn] = [0, 0];
  play.play(8, {}, () => {
    speed = Math.max(speed, guardian.speed);
    turn = Math.max(turn, Math.abs(angleBetween(guardian.previous.heading, guardian.heading)) * 60);
  });
  expect(speed).toBeCloseTo(guardian.traits.runSpeed);
  expect(turn).toBeLessThanOrEqual(guardian.traits.turnSpeed);
});

test('it fires only in a fight, after its wind-up, and with its feet planted', () => {
  const play = scene(
    HALL,
    FIGHT,
    obeying(() => ({ fire: true, goTo: { x: 1.5, y: 1.5 } })),
  );
  play.until(() => play.guardian.windUp > 0);
  expect(play.thoughts()).toEqual(['glimpsed', 'spotted']);
  const { walked } = play.guardian;
  expect(play.until(() => play.world.tally.guardianShots > 0)).toBeCloseTo(play.guardian.traits.windUp, 1);
  expect(play.guardian.walked).toBe(walked);
});

test('it shouts no sooner than 0.9 s after spotting the hunter', () => {
  const play = scene(
    HALL,
    FIGHT,
    obeying(({ self }) => ({ shout: self.alertness === 'fighting' })),
  );
  play.until(() => play.guardian.alertness === 'fighting');
  expect(play.until(() => play.events('guardian-shouted').length > 0)).toBeCloseTo(0.9, 1);
});

test('an ordered role wins over the potential, for as long as it is ordered', () => {
  const play = freeScene(
    HALL.replace('<', 'G'),
    BLIND,
    obeying(({ time }) => (time < 3 ? { role: 'hunt' } : {})),
  );
  play.play(2.9);
  expect(play.thoughts()).toEqual(['hunting']);
  play.play(2);
  expect(play.thoughts()).toEqual(['hunting', 'defending']);
});

test('it finds the way to a place however far, and gives up one that it cannot reach', () => {
  const maze = windingMaze(15, ' ', { guardian: true });
  const far = { x: 5.5, y: 1.5 };
  const play = new Scene(
    createWorld(maze, { seed: 1, overrides: BLIND, ...obeying(() => ({ goTo: far, pace: 'run' })) }),
  );
  play.until(() => distance(play.guardian, far) < 0.5);
  expect(play.guardian.walked).toBeGreaterThan(100);

  const shutIn = scene(
    '+------+-+\n|C <  T| |\n+------+-+',
    BLIND,
    obeying(() => ({ goTo: { x: 8.5, y: 1.5 } })),
  );
  shutIn.play(4);
  expect([shutIn.guardian.gait.isWalking, shutIn.guardian.walked]).toEqual([false, 0]);
});

test('a detour keeps out of the cells named, and changes no later answer', () => {
  let kit!: GuardianKit;
  scene(
    '+-----+\n|C   <|\n| +-+ |\n|    T|\n+-----+',
    BLIND,
    obeying((_, own) => void (kit = own)),
  ).tick();
  const [from, to, between] = [5.5, 1.5, 3.5].map((x) => ({ x, y: 1.5 }));
  const direct = kit.path(from, to);
  expect(direct).toHaveLength(4);
  expect(kit.detour(from, [to], [between], 20)).toHaveLength(8);
  expect(kit.detour(from, [to, { x: 1.5, y: 3.5 }], [between], 20)).toHaveLength(6);
  expect(kit.detour(from, [to], [between], 7)).toBeUndefined();
  expect(kit.path(from, to)).toEqual(direct);
  for (const place of [from, to, between]) expect(kit.around(place, 20)).toHaveLength(12);
});
