// The levels that come with the platformer, played through.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LEVEL_IDS, loadLevel } from '../../../src/arcade/platformer/levels.ts';
import { createRunnerBot } from '../../../src/arcade/platformer/rules/bot/bot.ts';
import { createChallenge, playChallenge } from '../../../src/arcade/platformer/rules/challenge.ts';
import { LAYER, type Shape } from '../../../src/arcade/platformer/rules/components.ts';
import { isSolid, type Level } from '../../../src/arcade/platformer/rules/level.ts';
import { stepWorld } from '../../../src/arcade/platformer/rules/step.ts';
import { PHYSICS, TILE, TIMED } from '../../../src/arcade/platformer/rules/tuning.ts';
import { createWorld, terrainAtPoint, type World } from '../../../src/arcade/platformer/rules/world.ts';
import { FIELD, followHero } from '../../../src/arcade/platformer/view/camera.ts';
import { CHALLENGE_SIGNS, LEVEL_WORDS } from '../../../src/arcade/platformer/words.ts';
import { playOut } from '../../../src/core/rules.ts';
import { hold, scene, sky } from './scene.ts';

test.each(LEVEL_IDS)('the bot finishes %s without a fall, well within the view of an upright phone', (id) => {
  const world = createWorld(loadLevel(id), PHYSICS);
  const { shape } = world.hero;
  const stage = { camera: { x: 0, y: 0 }, view: { width: FIELD.narrowest, height: FIELD.height } };
  const follow = followHero(stage, world);
  let leastRoom = Infinity;
  function stepAndFollow(...[state, command]: Parameters<typeof stepWorld>) {
    stepWorld(state, command);
    follow(shape.x, shape.y, 1 / 60);
    leastRoom = Math.min(leastRoom, shape.x - stage.camera.x, stage.camera.x + stage.view.width - shape.x);
  }
  playOut(world, stepAndFollow, createRunnerBot(world), 60 * 90);
  expect(world).toMatchObject({ outcome: 'won', falls: 0 });
  expect(leastRoom).toBeGreaterThan(TILE);
});

test('the bot wins the challenge in under a third of its time', () => {
  const { won, ticks } = playChallenge();
  expect(won).toBe(true);
  expect(ticks / 60).toBeLessThan(TIMED.timeLimit / 3);
});

test('each sign has its words', () => {
  const signsIn = ({ pieces }: Level) => pieces.filter(({ kind }) => kind === 'sign').length;
  for (const id of LEVEL_IDS) expect(LEVEL_WORDS[id].signs).toHaveLength(signsIn(loadLevel(id)));
  expect(CHALLENGE_SIGNS).toHaveLength(signsIn(createChallenge().level));
});

/** Beyond the level there is only stone, so this also catches a shape that has left it. */
function isInWall(world: World, { x, y, halfWidth, halfHeight }: Shape) {
  return [-1, 0, 1].some((across) =>
    [-1, 0, 1].some((down) =>
      isSolid(terrainAtPoint(world, x + across * (halfWidth - 0.01), y + down * (halfHeight - 0.01))),
    ),
  );
}

const speed = fc.constantFrom(-1, -0.4, 0, 0.4, 1).map((share) => share * PHYSICS.topSpeed);
const kicks = fc.array(
  fc.record({ vx: speed, vy: speed, keys: fc.subarray(['left', 'right', 'jump'] as const) }),
  { minLength: 15, maxLength: 15 },
);

test('no body enters a wall or leaves its level, at any speed up to the top', () => {
  const levels = LEVEL_IDS.map(loadLevel);
  fc.assert(
    fc.property(fc.constantFrom(...levels), fc.nat(), kicks, (level, start, moves) => {
      const world = createWorld(level, PHYSICS);
      const places = world.entities.filter(({ kind }) => kind === 'checkpoint');
      world.hero.runner.checkpoint = places[start % places.length].shape.entity;
      hold(world, 1, 'retry');
      return moves.every(({ vx, vy, keys }) => {
        for (const { body } of world.bodies) Object.assign(body, { vx, vy });
        return Array.from({ length: 20 }).every(() => {
          hold(world, 1, ...keys);
          return !world.bodies.some(({ shape }) => isInWall(world, shape));
        });
      });
    }),
    { seed: 1, numRuns: 80 },
  );
});

test('no body passes through another, a gate or a thin wall, at any speed up to the top', () => {
  fc.assert(
    fc.property(kicks, (moves) => {
      const world = scene('############ .....#...#.. .........#.. .........#.. cC.@.G.c.#_. ############');
      const gate = world.entities.find(({ kind }) => kind === 'gate')!.shape;
      return moves.every(({ vx, vy, keys }, move) => {
        for (const [index, { body }] of world.bodies.entries())
          Object.assign(body, { vx: (index + move) % 2 ? vx : -vx, vy });
        return Array.from({ length: 10 }).every(() => {
          hold(world, 1, ...keys);
          return world.bodies.every(
            ({ shape, home }) =>
              shape.x < 9 * TILE &&
              shape.x < gate.x === home.x < gate.x &&
              world.collider.overlapping(shape, LAYER.hero | LAYER.crate | LAYER.fixture).length === 0,
          );
        });
      });
    }),
    { seed: 1, numRuns: 80 },
  );
});

test('a fall at top speed lands on a ledge, a raft or a rising platform, wherever in a tick it meets it', () => {
  for (const deck of ['..... ..=..', '..... ..R..', '..|.. ..|.. ..|.. ..M..']) {
    for (let lead = 0; lead < 40; lead++) {
      const world = scene(`..... ..@.. ${sky(9, 5)} ${deck} ${sky(5, 5)}`);
      world.hero.shape.y += lead;
      world.hero.body.vy = PHYSICS.topSpeed;
      while (!world.hero.body.resting) hold(world, 1);
      expect(world.hero.shape.y).toBeLessThan((world.level.rows - 5) * TILE);
    }
  }
});
