// The compiler's promise, kept by the rules: whatever compiles can be won, with no bolts, whatever came before.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compileMaze } from '../../../maze-compiler/compile.ts';
import type { Maze } from '../../../maze-compiler/maze.ts';
import { Random } from '../../../src/core/random.ts';
import { playOut } from '../../../src/core/rules.ts';
import { ticksIn } from '../../../src/core/time.ts';
import type { HunterMind } from '../../../src/labyrinth/rules/agents/hunter-mind.ts';
import { createBot } from '../../../src/labyrinth/rules/agents/hunter/create-bot.ts';
import { BOTS } from '../../../src/labyrinth/rules/bots/index.ts';
import { createWorld } from '../../../src/labyrinth/rules/create-world.ts';
import { playWhileProgressing } from '../../../src/labyrinth/rules/simulate.ts';
import { step } from '../../../src/labyrinth/rules/step.ts';

const RUNS = Number(process.env.PROMISE_RUNS ?? 40);

/** Each is drawn whole or not at all, so that most mazes make sense. */
const SETS = {
  DDK: 'D = door red\nK = key red',
  BBZ: 'B = door pink\nZ = warden asleep carries key pink',
  FH: 'F = door white\nH = hound carries key white',
  IP: 'I = door gold\nP = sentinel dormant carries key gold',
  YYL: 'Y = gate blue\nL = lever blue',
  WW_Q: 'W = gate green\n_ = plate green\nQ = marksman dormant green',
  AAA: 'A = gate alarm',
  JR: 'J = door violet\nR = cabinet boss opens violet',
  OOO: 'O = door',
  '::': ': = grille',
  UU: 'U = jar',
  '^^': '^ = spikes',
  ';~': '; = gravel\n~ = carpet',
  '@>': '@ = gong\n> = sentinel facing east carries loot 5',
  '%&!': '% = loot 50\n& = smoke\n! = scattergun',
  NV: 'N = note "Go on"\nV = shrine',
  E: 'E = exit',
  '11': '',
  '**XG': '',
};

function scatter(seed: number) {
  const random = new Random(seed);
  const [width, height] = [random.integer(6, 12), random.integer(4, 8)];
  const sets = Object.entries(SETS).filter(() => random.chance(0.45));
  const cells = Array.from({ length: width * height }, () => (random.chance(0.3) ? '+' : ' '));
  const free = [...cells.keys()];
  const take = () => free.splice(random.integer(0, free.length - 1), 1)[0];
  for (const symbol of `CT${sets.map(([symbols]) => symbols).join('')}`.slice(0, free.length))
    cells[take()] = symbol;
  // A beat runs along a row, wherever that is free.
  const row = random.integer(0, height - 1) * width;
  for (let cell = row; cell < row + width; cell++)
    if (cells[cell] === ' ') cells[cell] = random.pick([...'....,G']);
  const wall = `+${'-'.repeat(width)}+`;
  const rows = cells.join('').replace(new RegExp(`.{${width}}`, 'g'), '|$&|\n');
  const legend = sets.map(([, lines]) => lines).join('\n');
  return `goal = ${random.chance(0.8) ? 'carry' : 'take'}\n. = beat\n, = pause\n${legend}\n\n${wall}\n${rows}${wall}`;
}

/** Goes anywhere, the treasure included, and uses, fires and throws whatever comes to hand. */
const wanderer: HunterMind = ({ maze, random }) => {
  const anywhere = () => ({ x: 1 + random() * (maze.width - 2), y: 1 + random() * (maze.height - 2) });
  let goTo = anywhere();
  return ({ goal, seen }) => {
    if (random() < 0.07) goTo = random() < 0.25 ? maze.treasure : random() < 0.2 ? goal : anywhere();
    return { goTo, use: random() < 0.3, face: seen[0], fire: seen.length > 0, smoke: random() < 0.01 };
  };
};

function outcomeOf(maze: Maze, seed: number, wandering: number) {
  const overrides = { 'hunter.health': 1e9, 'crossbow.ammunition': seed % 3 === 0 ? 6 : 0 };
  const world = createWorld(maze, { seed, overrides });
  playOut(
    world,
    step,
    createBot(wanderer, world, seed, () => true),
    ticksIn(wandering),
  );
  world.hunter.ammunition.crossbow = 0;
  playWhileProgressing(
    world,
    createBot(BOTS.rush, world, seed, () => true),
  );
  return world.outcome;
}

test(
  'a hunter who cannot be killed wins any maze that compiles, even after wandering',
  { timeout: 50 * RUNS + 20_000 },
  () => {
    fc.assert(
      fc.property(
        fc.noShrink(fc.integer({ min: 0, max: 1e9 })),
        fc.noShrink(fc.nat(30)),
        (seed, wandering) => {
          const text = scatter(seed);
          const { maze } = compileMaze(text);
          fc.pre(maze !== undefined);
          expect(outcomeOf(maze, seed, wandering), text).toBe('won');
        },
      ),
      { seed: 1, numRuns: RUNS },
    );
  },
);
