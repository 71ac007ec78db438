// Work and memory grow no faster than the maze. These tests count; the benchmark times.
import { describe, expect, test } from 'vitest';
import type { Maze } from '../../../maze-compiler/maze.ts';
import { LISTS } from '../../../maze-compiler/things.ts';
import { playOut } from '../../../src/core/rules.ts';
import { ticksIn } from '../../../src/core/time.ts';
import { createBot } from '../../../src/labyrinth/rules/agents/hunter/create-bot.ts';
import { careful } from '../../../src/labyrinth/rules/bots/careful.ts';
import { createWorld } from '../../../src/labyrinth/rules/create-world.ts';
import { playRun } from '../../../src/labyrinth/rules/simulate.ts';
import { Ways } from '../../../src/labyrinth/rules/space/ways.ts';
import { step } from '../../../src/labyrinth/rules/step.ts';
import { Architecture } from '../../../src/labyrinth/view/scenery/architecture.ts';
import { hallOf, windingMaze } from './mazes.ts';
import { IMMORTAL } from './scene.ts';

/** Adds all that `root` holds to `seen`. The entries of a Set or a Map count, even where they are numbers. */
function gather(root: unknown, seen: Set<unknown>) {
  if (typeof root !== 'object' || root === null || seen.has(root)) return seen;
  seen.add(root);
  if (ArrayBuffer.isView(root)) return seen;
  const parts = root instanceof Map || root instanceof Set ? [...root.entries()] : Object.values(root);
  for (const part of parts) gather(part, seen);
  return seen;
}

/** Plays for five seconds. Counts the objects kept beyond the maze's own, and the reads of its lists after the first tick. */
function visit(drawn: Maze) {
  let reads = 0;
  const counted = (list: object) => new Proxy(list, { get: (...read) => (reads++, Reflect.get(...read)) });
  const maze = { ...drawn, ...Object.fromEntries(LISTS.map((name) => [name, counted(drawn[name])])) };
  const world = createWorld(maze, { seed: 1 });
  const bot = createBot(careful, world, 1);
  const architecture = new Architecture(world);
  playOut(world, step, bot, 1);
  reads = 0;
  playOut(world, step, bot, ticksIn(5));
  const readsInPlay = reads;
  const own = gather(maze, new Set());
  return { reads: readsInPlay, objects: gather([world, architecture], new Set(own)).size - own.size };
}

test.each('HM$KDS!?*XaA'.split(''))(
  'a hall full of %s takes no more objects or reads for being larger',
  (symbol) => {
    const [small, large] = [80, 160].map((side) => visit(hallOf(symbol, side)));
    expect(large.objects).toBeLessThanOrEqual(1.1 * small.objects);
    expect(large.reads).toBeLessThanOrEqual(1.1 * small.reads);
  },
);

test('the careful bot does not stay to empty a hall full of weapons', () => {
  expect(playRun(hallOf('S', 60), { seed: 1, bot: 'careful' }).seconds).toBeLessThan(40);
});

describe('the search for paths', () => {
  /** The steps that a winning run's searches look at, for each cell of the maze. */
  function searchPerCell(maze: Maze) {
    const { allowsInto } = Ways.prototype as { allowsInto: (this: Ways, ...step: never[]) => boolean };
    let looks = 0;
    Ways.prototype.allowsInto = function (...args) {
      looks++;
      return allowsInto.apply(this, args as never[]);
    };
    try {
      const { outcome } = playRun(maze, { seed: 1, bot: 'rush', overrides: IMMORTAL });
      expect(outcome).toBe('won');
      return looks / (maze.width * maze.height);
    } finally {
      Ways.prototype.allowsInto = allowsInto;
    }
  }

  test.each(['D', '*'])('grows in step with a corridor that has %s all along it', (symbol) => {
    const [short, long] = [21, 63].map((side) =>
      searchPerCell(windingMaze(side, symbol, { guardian: true })),
    );
    expect(long).toBeLessThan(1.2 * short);
  });

  test('is rationed where each door is a short cut for all that lies behind it', () => {
    const [small, large] = [151, 301].map((side) =>
      searchPerCell(windingMaze(side, ' ', { between: 'D', guardian: true })),
    );
    expect(large).toBeLessThan(1.2 * small);
  });
});
